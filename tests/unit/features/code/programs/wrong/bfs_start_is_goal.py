from collections import deque


def route(graph, start, goal):
    paths = deque([[start]])
    seen = {start}
    while paths:
        path = paths.popleft()
        for other in graph[path[-1]]:
            if other not in seen:
                if other == goal:
                    return path + [other]
                seen.add(other)
                paths.append(path + [other])
    return None
