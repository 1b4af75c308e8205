"""EADC's construction: from the law graph to drafted, criticised and gated items."""
