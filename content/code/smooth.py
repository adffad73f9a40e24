def smooth(path, tiles):
    """Return the cells that a path of straight legs keeps.

    A cell is a pair (x, y), and tiles[y][x] is 0 for a wall.
    """
    kept = path[:1]
    for i in range(1, len(path)):
        if i == len(path) - 1 or not sees(kept[-1], path[i + 1], tiles):
            kept.append(path[i])
    return kept


def sees(start, end, tiles):
    """Whether the line between two centres touches no wall."""
    x, y = start
    across, down = abs(end[0] - x), abs(end[1] - y)
    step_x = 1 if end[0] > x else -1
    step_y = 1 if end[1] > y else -1
    # Below 0 the line leaves its cell by a side, above 0 by the
    # top or bottom, and at 0 by a corner.
    lean = down - across
    while (x, y) != end:
        if lean == 0 and not (tiles[y][x + step_x] and tiles[y + step_y][x]):
            return False
        was = lean
        if was <= 0:
            x, lean = x + step_x, lean + 2 * down
        if was >= 0:
            y, lean = y + step_y, lean - 2 * across
        if not tiles[y][x]:
            return False
    return True
