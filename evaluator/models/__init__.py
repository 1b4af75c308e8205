"""From what a user calls a model to its files, settings and content fingerprint."""
