"""Statistics on arrays. Items run along the last axis; NaN is a gap, or an undefined result."""
