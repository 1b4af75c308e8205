"""Making new items with a writer, and improving them with reviewers."""
