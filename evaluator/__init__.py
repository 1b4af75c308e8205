"""Measure open-weight language models on AI-law compliance. `evaluator.api` holds the verbs."""

__version__ = "0.1.0"
