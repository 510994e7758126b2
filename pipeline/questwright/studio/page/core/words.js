// Keys and figures, as people read them.

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function asWords(key) {
  return capitalised(String(key).replace(/[-_]/g, " "));
}

export function asSentence(text) {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

// A chance is never rounded to a certainty.
export function percent(chance, digits = 0) {
  const least = 10 ** -digits;
  const share = 100 * chance;
  if (share > 0 && share < least) return `<${least}%`;
  if (share < 100 - 1e-9 && share > 100 - least) return `>${100 - least}%`;
  return `${share.toFixed(digits)}%`;
}

export function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function asId(name) {
  return folded(name).replace(/['’]/g, "").replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");
}

// A text may be given in several languages.
export function plainText(text) {
  return String((text && typeof text === "object" ? Object.values(text)[0] : text) ?? "");
}
