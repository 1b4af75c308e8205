"""From requests to replies. No other package imports torch, transformers or vllm."""
