"""A student's solver: `solver.py N ROW COL` prints a tour, and with `TO_ROW TO_COL` a shortest path."""

import sys

MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
n, *ends = map(int, sys.argv[1:])


def jumps(row, col):
    return [(row + r, col + c) for r, c in MOVES if 0 <= row + r < n and 0 <= col + c < n]


def tour(route):
    if len(route) == n * n:
        return route
    for square in jumps(*route[-1]):
        if square not in route and (found := tour(route + [square])):
            return found


def path(start, target):
    paths, seen = [[start]], {start}
    for route in paths:
        if route[-1] == target:
            return route
        for square in jumps(*route[-1]):
            if square not in seen:
                seen.add(square)
                paths.append(route + [square])


start, target = tuple(ends[:2]), tuple(ends[2:])
print(path(start, target) if target else tour([start]))
