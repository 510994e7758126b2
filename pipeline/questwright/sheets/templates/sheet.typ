// One sheet, from the nodes that compose.py writes.

#import "inline.typ": data, directions, has-blocks, slanted, spans, thick, title-type, type-of

#let (ink, muted, rule, tint, accent, alert) = (
  "#231f1a", "#6b6254", "#c9bfa9", "#f5f0e3", "#2f5d46", "#a3281c",
).map(rgb)
#let room = data.page
#let (gutter, inset, cell) = (room.gutter * 1mm, room.inset * 1mm, room.cell * 1mm)
#let em = room.points * 1pt
#let scales = data.scales.headings
#let hairline = 0.5pt + rule

#let say = spans.with(linked: (to, body) => link(
  label(to),
  underline(stroke: 0.4pt + accent, offset: 0.16em, text(fill: accent, body)),
))
// A text with lists or several paragraphs cannot stand inside one paragraph.
#let prose(list, style) = (if has-blocks(list) { block } else { par })(style(say(list)))
#let leading-side(value) = if data.dir == "rtl" { (right: value) } else { (left: value) }
#let marked(name, body) = if name == "" { body } else [#body#label(name)]
#let fractions(widths) = widths.map(width => width * 1fr)
#let diamond(size) = polygon(fill: accent, (0pt, size), (size, 0pt), (2 * size, size), (size, 2 * size))
#let flourish(width) = grid(
  columns: (width / 2, auto, width / 2),
  column-gutter: 2mm,
  align: horizon,
  line(length: 100%, stroke: 0.6pt + accent), diamond(1.3mm), line(length: 100%, stroke: 0.6pt + accent),
)
#let emblem(size) = image(data.emblem.file, alt: data.emblem.alt, width: size, height: size, fit: "contain")

#let paragraph(node) = {
  let words = say(node.text)
  if node.style == "story" and data.book {
    prose(node.text, words => words)
  } else if node.style == "story" {
    block(inset: leading-side(3mm) + (y: 0.5mm), stroke: leading-side(1.2pt + rule), slanted(words))
  } else if node.style == "note" {
    prose(node.text, text.with(0.88em, fill: muted))
  } else if node.style == "alert" {
    block(width: 100%, inset: (x: 3mm, y: 2mm), fill: alert.lighten(92%), stroke: leading-side(2pt + alert), words)
  } else {
    prose(node.text, words => words)
  }
}

#let cells(row, style) = row.cells.enumerate().map(((column, words)) => table.cell(
  breakable: not row.keep,
  style(column, say(words)),
))

#let facts(node) = block(breakable: not node.keep, table(
  columns: fractions(node.widths),
  stroke: none,
  inset: (left: 2 * cell, right: 2 * cell, y: 0.26em) + leading-side(0pt),
  ..node.rows.map(row => cells(row, (column, words) => {
    if column == 0 { text(weight: "semibold", fill: muted, words) } else { words }
  })).flatten(),
))

#let ruled-table(node) = block(breakable: not node.keep, above: 0.9em, below: 1em, {
  set text(size: node.scale * em)
  let first = int(node.header != none)
  let header = if node.header != none {
    let style(column, words) = text(fill: accent, thick(words))
    let row = cells(node.header, style)
    (if node.header.keep { table.header(..row) } else { row }, table.hline(stroke: 0.5pt + accent)).flatten()
  } else { () }
  table(
    columns: fractions(node.widths),
    align: node.align.map(letter => (c: center, r: right).at(letter, default: start)),
    stroke: none,
    inset: (x: cell, y: 0.42em),
    fill: (_, row) => if row >= first and calc.odd(row - first) { tint },
    table.hline(stroke: 0.9pt + accent),
    ..header,
    ..node.rows.map(row => cells(row, (_, words) => words)).flatten(),
    table.hline(stroke: 0.9pt + accent),
  )
})

#let illustration(node) = {
  let picture = image(node.file, alt: node.alt, width: node.width * 1mm, height: node.height * 1mm, fit: "contain")
  set align(center)
  block(width: 100%, sticky: node.caption != (), picture)
  if node.caption != () { block(width: 100%, above: 0.6em, text(0.88em, fill: muted, emph(say(node.caption)))) }
}

#let writing-lines(node) = for index in range(node.count) {
  block(width: 100%, spacing: 0pt, inset: (top: 3.4mm, bottom: 0.8mm), stroke: (bottom: 0.4pt + muted), {
    if index == 0 and node.text != () { text(weight: "semibold", fill: muted, say(node.text)) } else { v(1em) }
  })
  if index == node.count - 1 { v(0.4em) }
}

