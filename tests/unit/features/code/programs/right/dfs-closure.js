export default function findWay(start, goal, neighbours) {
  const visited = new Set();
  const way = [];
  function visit(node) {
    visited.add(node);
    way.push(node);
    if (node === goal) return true;
    for (const next of neighbours(node)) {
      if (!visited.has(next) && visit(next)) return true;
    }
    way.pop();
    return false;
  }
  visit(start);
  return way;
}
