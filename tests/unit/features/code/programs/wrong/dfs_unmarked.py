def dfs(graph, node, goal):
    if node == goal:
        return [node]
    for other in graph[node]:
        rest = dfs(graph, other, goal)
        if rest:
            return [node] + rest
    return None
