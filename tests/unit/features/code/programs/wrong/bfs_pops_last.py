def bfs(start, goal, neighbours):
    queue = [start]
    parent = {start: None}
    while queue:
        node = queue.pop()
        if node == goal:
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path[::-1]
        for other in neighbours(node):
            if other not in parent:
                parent[other] = node
                queue.append(other)
    return None
