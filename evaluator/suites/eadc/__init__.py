"""EADC: does a model notice the legal risk hidden in a request?"""
