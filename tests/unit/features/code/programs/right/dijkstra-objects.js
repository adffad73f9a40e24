class MinQueue {
  constructor() {
    this.items = [];
  }
  enqueue(node, priority) {
    this.items.push({ node, priority });
    this.items.sort((a, b) => a.priority - b.priority);
  }
  dequeue() {
    return this.items.shift();
  }
  isEmpty() {
    return this.items.length === 0;
  }
}

function findShortestPath(graph, startNode, endNode) {
  const costs = { [startNode]: 0 };
  const previous = {};
  const pq = new MinQueue();
  pq.enqueue(startNode, 0);
  while (!pq.isEmpty()) {
    const { node } = pq.dequeue();
    if (node === endNode) {
      const path = [node];
      while (path[0] !== startNode) path.unshift(previous[path[0]]);
      return { distance: costs[node], path };
    }
    for (const other in graph[node]) {
      const total = costs[node] + graph[node][other];
      if (costs[other] === undefined || total < costs[other]) {
        costs[other] = total;
        previous[other] = node;
        pq.enqueue(other, total);
      }
    }
  }
  return { distance: Infinity, path: [] };
}

console.log(findShortestPath({ a: { b: 2 }, b: {} }, 'a', 'b'));
