// Spans of text. Every string comes from data.json and is set as it stands.

#let data = json(sys.inputs.at("data", default: "data.json"))
#let directions = (ltr: ltr, rtl: rtl)

#let type-of(role) = {
  let face = data.typefaces.at(role)
  (font: face.families, weight: face.weight, style: face.style, stretch: face.stretch * 100%)
}

// A typeface of one file has no bold or italic, so its letters are thickened or slanted.
#let thick(body) = if data.typefaces.body.has_bold { text(weight: "bold", body) } else {
  context text(stroke: 0.035em + text.fill, tracking: 0.015em, body)
}
#let slanted(body) = if data.typefaces.body.has_italic { emph(body) } else {
  show regex("\S+"): word => box(skew(ax: -11deg, origin: bottom + left, word))
  body
}

#let title-type(weight: "bold", body) = {
  let heavy = data.typefaces.title.heavy
  text(..type-of("title"), weight: if heavy == none { weight } else { heavy }, body)
}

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

// The number that a link leads to stays on the line of the word before it.
#let digits = regex("^[0-9]+$")
#let is-entry-number(span) = "strong" in span and span.at("text", default: "").contains(digits)

#let running(list, icon, linked) = {
  let groups = ()
  for (index, span) in list.enumerate() {
    let body = if "fit" in span {
      fitted(span.text, span.fit)
    } else if "text" in span {
      let before-number = span.text.ends-with(" ") and is-entry-number(list.at(index + 1, default: (:)))
      [#if before-number { span.text.slice(0, -1) + "\u{a0}" } else { span.text }]
    } else if "icon" in span {
      icon(span.file, span.alt)
    } else {
      tick-box * span.boxes
    }
    if "strong" in span { body = thick(body) }
    if "emphasis" in span { body = slanted(body) }
    if "to" in span { body = linked(span.to, body) }
    if "glued" in span and groups != () { groups.last().push(body) } else { groups.push((body,)) }
  }
  for group in groups { if group.len() == 1 { group.first() } else { box(group.join()) } }
}

#let has-blocks(list) = list.any(span => "depth" in span)

#let die-table(rows, icon, linked) = {
  let (tint, line) = (black.transparentize(92%), 0.4pt + black.transparentize(65%))
  block(above: 0.4em, below: 0.4em, table(
    columns: (auto, 1fr),
    align: (center + horizon, start + horizon),
    inset: (x: 0.4em, y: 0.26em),
    stroke: (y: line, x: none),
    fill: (column, _) => if column == 0 { tint },
    ..rows.map(row => (thick(box(row.marker)), running(row.spans, icon, linked))).flatten(),
  ))
}

#let paragraphs(list, icon, linked) = {
  let parts = ((marker: "", depth: 0, row: false, spans: ()),)
  for span in list {
    if "depth" in span { parts.push(span + (spans: ())) } else { parts.last().spans.push(span) }
  }
  let rows = ()
  for part in parts {
    if part.row { rows.push(part); continue }
    if rows != () { die-table(rows, icon, linked); rows = () }
    if part.spans == () { continue }
    let words = running(part.spans, icon, linked)
    block(above: if part.depth == 0 { 0.55em } else { 0.35em }, below: 0pt, if part.depth == 0 { words } else {
      let indent = part.depth * 1.1em + 0.45em * calc.max(0, part.marker.clusters().len() - 1)
      grid(columns: (indent - 0.35em, auto), column-gutter: 0.35em, align: (end, start), part.marker, words)
    })
  }
}

#let spans(list, icon: icon, linked: (to, body) => body) = {
  let body = (if has-blocks(list) { paragraphs } else { running })(list, icon, linked)
  if list != () and "dir" in list.first() { text(dir: directions.at(list.first().dir), body) } else { body }
}
