// Where each view was scrolled to, kept while it is hidden or drawn again.

const places = new Map();

export function keepPlace(element, name) {
  element.addEventListener("scroll", () => {
    if (element.isConnected) places.set(name(), [element.scrollLeft, element.scrollTop]);
  });
  return () => element.scrollTo(...(places.get(name()) ?? [0, 0]));
}

// The same for the page in a frame. `otherwise` places one that has not been scrolled yet.
export function keepPlaceInFrame(frame, name, otherwise) {
  frame.addEventListener("load", () => {
    const page = frame.contentWindow;
    const key = name();
    if (places.has(key)) page.scrollTo(...places.get(key));
    else otherwise?.(page);
    page.addEventListener("scroll", () => places.set(key, [page.scrollX, page.scrollY]));
  });
}

export function forgetPlace(name) {
  places.delete(name);
}
