// Which widget a field gets.

import { h, select } from "../core/dom.js";
import { isObject } from "../core/values.js";
import { artControl } from "./art.js";
import { blank } from "./blanks.js";
import { boardControl } from "./board.js";
import { listControl } from "./lists.js";
import { objectControl } from "./objects.js";
import { rulesControl } from "./rules.js";
import { choiceControl, numbersControl, referenceControl, textControl, truthControl, typedControl } from "./scalars.js";

const WIDGETS = { text: textControl, numbers: numbersControl, art: artControl };
const SHAPES = { scalar: "One value", array: "A list", object: "In detail" };

// `about` has the field's `label`, whether it is `required`, its `default`, and keys to `omit`.
export function control(form, field, steps, about) {
  const value = form.draft.at(steps);
  const given = [form, field, steps, about];
  if (field.widget) return WIDGETS[field.widget](...given);
  if (field.rules && (!value || typeof value === "string" || value.length === 0)) return rulesControl(...given);
  if (field.board) return boardControl(...given);
  const shapes = shapesOf(field);
  const shape = value === undefined || value === null ? (shapes[0] ?? "scalar") : shapeOf(value);
  const widget = { array: listControl, object: objectControl, scalar: scalarControl }[shape];
  if (shapes.length < 2 || field.rules) return widget(...given);
  return h("div.either", {}, h("div", {}, widget(...given)), shapeSwitch(form, field, steps, shapes, shape));
}

export function shapeOf(value) {
  if (Array.isArray(value)) return "array";
  return isObject(value) ? "object" : "scalar";
}

function shapesOf(field) {
  const named = field.types.filter((type) => type !== "null").map((type) => (type in SHAPES ? type : "scalar"));
  if (!named.length && field.members?.length) return ["object"];
  return Object.keys(SHAPES).filter((shape) => named.includes(shape));
}

function shapeSwitch(form, field, steps, shapes, value) {
  function onchange({ target }) {
    const types = target.value === "scalar" ? field.types.filter((type) => !(type in SHAPES)) : [target.value];
    form.reshape(steps, blank(form.fields, { ...field, types }) ?? "");
  }
  const attributes = { value, onchange, id: form.idFor(steps, "shape"), "aria-label": "How it is given" };
  return select(shapes.map((shape) => [shape, SHAPES[shape]]), attributes);
}

function scalarControl(form, field, steps, about) {
  const given = [form, field, steps, about];
  const types = field.types.filter((type) => !["null", "array", "object"].includes(type));
  if (field.ref) return referenceControl(...given);
  if (String(types) === "boolean" || (!types.length && typeof form.draft.at(steps) === "boolean")) {
    return truthControl(...given);
  }
  const listed = new Set(field.choices?.map((choice) => (typeof choice === "number" ? "integer" : typeof choice)));
  if (field.choices && types.every((type) => listed.has(type))) return choiceControl(...given);
  return typedControl(...given);
}
