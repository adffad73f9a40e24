from heapq import heappop, heappush


def a_star(grid, start, goal):
    frontier = [(0, 0, [start])]
    closed = set()
    while frontier:
        f, g, path = heappop(frontier)
        current = path[-1]
        if current == goal:
            return path
        if current in closed:
            continue
        closed.add(current)
        row, col = current
        for r, c in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0:
                h = (r - goal[0]) ** 2 + (c - goal[1]) ** 2
                heappush(frontier, (g + 1 + h, g + 1, path + [(r, c)]))
    return None
