def find_path(start, goal, neighbours):
    parent = {start: None}
    layer = {start}
    while layer and goal not in parent:
        following = set()
        for node in layer:
            for other in neighbours(node):
                if other not in parent:
                    parent[other] = node
                    following.add(other)
        layer = following
    if goal not in parent:
        return []
    backwards = [goal]
    while parent[backwards[-1]] is not None:
        backwards.append(parent[backwards[-1]])
    return backwards
