// Placing a graph in rows, from its starts downwards, with few crossings.

export const NODE = { width: 138, height: 70 };
const GAP = { across: 18, down: 46 };
const BEND_WIDTH = 4;
const MARGIN = 36;
const SWEEPS = 8;

// `links` are pairs of ids. Gives the centre of each node, and the points that each link passes through.
export function layOut(ids, links, starts) {
  const order = inReadingOrder(ids, links, starts);
  const isBack = ([from, to]) => order.get(from) >= order.get(to);
  const downwards = links.map((link) => (isBack(link) ? link.toReversed() : link));
  const nodes = new Map([...order.keys()].map((id) => [id, { row: 0, width: NODE.width, above: [], below: [] }]));
  for (const [from, to] of downwards.toSorted((one, other) => order.get(one[0]) - order.get(other[0]))) {
    if (from !== to) nodes.get(to).row = Math.max(nodes.get(to).row, nodes.get(from).row + 1);
  }
  const chains = downwards.map(([from, to]) => chainBetween(nodes.get(from), nodes.get(to)));
  const byRow = Map.groupBy(new Set([...ids.map((id) => nodes.get(id)), ...chains.flat()]), (node) => node.row);
  const rows = [...byRow.keys()].sort((one, other) => one - other).map((row) => byRow.get(row));
  untangle(rows);
  const all = rows.flat();
  const left = all.reduce((least, node) => Math.min(least, node.x - node.width / 2), Infinity);
  for (const node of all) {
    node.x += MARGIN - left;
    node.y = MARGIN + NODE.height / 2 + node.row * (NODE.height + GAP.down);
  }
  return {
    nodes,
    routes: chains.map((chain, index) => ({ chain, isBack: isBack(links[index]) })),
    width: all.reduce((most, node) => Math.max(most, node.x + node.width / 2), 0) + MARGIN,
    height: rows.length * (NODE.height + GAP.down) - GAP.down + 2 * MARGIN,
  };
}

// Number the nodes so that only a link that closes a loop leads to a lower number.
function inReadingOrder(ids, links, starts) {
  const onward = Map.groupBy(links, ([from]) => from);
  const [seen, finished] = [new Set(), []];
  for (const root of [...starts.filter((id) => ids.includes(id)), ...ids]) {
    const path = seen.has(root) ? [] : [root];
    seen.add(root);
    while (path.length) {
      const next = onward.get(path.at(-1))?.find(([, to]) => !seen.has(to));
      if (next) path.push(next[1]), seen.add(next[1]);
      else finished.push(path.pop());
    }
  }
  return new Map(finished.reverse().map((id, index) => [id, index]));
}

// A link that passes a row has a bend there, which takes a place in the row as a node does.
function chainBetween(top, bottom) {
  if (top === bottom) return [top];
  const chain = [top];
  for (let row = top.row + 1; row <= bottom.row; row++) {
    const next = row === bottom.row ? bottom : { row, width: BEND_WIDTH, above: [], below: [] };
    chain.at(-1).below.push(next);
    next.above.push(chain.at(-1));
    chain.push(next);
  }
  return chain;
}

function untangle(rows) {
  for (const row of rows) spread(row, () => 0);
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const side = sweep % 2 ? "below" : "above";
    for (const row of side === "above" ? rows : rows.toReversed()) {
      const wanted = new Map(row.map((node) => [node, mean(node[side].map((each) => each.x)) ?? node.x]));
      row.sort((one, other) => wanted.get(one) - wanted.get(other));
      spread(row, (node) => wanted.get(node));
    }
  }
}

// Put each node as near to where it wants to be as its neighbours allow: those that touch move together.
function spread(row, wanted) {
  const runs = [];
  let offset = 0;
  for (const node of row) {
    node.offset = offset + node.width / 2;
    offset += node.width + GAP.across;
    let run = { nodes: [node], shift: wanted(node) - node.offset };
    while (runs.length && runs.at(-1).shift > run.shift) {
      const nodes = [...runs.pop().nodes, ...run.nodes];
      run = { nodes, shift: mean(nodes.map((each) => wanted(each) - each.offset)) };
    }
    runs.push(run);
  }
  for (const { nodes, shift } of runs) for (const node of nodes) node.x = node.offset + shift;
}

function mean(numbers) {
  return numbers.length ? numbers.reduce((sum, number) => sum + number) / numbers.length : undefined;
}
