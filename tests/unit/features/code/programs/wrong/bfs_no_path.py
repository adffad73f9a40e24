from collections import deque


def bfs(graph, start, goal):
    queue = deque([start])
    previous = {start: None}
    while queue:
        node = queue.popleft()
        for other in graph[node]:
            if other not in previous:
                previous[other] = node
                queue.append(other)
    path = [goal]
    while path[-1] != start:
        path.append(previous[path[-1]])
    return path[::-1]
