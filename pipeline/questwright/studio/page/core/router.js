// Every view has an address, such as #/write/quests/first-hunt, so Back and bookmarks work.

export function currentRoute() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [section, ...parts] = path.split("/").map(decoded);
  return { section: section || "write", parts, query: Object.fromEntries(new URLSearchParams(query)) };
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const isGiven = (value) => value !== undefined && value !== null && value !== "";

export function link(parts, query = {}) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => isGiven(value))));
  return `#/${parts.filter(isGiven).map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

export function recordLink(kind, id, part, steps) {
  return link(["write", kind, id, part], { at: steps?.length ? JSON.stringify(steps) : "" });
}

export function gameLink({ setup, seed, keys }) {
  return link(["play"], { setup: JSON.stringify(setup), seed, keys: JSON.stringify(keys) });
}

export function parsed(json, otherwise) {
  try {
    return JSON.parse(json) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function go(address) {
  location.hash = address;
}

// Change the address without a step for Back.
export function stay(address) {
  location.replace(address);
}
