"""Ratings joined by item, and the figures of their agreement."""
