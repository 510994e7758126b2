// An adventure's entries as boxes and arrows, with their faults and odds.

import { ARROWS, button, fill, h, keepingFocus, svg } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { severityOf } from "../core/state.js";
import { asWords, percent } from "../core/words.js";
import { NODE, layOut } from "./layout.js";

const ZOOMS = [0.2, 0.3, 0.45, 0.6, 0.8, 1, 1.25];
const zooms = new Map();

export class Graph {
  #canvas = h("div.canvas", { onkeydown: moveFocus });
  #scroller = h("div.scroller", {}, this.#canvas);
  #story = null;

  // `on` has `link(number)` for an entry's address, `write(number)`, and `join(from, to)` if it can be done.
  constructor(name, on) {
    Object.assign(this, { name, on });
    const zoomBy = (steps) => () => this.#zoom(ZOOMS[ZOOMS.indexOf(zooms.get(name)) + steps]);
    const zoom = [button("−", zoomBy(-1), { "aria-label": "Zoom out" }), button("+", zoomBy(1), { "aria-label": "Zoom in" })];
    this.element = h("section.graph", { "aria-label": "Graph" }, this.#scroller, h("div.zoom", {}, zoom));
    this.restorePlace = keepPlace(this.#scroller, () => `graph ${name}`);
  }

  #zoom(zoom) {
    if (!zoom) return;
    zooms.set(this.name, zoom);
    this.#canvas.style.zoom = zoom;
    this.reveal();
  }

  reveal() {
    this.#canvas.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // `story` has `entries` (each with `number` and `words`), `links`, `starts`, `endings`, `faults`, `odds`
  // and the `selected` number.
  draw(story) {
    if (JSON.stringify(story) === this.#story) return;
    const isFirst = !this.#story;
    this.#story = JSON.stringify(story);
    const entries = new Map(story.entries.map((entry) => [entry.number, entry]));
    const known = story.links.filter((link) => entries.has(link.from));
    const links = [...Map.groupBy(known, (link) => `${link.from} ${link.to}`).values()];
    const ids = [...new Set([...entries.keys(), ...known.map((link) => link.to)])];
    const placed = layOut(ids, links.map(([{ from, to }]) => [from, to]), story.starts);
    const arrows = links.map((alike, index) => arrow(alike, placed.routes[index], story, entries));
    const lines = svg("svg", { width: placed.width, height: placed.height, "aria-hidden": "true" }, arrows);
    const tabStop = [story.selected, ...story.starts, ...ids].find((id) => entries.has(id));
    const boxes = ids.map((id) => this.#box(id, entries.get(id), placed.nodes.get(id), story, tabStop));
    keepingFocus(this.#canvas, () => fill(this.#canvas, lines, boxes));
    Object.assign(this.#canvas.style, { width: `${placed.width}px`, height: `${placed.height}px` });
    if (!isFirst) return;
    const fitting = ZOOMS.findLast((zoom) => zoom <= 1 && zoom * placed.width <= this.#scroller.clientWidth);
    this.#canvas.style.zoom = zooms.get(this.name) ?? Math.max(fitting ?? 0, 0.6);
    zooms.set(this.name, Number(this.#canvas.style.zoom));
    this.restorePlace();
    this.reveal();
  }

  #box(number, entry, { x, y }, story, tabStop) {
    const style = `left: ${x - NODE.width / 2}px; top: ${y - NODE.height / 2}px; width: ${NODE.width}px; height: ${NODE.height}px`;
    if (!entry) {
      const words = [h("b", {}, number), h("span", {}, "Not written yet. Click to write it.")];
      return h("div.node.missing", { style }, button(words, () => this.on.write(number), { id: `entry-${number}`, "aria-label": `Write entry ${number}` }));
    }
    const faults = story.faults.filter((fault) => fault.part === String(number));
    const share = story.odds?.games ? (story.odds.entries[number] ?? 0) / story.odds.games : null;
    const marks = [story.starts.includes(number) && "start", ...new Set(story.endings[number])].filter(Boolean);
    const box = h(
      "a",
      {
        href: this.on.link(number),
        id: `entry-${number}`,
        draggable: "false",
        tabindex: number === tabStop ? 0 : -1,
        "aria-label": `Entry ${number}${faults.length ? ", with a problem" : ""}`,
        "aria-current": number === story.selected && "true",
        title: faults.map((fault) => fault.message).join("\n") || null,
      },
      h("header", {}, h("b", {}, number), marks.map((mark) => h("em", { class: mark }, asWords(mark))), share !== null && h("small", {}, percent(share))),
      h("span", {}, entry.words),
      faults.length > 0 && h("i.flag", {}, "!"),
    );
    const port = this.on.join && h("i.port", { title: "Drag to link", onpointerdown: (event) => this.#drag(event, number, x, y) });
    return h("div.node", { style, class: severityOf(faults), "data-number": number }, box, port);
  }

  // Dropping on an entry links to it, and dropping anywhere else links to a new one.
  #drag(start, from, x, y) {
    start.preventDefault();
    const [port, top] = [start.target, y + NODE.height / 2];
    const line = svg("path.dragged");
    this.#canvas.firstChild.append(line);
    port.setPointerCapture(start.pointerId);
    port.onpointermove = ({ clientX, clientY }) => {
      const zoom = zooms.get(this.name);
      line.setAttribute("d", `M${x} ${top}l${(clientX - start.clientX) / zoom} ${(clientY - start.clientY) / zoom}`);
    };
    port.onlostpointercapture = () => {
      line.remove();
      port.onpointermove = port.onpointerup = null;
    };
    port.onpointerup = ({ clientX, clientY }) => {
      const under = document.elementsFromPoint(clientX, clientY);
      const to = under.find((each) => each.matches(".node[data-number]"))?.dataset.number;
      if (under.includes(this.#scroller)) this.on.join(from, to === undefined || Number(to) === from ? null : Number(to));
    };
  }
}

// An arrow key goes to the nearest box that way, so that Tab need not pass them all.
function moveFocus(event) {
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined || event.altKey) return;
  event.preventDefault();
  const here = event.target.parentElement;
  function distance(node) {
    const [x, y] = [node.offsetLeft - here.offsetLeft, node.offsetTop - here.offsetTop];
    const ahead = x * across + y * down;
    return ahead > 0 && (down || !y) ? Math.abs(x) + 100 * Math.abs(y) : Infinity;
  }
  const ahead = [...event.currentTarget.querySelectorAll(".node")].filter((node) => distance(node) < Infinity);
  ahead.sort((one, other) => distance(one) - distance(other))[0]?.firstChild.focus();
}

function arrow(alike, { chain, isBack }, story, entries) {
  const [{ from, to }] = alike;
  const taken = story.odds?.links.find(([one, other]) => one === from && other === to)?.[2] ?? 0;
  const hasFault = story.faults.some(
    ({ part, at }) => part === String(from) && at[4] === "options" && alike.some((link) => link.option === at[5]),
  );
  const looks = [
    (hasFault || !entries.has(to)) && "error",
    (from === story.selected || to === story.selected) && "near",
    alike.every((link) => link.guarded) && "guarded",
  ];
  const width = 1.2 + (story.odds?.games ? (4 * taken) / story.odds.games : 0.3);
  const { path, tip, way } = chain.length > 1 ? curve(chain, isBack) : loop(chain[0]);
  const head = svg("path.head", { d: `M${tip.x} ${tip.y}l-5.5 ${-9 * way}h11z` });
  return svg("g.arrow", { class: looks.filter(Boolean).join(" ") }, svg("path", { d: path, "stroke-width": width }), head);
}

// Each end leans towards the other, so that arrows at one box stay apart.
function curve(chain, isBack) {
  const half = NODE.height / 2;
  const lean = (node, other) => node.x + Math.max(-50, Math.min(50, (other.x - node.x) / 5)) + (isBack ? 16 : 0);
  const [top, bottom] = [chain[0], chain.at(-1)];
  const points = [
    { x: lean(top, chain[1]), y: top.y + half },
    ...chain.slice(1, -1).flatMap(({ x, y }) => [{ x, y: y - half }, { x, y: y + half }]),
    { x: lean(bottom, chain.at(-2)), y: bottom.y - half },
  ];
  if (isBack) points.reverse();
  const [tip, way] = [points.pop(), isBack ? -1 : 1];
  points.push({ x: tip.x, y: tip.y - 8 * way });
  const bends = points.slice(1).map(({ x, y }, index) => {
    const middle = (points[index].y + y) / 2;
    return `C${points[index].x} ${middle} ${x} ${middle} ${x} ${y}`;
  });
  return { path: `M${points[0].x} ${points[0].y}${bends.join("")}`, tip, way };
}

function loop({ x, y }) {
  const [right, top] = [x + NODE.width / 2, y - NODE.height / 2];
  return { path: `M${right} ${y - 12}c34 0 -14 -70 -18 -31`, tip: { x: right - 18, y: top }, way: 1 };
}
