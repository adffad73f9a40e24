class Spot:
    def __init__(self, position, parent, goal):
        self.position = position
        self.parent = parent
        self.g = parent.g + 1 if parent else 0
        self.f = self.g + abs(position[0] - goal[0]) + abs(position[1] - goal[1])


def astar(maze, start, end):
    waiting = [Spot(start, None, end)]
    finished = []
    while waiting:
        best = min(waiting, key=lambda spot: spot.f)
        waiting.remove(best)
        finished.append(best)
        if best.position == end:
            path = []
            while best:
                path.insert(0, best.position)
                best = best.parent
            return path
        r, c = best.position
        for place in [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]:
            if not (0 <= place[0] < len(maze) and 0 <= place[1] < len(maze[0])):
                continue
            if maze[place[0]][place[1]] != 0:
                continue
            for spot in finished:
                if spot.position == place:
                    continue
            waiting.append(Spot(place, best, end))
    return None
