"""Timings, run by hand on a quiet machine. docs/performance.md holds the results."""