#let panel-head(node) = {
  if node.badge != () {
    let badge = text(1.12em, weight: "bold", fill: accent, say(node.badge))
    if node.boxed {
      box(inset: (x: 0.4em), outset: (y: 0.14em), radius: 0.25em, fill: white, stroke: 0.8pt + accent, badge)
    } else { badge }
    h(0.55em)
  }
  text(1.08em, title-type(say(node.title)))
  if node.aside != () { h(0.8em) + h(1fr) + text(0.84em, fill: muted, say(node.aside)) }
}

// The inside of a panel. In a row the cell draws the frame, so that neighbours are equally tall.
#let panel-inside(node, body) = {
  let head = marked(node.id, block(width: 100%, spacing: 0pt, sticky: node.sticky, ..if node.framed {
    (fill: tint, inset: (x: inset, y: 0.45em), outset: -hairline.thickness / 2)
  } else {
    (stroke: (bottom: hairline), inset: (top: 0.3em, bottom: 0.45em))
  }, panel-head(node)))
  if node.badge + node.title + node.aside != () { head } else { marked(node.id, metadata(none)) }
  if node.body != () {
    block(width: 100%, spacing: 0pt, inset: (x: if node.framed { inset } else { 0pt }, y: 0.6em), body)
  }
}

// A block breaks only if it is too tall for a page.
#let kept(node, whole) = if node.measure {
  context {
    let column = room.height - room.margin - room.foot
    whole(breakable: measure(whole(), width: node.width * 1mm).height > column * 0.88mm)
  }
} else { whole(breakable: not node.keep) }

#let entries = state("entries", ())
#let entry(node, body) = kept(node, block.with(width: 100%, above: 1.5em, {
  marked(node.id, block(width: 100%, sticky: true, below: 0.6em, {
    if node.number != "" { entries.update(numbers => numbers + (node.number,)) }
    set align(center)
    set par(justify: false)
    par(text(1.3em, fill: accent, title-type(say(node.badge))))
    if node.title + node.aside != () {
      block(above: 0.3em, text(0.92em, fill: muted, smallcaps(say(node.title)) + [ ] + say(node.aside)))
    }
  }))
  body
}))

#let panel(node, body) = {
  let frame = if node.framed { hairline }
  kept(node, block.with(width: 100%, spacing: 0.9em, stroke: frame, panel-inside(node, body)))
}

#let blocks(nodes) = for node in nodes {
  let kind = node.type
  if kind == "paragraph" {
    if node.at("sticky", default: false) { block(sticky: true, paragraph(node)) } else { paragraph(node) }
  } else if kind == "panel" {
    (if data.book and not node.framed { entry } else { panel })(node, blocks(node.body))
  } else if kind == "bullets" {
    (if node.numbered { enum } else { list })(..node.items.map(say))
  } else if kind == "heading" {
    marked(node.id, heading(level: node.level, say(node.text)))
  } else if kind == "facts" {
    facts(node)
  } else if kind == "table" {
    ruled-table(node)
  } else if kind == "figure" {
    illustration(node)
  } else if kind == "row" {
    block(breakable: not node.keep, spacing: 0.9em, grid(
      columns: fractions(node.widths),
      column-gutter: gutter,
      ..node.stacks.map(stack => if stack.len() == 1 and stack.first().type == "panel" {
        let panel = stack.first()
        grid.cell(stroke: if panel.framed { hairline }, panel-inside(panel, blocks(panel.body)))
      } else { blocks(stack) }),
    ))
  } else if kind == "flow" {
    block(height: node.start * 1mm, below: 0pt, breakable: false)
    v(-node.start * 1mm)
    block(above: 0pt, columns(node.across, gutter: gutter, blocks(node.body)))
  } else if kind == "lines" {
    writing-lines(node)
  } else if kind == "contents" {
    block(sticky: true, above: 1.2em, below: 0.8em, text(1.3em, fill: accent, smallcaps(data.contents)))
    outline(title: none, depth: node.depth, indent: 1.2em)
    v(0.8em)
  } else if kind == "page-break" {
    pagebreak(weak: true)
  }
}

// In a book, the foot of a page names its chapter, if that is short enough.
#let chapter-or(title) = {
  let begun = query(heading.where(level: 1).before(here()))
  if begun != () and measure(begun.last().body).width < room.width * 0.28mm { begun.last().body } else { title }
}

#let footer = {
  let (source, credits, title) = data.footer
  set text(size: room.small * 1pt, fill: muted)
  set par(leading: 0.15em, justify: false)
  block(width: 100%, stroke: (top: hairline), inset: (top: 1.4mm), {
    source
    h(1fr)
    emph(if data.cover { context chapter-or(title) } else { title })
    h(1em)
    text(weight: "bold", fill: accent, context counter(page).display())
    if credits != "" { linebreak() + text(0.9em, credits) }
  })
}

