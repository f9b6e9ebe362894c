"""Counts the closed knight's tours of a WxH board with Graphillion."""

import sys

from graphillion import GraphSet

width, height = map(int, sys.argv[1].split("x"))
squares = [(row, column) for row in range(height) for column in range(width)]
GraphSet.set_universe(
    [(a, b) for a in squares for b in squares if a < b and abs((a[0] - b[0]) * (a[1] - b[1])) == 2]
)
print(GraphSet.cycles(is_hamilton=True).len())
