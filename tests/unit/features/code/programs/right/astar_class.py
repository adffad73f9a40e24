class Planner:
    def __init__(self, graph, heuristic):
        self.graph = graph
        self.heuristic = heuristic
        self.open = []
        self.cost = {}
        self.back = {}

    def plan(self, start, goal):
        self.open.append(start)
        self.cost[start] = 0
        while self.open:
            self.open.sort(key=lambda n: self.cost[n] + self.heuristic(n))
            here = self.open.pop(0)
            if here == goal:
                return self.trace(here)
            self.expand(here)
        return None

    def expand(self, here):
        for there, length in self.graph[here].items():
            total = self.cost[here] + length
            if there not in self.cost or total < self.cost[there]:
                self.cost[there] = total
                self.back[there] = here
                if there not in self.open:
                    self.open.append(there)

    def trace(self, node):
        path = [node]
        while node in self.back:
            node = self.back[node]
            path.append(node)
        return list(reversed(path))
