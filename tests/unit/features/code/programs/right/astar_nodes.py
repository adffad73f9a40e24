import heapq
from dataclasses import dataclass


@dataclass
class Square:
    position: tuple
    parent: "Square | None"
    g: int
    f: int

    def __lt__(self, other):
        return self.f < other.f


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def astar(maze, start, end):
    open_list = [Square(start, None, 0, manhattan(start, end))]
    closed = set()
    while open_list:
        best = heapq.heappop(open_list)
        if best.position in closed:
            continue
        closed.add(best.position)
        if best.position == end:
            path = []
            while best:
                path.append(best.position)
                best = best.parent
            return path[::-1]
        row, col = best.position
        for place in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]:
            if not (0 <= place[0] < len(maze) and 0 <= place[1] < len(maze[0])):
                continue
            if maze[place[0]][place[1]] or place in closed:
                continue
            g = best.g + 1
            heapq.heappush(open_list, Square(place, best, g, g + manhattan(place, end)))
    return None