// The first and last entry of a page stand in its outer top corner. Only the foot of the page knows both.
#let book-footer = context {
  let number = here().page()
  let outer = if calc.odd(number) { end } else { start }
  let top-of-page = query(<top>).find(mark => mark.value == number)
  let begun = if top-of-page == none { () } else { entries.get().slice(entries.at(top-of-page.location()).len()) }
  if begun != () {
    let ends = (begun.first(), begun.last()).dedup().join("–")
    let rise = room.height - room.foot - room.margin + 11
    place(top + outer, dy: -rise * 1mm, text(1.15em, fill: accent, title-type(ends)))
  }
  footer
}

// The largest size at which a title takes no more than some height.
#let fitting(size, most, body) = layout(room => {
  let sizes = range(10, 2, step: -1).map(tenths => size * tenths / 10)
  let set-at(size) = par(leading: 0.12em, text(size, body))
  let found = sizes.find(size => measure(set-at(size), width: room.width).height <= most)
  set-at(if found == none { sizes.last() } else { found })
})

#set document(title: data.name, date: none)
#set text(..type-of("body"), lang: data.language, dir: directions.at(data.dir))
#set text(size: em, fill: ink, top-edge: 0.76em, bottom-edge: -0.2em)
#set par(leading: 0.3em, spacing: 0.62em, justify: data.book)
#show table: set par(justify: false)
#set list(marker: text(fill: accent, "•"), spacing: 0.45em)
#set enum(numbering: number => text(weight: "bold", fill: accent)[#number.], spacing: 0.45em)
#set page(
  width: room.width * 1mm,
  height: room.height * 1mm,
  margin: (rest: room.margin * 1mm, bottom: room.foot * 1mm),
  footer-descent: 2.8mm,
  header: if data.book { context [#metadata(here().page())<top>] },
  footer: if data.book { book-footer } else { footer },
)
#show heading: it => {
  set text(size: scales.at(it.level - 1) * em)
  set par(justify: false)
  show: title-type.with(weight: if it.level == 1 { "semibold" } else { "bold" })
  let rest = (width: 100%, sticky: true)
  if it.level == 1 {
    let ruled = (stroke: (bottom: 0.9pt + accent), inset: (bottom: 0.25em))
    block(..rest, ..ruled, above: 1.8 * em, below: 0.9 * em, text(fill: accent, smallcaps(it.body)))
  } else {
    block(..rest, above: 1.3 * em, below: 0.6 * em, text(fill: if it.level == 2 { accent } else { ink }, it.body))
  }
}
#set outline.entry(fill: text(fill: rule, repeat(gap: 0.3em)[.]))
#show outline.entry.where(level: 1): set text(weight: "bold")
#show outline.entry.where(level: 1): set block(above: 0.8em)
#show outline.entry.where(level: 2).or(outline.entry.where(level: 3)): set block(above: 0.4em)

#if data.cover {
  let unit = calc.min(1, room.width / 210) * 1mm
  let frame(by, stroke) = place(center + horizon, rect(width: 100% - by, height: 100% - by, stroke: stroke))
  let corners = for (x, y) in ((-1, -1), (-1, 1), (1, -1), (1, 1)) {
    place(center + horizon, dx: x * (50% - 17 * unit), dy: y * (50% - 17 * unit), diamond(1.6 * unit))
  }
  page(footer: none, margin: (x: room.margin * 1mm + 15 * unit * unit.mm(), y: 26 * unit), background: {
    frame(22 * unit, 2pt + accent) + frame(26 * unit, 0.5pt + accent) + corners
  }, {
    set align(center)
    set par(justify: false)
    set text(hyphenate: false)
    v(2fr)
    if data.pack != () {
      fitting(1.4 * em, 16 * unit, text(fill: muted, tracking: 0.06em, smallcaps(say(data.pack))))
      v(9 * unit)
    }
    if data.emblem != none {
      let inside = place(center + horizon, emblem(34 * unit))
      circle(radius: 27 * unit, fill: tint, stroke: 1pt + accent, inset: 0pt, inside)
      v(9 * unit)
    }
    fitting(data.scales.cover * em, 42 * unit, text(fill: accent, title-type(weight: "semibold", say(data.title))))
    v(3mm) + flourish(64 * unit) + v(3mm)
    prose(data.summary, words => text(1.3em, slanted(words)))
    v(3fr)
    text(0.9em, fill: muted, par(say(data.source)) + prose(data.credits, words => words))
  })
} else {
  let title = {
    par(text(data.scales.title * em, fill: accent, title-type(weight: "semibold", say(data.title))))
    if data.summary != () { prose(data.summary, words => text(1.05em, fill: muted, slanted(words))) }
  }
  block(width: 100%, below: 1.2em, inset: (bottom: 0.7em), stroke: (bottom: 1.8pt + accent), {
    if data.emblem == none { title } else {
      grid(columns: (auto, 1fr), column-gutter: 4mm, align: horizon, emblem(4 * em), title)
    }
  })
}

#blocks(data.body)

#if data.colophon and not data.cover {
  block(above: 2em, text(0.88em, fill: muted, par(say(data.source)) + prose(data.credits, words => words)))
}
