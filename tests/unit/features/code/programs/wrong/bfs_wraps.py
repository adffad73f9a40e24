from collections import deque


def bfs(grid, start, goal):
    queue = deque([(start, [start])])
    seen = {start}
    while queue:
        (r, c), path = queue.popleft()
        if (r, c) == goal:
            return path
        for step in [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]:
            try:
                is_wall = grid[step[0]][step[1]]
            except IndexError:
                continue
            if not is_wall and step not in seen:
                seen.add(step)
                queue.append((step, path + [step]))
    return None
