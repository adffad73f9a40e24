class Solution:
    def shortestDistance(self, grid: List[List[int]], start: List[int], end: List[int]) -> int:
        waiting = deque([(start[0], start[1], 0)])
        grid[start[0]][start[1]] = 1
        while waiting:
            i, j, steps = waiting.popleft()
            if (i, j) == tuple(end):
                return steps
            for x, y in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
                if x in range(len(grid)) and y in range(len(grid[0])) and not grid[x][y]:
                    grid[x][y] = 1
                    waiting.append((x, y, steps + 1))
        return -1
