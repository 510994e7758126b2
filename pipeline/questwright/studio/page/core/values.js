// Reading and changing a record's plain values by their steps.

export function isObject(value) {
  return value !== null && typeof value === "object" && !Array.isArray(value);
}

export function valueAt(holder, steps) {
  return steps.reduce((value, step) => (value && Object.hasOwn(value, step) ? value[step] : undefined), holder);
}

// `undefined` removes a key. What holds the value is made if it is missing.
export function putAt(holder, [step, ...rest], value) {
  if (rest.length) {
    if (!Object.hasOwn(holder, step) || typeof holder[step] !== "object" || holder[step] === null) {
      if (value === undefined) return;
      holder[step] = typeof rest[0] === "number" ? [] : {};
    }
    putAt(holder[step], rest, value);
  } else if (value === undefined && !Array.isArray(holder)) delete holder[step];
  else holder[step] = value ?? null;
}

export function same(one, other) {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => same(one[key], other[key]))
  );
}

// Join two versions of `base`. Where both have changed one value, `onClash` is told and mine is kept.
export function merged(base, mine, theirs, onClash) {
  if (same(base, mine)) return theirs;
  if (same(base, theirs) || same(mine, theirs)) return mine;
  const versions = [base, mine, theirs];
  if (versions.every((each) => Array.isArray(each) && each.length === base.length)) {
    return mine.map((item, index) => merged(base[index], item, theirs[index], onClash));
  }
  if (!versions.every(isObject)) {
    onClash();
    return mine;
  }
  const keys = Object.keys({ ...theirs, ...mine });
  const pairs = keys.map((key) => [key, merged(base[key], mine[key], theirs[key], onClash)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}
