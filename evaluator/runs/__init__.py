"""A run: what it measures, what is left to do, the worker that does it, and its scores."""
