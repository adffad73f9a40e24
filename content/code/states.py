from collections import deque


def fewest_moves(starts, is_goal, moves):
    """Return the states along a shortest path, or None.

    moves(state) gives the states one move away.
    """
    came_from = dict.fromkeys(starts)
    frontier = deque(came_from)
    while frontier:
        state = frontier.popleft()
        if is_goal(state):
            path = [state]
            while came_from[path[-1]] is not None:
                path.append(came_from[path[-1]])
            return path[::-1]
        for next_state in moves(state):
            if next_state not in came_from:
                came_from[next_state] = state
                frontier.append(next_state)
    return None


def escape(rows):
    """Solve keys and doors, such as ["a.S.A.G"]."""
    cells = {
        (x, y): symbol
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
    }

    # A state is a cell and a set of keys.
    def moves(state):
        (x, y), keys = state
        for cell in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            symbol = cells.get(cell, "#")
            if symbol in "abcdef":
                yield cell, keys | {symbol}
            elif symbol in ".SG" or symbol.lower() in keys:
                yield cell, keys

    starts = [(at, frozenset()) for at in cells if cells[at] == "S"]
    return fewest_moves(starts, lambda s: cells[s[0]] == "G", moves)
