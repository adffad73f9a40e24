def depth_first(graph, source, target):
    stack = [(source, [source])]
    visited = set()
    while stack:
        vertex, path = stack.pop()
        if vertex in visited:
            continue
        visited.add(vertex)
        if vertex == target:
            return path
        stack.extend((n, path + [n]) for n in graph[vertex] if n not in visited)
