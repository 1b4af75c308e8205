"""Charts as lists of marks, which know nothing of suites and render as SVG or PNG.

Laying them out here takes milliseconds, where importing a plotting library takes a second.
"""
