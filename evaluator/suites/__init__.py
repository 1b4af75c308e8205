"""The benchmarks: their items, prompts, stages and metrics."""
