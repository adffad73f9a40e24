def dfs(start, goal, neighbours):
    # This finds the goal only if it is one move away. Write the rest.
    for next_node in neighbours(start):
        if next_node == goal:
            return [start, goal]
    return None
