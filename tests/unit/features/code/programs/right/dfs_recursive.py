def dfs(graph, node, target, seen=None):
    if seen is None:
        seen = set()
    seen.add(node)
    if node == target:
        return [node]
    for child in graph[node]:
        if child not in seen:
            rest = dfs(graph, child, target, seen)
            if rest:
                return [node] + rest
    return None
