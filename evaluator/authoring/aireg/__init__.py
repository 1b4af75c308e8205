"""AIReg-Bench's construction: from uses to outlines, profiles and excerpts."""
