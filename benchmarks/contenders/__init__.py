"""Each module does the same work in one tool. `load` gives its runners by row."""
