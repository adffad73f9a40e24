import heapq


def estimate(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def astar(grid, start, goal):
    heap = [(estimate(start, goal), start)]
    g = {start: 0}
    parent = {}
    closed = set()
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == goal:
            path = [cell]
            while path[-1] in parent:
                path.append(parent[path[-1]])
            return path[::-1]
        if cell in closed:
            continue
        closed.add(cell)
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0:
                if (r, c) not in g or g[cell] + 1 < g[(r, c)]:
                    g[(r, c)] = g[cell] + 1
                    parent[(r, c)] = cell
                    heapq.heappush(heap, (g[(r, c)] + estimate((r, c), goal), (r, c)))
    return None
