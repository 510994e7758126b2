// A map that is edited by clicking. Its schema has `x-board`, and each text in it is a square such as C4.

import { address } from "../core/api.js";
import { ARROWS, button, h } from "../core/dom.js";
import { memberField } from "./objects.js";

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

const isSquare = (field) => String(field?.types) === "string" && !field.choices && !field.ref;

// Sort the fields into `pieces`, which stand on squares, and `others`, which get their usual widgets.
function sortFields(form, field, steps, owner, found = { pieces: [], others: [] }) {
  const facing = field.members.find((member) => form.fields[member.field].choices?.includes("north"));
  for (const member of field.members) {
    const [inner, at] = [form.fields[member.field], [...steps, member.key]];
    if (isSquare(inner)) {
      const turns = facing && { steps: [...steps, facing.key], ways: form.fields[facing.field].choices };
      found.pieces.push({ ...(owner ?? member), steps: at, turns });
    } else if (isSquare(form.fields[inner.item])) {
      found.pieces.push({ ...member, steps: at, isMany: true, group: owner?.key });
    } else if (inner.members?.length) sortFields(form, inner, at, member, found);
    else found.others.push([member, steps]);
  }
  return found;
}

export function boardControl(form, field, steps) {
  const { columns, rows } = field.board;
  const { pieces, others } = sortFields(form, field, steps);
  const [toolKey, squareKey] = [form.idFor(steps, "tool"), form.idFor(steps, "square")];
  const tool = pieces[form.memory.get(toolKey) ?? 0];
  const squaresOf = (piece) => [form.draft.at(piece.steps) ?? []].flat();
  const nameAt = (column, row) => `${String.fromCharCode(65 + column)}${row + 1}`;

  function putSquares(piece, squares) {
    form.put(piece.steps, squares.length || piece.required ? squares : undefined);
  }

  function place(square) {
    const isThere = squaresOf(tool).includes(square);
    if (tool.isMany) {
      // Pieces of one group, such as sorts of terrain, do not share a square.
      for (const piece of pieces.filter((each) => each === tool || (each.group && each.group === tool.group))) {
        if (squaresOf(piece).includes(square)) putSquares(piece, squaresOf(piece).filter((each) => each !== square));
      }
      if (!isThere) putSquares(tool, [...squaresOf(tool), square]);
    } else if (isThere && tool.turns) {
      const { steps: at, ways } = tool.turns;
      form.put(at, ways[(ways.indexOf(form.draft.at(at)) + 1) % ways.length]);
    } else form.put(tool.steps, square);
    form.memory.set(squareKey, square);
    form.draw();
  }

  function squareAt(column, row) {
    const name = nameAt(column, row);
    const here = pieces.filter((piece) => squaresOf(piece).includes(name));
    function onkeydown(event) {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const [across, down] = ARROWS[event.key];
      document.getElementById(form.idFor(steps, nameAt(column + across, row + down)))?.focus();
    }
    return button(here.map((piece) => token(form, piece, true)), () => place(name), {
      id: form.idFor(steps, name),
      "aria-label": [name, ...here.map((piece) => piece.label)].join(", "),
      tabindex: name === (form.memory.get(squareKey) ?? "A1") ? 0 : -1,
      onkeydown,
    });
  }

  const counting = (count) => [...Array(count).keys()];
  const grid = h(
    "div.squares",
    { style: `--columns: ${columns}` },
    h("span"),
    counting(columns).map((column) => h("span", {}, String.fromCharCode(65 + column))),
    counting(rows).map((row) => [h("span", {}, row + 1), counting(columns).map((column) => squareAt(column, row))]),
  );
  const tools = pieces.map((piece, index) =>
    button([token(form, piece), piece.label], () => (form.memory.set(toolKey, index), form.draw()), {
      id: `${toolKey}${index}`,
      "aria-pressed": String(piece === tool),
    }),
  );
  const advice = tool?.turns ? "Click a square to place it, and again to turn it." : "Click a square to place one, and again to take it away.";
  const rest = h("div.object", {}, others.map(([member, at]) => memberField(form, member, at)));
  return h("div.board", {}, grid, h("div.pieces", {}, tools, h("small", {}, advice)), rest);
}

// The game's icon of the same name, or else an initial.
function token(form, piece, isPlaced) {
  const onerror = ({ target }) => target.replaceWith(h("b", { "aria-hidden": "true" }, piece.label.slice(0, 2)));
  const way = isPlaced && piece.turns ? COMPASS.indexOf(form.draft.at(piece.turns.steps)) : -1;
  const icon = h("img", { src: address("icon", { name: piece.key }), alt: "", onerror });
  return h("span.token", {}, icon, way >= 0 && h("i.facing", { style: `rotate: ${45 * way}deg` }));
}
