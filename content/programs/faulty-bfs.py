def bfs(start, goal, neighbours):
    queue = [[start]]
    marked = {start}
    while queue:
        path = queue.pop()
        current = path[-1]
        if current == goal:
            return path
        for next_node in neighbours(current):
            if next_node not in marked:
                marked.add(next_node)
                queue.append(path + [next_node])
    return None
