// Spans of text. Every string comes from data.json and is set as it stands.

#let data = json("data.json")

#let icon(file, alt) = box(width: 1.2em, height: 0.7em, place(
  center + horizon,
  image(file, alt: alt, width: 1.12em, height: 1.12em, fit: "contain"),
))

#let tick-box = box(width: 1.15em, height: 0.7em, place(
  center + horizon,
  rect(width: 0.82em, height: 0.82em, radius: 0.1em, stroke: 0.5pt),
))

// A word that is wider than its column may break after any letter.
#let fitted(word, width) = context {
  if measure(word).width <= width * 1mm { word } else { word.clusters().map(text).join(h(0.001pt)) }
}

#let spans(list, icon: icon, linked: (to, body) => body) = for span in list {
  let body = if "fit" in span {
    fitted(span.text, span.fit)
  } else if "text" in span {
    [#span.text]
  } else if "icon" in span {
    icon(span.file, span.alt)
  } else {
    tick-box * span.boxes
  }
  if "strong" in span { body = text(weight: "bold", body) }
  if "emphasis" in span { body = emph(body) }
  if "to" in span { linked(span.to, body) } else { body }
}
