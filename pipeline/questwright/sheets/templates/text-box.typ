// The blocks of a card's text box at a given type size. Measuring and drawing both use this.

#import "inline.typ": data, directions, icon, slanted, spans, thick, title-type, type-of

#let card-text(body) = {
  set text(..type-of("body"), lang: data.language, dir: directions.at(data.dir))
  set text(top-edge: 0.76em, bottom-edge: -0.22em, hyphenate: false)
  set par(leading: 0.17em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  body
}

#let aligns = (left: left, center: center, right: right, top: top, middle: horizon, bottom: bottom)
// Lines that are centred in their box, such as a title and its subtitle, belong closer together.
#let block-gap(box, size) = if box.spacing != none { box.spacing * 1mm } else {
  size * if box.valign == "middle" { 0.18pt } else { 0.5pt }
}
#let smallest-figure = 10mm
#let window-from = 16

// Icons are drawn in dark ink, so among pale letters each gets a pale tile.
#let on-tile(file, alt) = box(outset: (y: 0.22em), radius: 0.25em, fill: white, icon(file, alt))

#let words(line, size, least) = {
  let body = spans(line.text, icon: if line.halo { on-tile } else { icon })
  if line.italic { body = slanted(body) }
  if line.typeface == "title" {
    body = if line.bold { title-type(body) } else { text(..type-of("title"), body) }
  } else if line.bold { body = thick(body) }
  text(size: calc.max(least, size * line.scale) * 1pt, fill: rgb(line.colour), body)
}

#let set-line(line, size, least) = align(aligns.at(line.align), words(line, size, least))

#let chips(node, box, size) = {
  let accent = rgb(box.accent)
  let chip(lines) = lines.map(line => words(line, size, box.least)).join(linebreak())
  let width = (box.width - (node.across - 1) * box.gap) / node.across * 1mm
  let fill = if box.shaded { accent.transparentize(89%) }
  stack(spacing: box.gap * 1mm, ..node.chips.chunks(node.across).map(row => align(center, grid(
    columns: (width,) * row.len(),
    column-gutter: box.gap * 1mm,
    align: center + top,
    inset: (x: box.inset * 1mm, y: size * 0.2pt),
    fill: fill,
    stroke: (top: 0.9pt + accent, bottom: if not box.shaded { 0.3pt + accent }),
    ..row.map(chip),
  ))))
}

#let rows(node, box, size) = {
  let (accent, first) = (rgb(box.accent), int(node.header != ()))
  let shade = accent.transparentize(87%)
  grid(
    columns: node.widths.map(width => width * 1fr),
    inset: (x: box.inset * 1mm, y: size * if node.widths.len() == 1 { 0.34pt } else { 0.19pt }),
    fill: (_, row) => if box.shaded and calc.even(row - first) { shade },
    stroke: (_, row) => if row < first { (bottom: 0.6pt + accent) } else if not box.shaded { (bottom: 0.2pt + accent) },
    ..(node.header + node.rows.flatten()).map(line => grid.cell(
      align: aligns.at(line.align) + horizon,
      words(line, size, box.least),
    )),
  )
}

// Rays from the middle of a square to its edge. They are drawn once for each colour, and then stretched.
#let square-side = 100mm
#let rays(count, colour) = {
  let edge(step) = {
    let (x, y) = (calc.sin(step / count * 360deg), -calc.cos(step / count * 360deg))
    let most = calc.max(calc.abs(x), calc.abs(y))
    (x / most, y / most)
  }
  let point((x, y)) = ((1 + x) * square-side / 2, (1 + y) * square-side / 2)
  let outline = range(count).map(ray => {
    let rim = (edge(ray - 0.25), edge(ray), edge(ray + 0.25))
    (curve.move(point((0, 0))), ..rim.map(point).map(curve.line), curve.close(mode: "straight"))
  })
  box(width: square-side, height: square-side, curve(fill: colour, ..outline.flatten()))
}

#let sunburst(width, height, count, colour) = scale(
  x: width / square-side * 100%,
  y: height / square-side * 100%,
  origin: top + left,
  rays(count, colour),
)

// An icon that stands in for art is set in a medallion, since it was not drawn to fill a card.
#let window(file, box, height) = {
  let (accent, across) = (rgb(box.accent), calc.min(height * 0.84, box.width * 0.8mm, 52mm))
  let ring(by, ..looks) = place(center + horizon, circle(radius: across / 2 + by, ..looks))
  block(width: 100%, height: height, radius: 1.2mm, clip: true, fill: if box.shaded { accent.lighten(62%) }, {
    if box.shaded and height > 0mm {
      place(top + left, sunburst(box.width * 1mm, height, 16, accent.lighten(72%)))
      ring(across * 0.045, fill: accent.lighten(20%))
    }
    ring(0mm, fill: if box.shaded { rgb("#fffdf6") }, stroke: 0.5pt + accent.lighten(45%))
    place(center + horizon, image(file, width: across * 0.72, height: across * 0.72, fit: "contain"))
  })
}

// `spare` is the height that the words leave, which figures share, and then spaces. It is none while measuring.
#let contents(box, size, spare: none) = {
  let gap = block-gap(box, size)
  let count(type) = calc.max(1, box.blocks.filter(node => node.type == type).len())
  let left = if spare == none { 0mm } else { calc.max(0, spare) * 1mm }
  let height-of(figure) = if figure.height > 0 {
    calc.min(figure.most * 1mm, figure.height * 1mm + left / count("figure"))
  } else {
    let height = calc.min(figure.most * 1mm, left / count("figure") - gap)
    if height >= smallest-figure { height }
  }
  let figures = box.blocks.filter(node => node.type == "figure" and height-of(node) != none)
  let taken = figures.map(node => height-of(node) - if node.height > 0 { node.height * 1mm } else { -gap })
  let space = calc.max(0mm, left - taken.sum(default: 0mm)) / count("space")
  let parts = ()
  for node in box.blocks {
    if node.type == "space" { parts.push(space); continue }
    if node.type == "figure" and height-of(node) == none { continue }
    if parts.any(part => type(part) == content) { parts.push(gap) }
    parts.push(if node.type == "line" {
      set-line(node, size, box.least)
    } else if node.type == "stats" {
      chips(node, box, size)
    } else if node.type == "table" {
      rows(node, box, size)
    } else if node.type == "rule" {
      line(length: 100%, stroke: 0.4pt + rgb(box.accent).lighten(45%))
    } else {
      block(width: 100%, height: height-of(node), if spare != none {
        if "emblem" in node and node.most > window-from { window(node.file, box, height-of(node)) } else {
          image(node.file, width: 100%, height: height-of(node), fit: node.fit)
        }
      })
    })
  }
  block(width: box.width * 1mm, breakable: false, stack(..parts))
}
