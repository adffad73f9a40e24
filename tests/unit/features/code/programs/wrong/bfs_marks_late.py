from collections import deque


def steps_between(start, goal, neighbours):
    queue = deque([(start, 0)])
    visited = set()
    while queue:
        node, steps = queue.popleft()
        visited.add(node)
        if node == goal:
            return steps
        for other in neighbours(node):
            if other not in visited:
                queue.append((other, steps + 1))
    return -1
