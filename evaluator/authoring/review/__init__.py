"""Workbooks for reviewers, and what becomes of them once they are filled in."""
