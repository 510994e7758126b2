// Making elements. Text is only ever set as text, so an author's words are never markup.

const SVG = "http://www.w3.org/2000/svg";

// How far each key moves across and down.
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// h("button.small", { onclick }, "Words"): a tag with classes, its attributes, then its children.
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return filled(document.createElement(tag), classes, attributes, children);
}

export function svg(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return filled(document.createElementNS(SVG, tag), classes, attributes, children);
}

function filled(element, classes, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key !== "value") element.setAttribute(key, value === true ? "" : value);
  }
  element.classList.add(...classes);
  fill(element, children);
  if (attributes.value !== undefined) element.value = attributes.value;
  return element;
}

export function fill(element, ...children) {
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...present);
  return element;
}

export function button(words, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, words);
}

export function labelled(words, control) {
  control.ariaLabel = words;
  return h("label.labelled", {}, h("span", {}, words), control);
}

// `options` are pairs of a value and its words.
export function select(options, attributes) {
  return h("select", attributes, options.map(([value, words]) => h("option", { value }, words)));
}

export function empty(...words) {
  return h("p.empty", {}, words);
}

// Draw part of the page again, and give the focus back to the control that had it.
export function keepingFocus(holder, draw) {
  const active = holder.contains(document.activeElement) ? document.activeElement : null;
  const { selectionStart, selectionEnd } = active ?? {};
  draw();
  const again = active?.id && document.getElementById(active.id);
  again?.focus?.({ preventScroll: true });
  if (again && Number.isInteger(selectionStart)) again.setSelectionRange?.(selectionStart, selectionEnd);
}
