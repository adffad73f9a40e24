from collections import deque


def bfs(start, goal, neighbours):
    # This takes only the start from the queue. Write the rest.
    frontier = deque([start])
    current = frontier.popleft()
    if goal in neighbours(current):
        return [current, goal]
    return None
