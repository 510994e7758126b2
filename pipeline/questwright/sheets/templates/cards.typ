// Pages of cards whose text is already fitted. Lengths in the data are millimetres.

#import "inline.typ": data
#import "text-box.typ": aligns, card-text, contents, sunburst

#let bleed = data.bleed
#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let paint(colour) = if colour != none { rgb(colour) }

#let strokes(list, stroke) = if list != () {
  at(0, 0, curve(stroke: stroke, ..list.map(((x, y, to-x, to-y)) => (
    curve.move((x * 1mm, y * 1mm)),
    curve.line((to-x * 1mm, to-y * 1mm)),
  )).flatten()))
}

// Patterns start from the middle, so that they lie alike on every card, with or without bleed.
#let pattern(name, width, height, colour) = {
  let (reach, half) = (calc.ceil((width + height) / 8), 2 * calc.ceil(height / 4))
  let steps(gap, length) = range(-calc.ceil(length / gap), calc.ceil(length / gap) + 1).map(step => step * gap)
  let slants(lean) = steps(4, 4 * reach).map(x => {
    (width / 2 + x - lean * half, height / 2 - half, width / 2 + x + lean * half, height / 2 + half)
  })
  let uprights(gap) = steps(gap, width / 2).map(x => (width / 2 + x, 0, width / 2 + x, height))
  let levels(gap) = steps(gap, height / 2).map(y => (0, height / 2 + y, width, height / 2 + y))
  let pen(thickness, ..more) = (paint: colour, thickness: thickness * 1mm, ..more.named())
  box(width: width * 1mm, height: height * 1mm, clip: true, if name == "lattice" {
    strokes(slants(1) + slants(-1), pen(0.4))
  } else if name == "stripes" {
    strokes(slants(-1), pen(1.2))
  } else if name == "dots" {
    strokes(slants(1), pen(1.3, cap: "round", dash: (0.01mm, 2.818mm)))
  } else if name == "rain" {
    strokes(slants(0.4), pen(0.8, cap: "round", dash: (2.4mm, 2.2mm)))
  } else if name == "grid" {
    strokes(uprights(3.2) + levels(3.2), pen(0.45))
  } else if name == "planks" {
    strokes(uprights(3), pen(1.1))
  } else if name == "bands" {
    strokes(levels(2.2), pen(0.7))
  } else if name == "rays" and width * height > 0 {
    at(0, 0, sunburst(width * 1mm, height * 1mm, 40, colour))
  } else {
    for radius in range(1, calc.ceil((width + height) / 8)).map(step => step * 3.2) {
      at(width / 2 - radius, height / 2 - radius, circle(radius: radius * 1mm, stroke: pen(0.9)))
    }
  })
}

#let points(list) = list.map(((x, y)) => (x * 1mm, y * 1mm))
#let loop(list) = (curve.move(list.first()), ..list.slice(1).map(curve.line), curve.close(mode: "straight"))
#let grown((x, y, width, height), (west, north, east, south)) = (
  x - west, y - north, width + west + east, height + north + south,
)
#let picture-at((x, y, width, height), file, fit) = at(x, y, {
  image(file, width: width * 1mm, height: height * 1mm, fit: fit)
})

#let picture(element) = {
  let whole = grown(element.frame, (element.bleed,) * 4)
  let layers = {
    if "edges" in element { picture-at(grown(whole, element.edges.reach), element.edges.file, "stretch") }
    picture-at(whole, element.file, element.fit)
  }
  if element.bleed == 0 { return layers }
  let (x, y, width, height) = grown(element.frame, element.reach)
  at(x, y, box(width: width * 1mm, height: height * 1mm, clip: true, at(-x, -y, layers)))
}

#let shape(element) = {
  let (x, y, across, down) = grown(element.frame, element.reach)
  let size = (width: across * 1mm, height: down * 1mm)
  let stroke = if element.stroke != none { element.thickness * 1mm + rgb(element.stroke) }
  let looks = (fill: paint(element.fill), stroke: stroke)
  at(x, y, if element.type == "rectangle" {
    rect(..size, ..looks, radius: element.radius * 1mm)
  } else if element.type == "ellipse" {
    ellipse(..size, ..looks)
  } else if element.type == "hexagon" {
    let corners = ((0.5, 0), (0.96, 0.25), (0.96, 0.75), (0.5, 1), (0.04, 0.75), (0.04, 0.25))
    polygon(..looks, ..corners.map(((u, v)) => (u * size.width, v * size.height)))
  } else {
    pattern(element.type, across, down, rgb(element.stroke))
  })
}

#let draw(element) = {
  let body = if element.type == "text" {
    let ((x, y, width, height), (size, spare)) = (element.frame, element.fit)
    let words = place(left + aligns.at(element.box.valign), contents(element.box, size, spare: spare))
    at(x, y, box(width: width * 1mm, height: height * 1mm, words))
  } else if element.type == "picture" {
    picture(element)
  } else if element.type == "guide" {
    let stroke = (thickness: 0.35pt, paint: rgb(element.stroke), dash: if element.dashed { "dashed" })
    at(0, 0, curve(stroke: stroke, ..loop(points(element.points))))
  } else {
    shape(element)
  }
  for (degrees, (x, y)) in element.turns {
    body = at(x, y, rotate(degrees * 1deg, origin: top + left, box(width: 0pt, height: 0pt, at(-x, -y, body))))
  }
  body
}

// On paper, what lies outside a token and its bleed is left white, and its cut is drawn.
#let token-edge(side, outlined) = {
  let (x, y, width, height) = grown((0, 0, ..side.size), (bleed + 0.1,) * 4)
  let around = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
  at(0, 0, curve(fill: white, fill-rule: "even-odd", ..loop(points(around)), ..loop(points(side.inked))))
  if outlined { at(0, 0, curve(stroke: 0.3pt + luma(55%), ..loop(points(side.cut)))) }
}

#let sides = data.sides.map(side => side + (body: {
  let (width, height) = side.size
  box(width: width * 1mm, height: height * 1mm, side.elements.map(draw).join())
}))

// A card is stretched to its frame, which differs from its size only by part of a pixel in a sheet of images.
// One that is a whole page needs no clipping, which is nearly half the cost of its image.
#let placed(card, side, sheet) = {
  let on-paper = "marks" in sheet
  let (x, y, across, down) = card.frame
  let (width, height) = side.size
  let body = box(width: (width + 2 * bleed) * 1mm, height: (height + 2 * bleed) * 1mm, clip: on-paper, {
    at(bleed, bleed, side.body)
    for imprint in card.imprints { at(bleed, bleed, draw(imprint)) }
  })
  if on-paper and "cut" in side { body = box(body + at(bleed, bleed, token-edge(side, sheet.outlined))) }
  if card.turn != 0 {
    body = rotate(card.turn * 1deg, body)
  } else if (across, down) != (width, height) {
    body = scale(x: across / width * 100%, y: down / height * 100%, body)
  }
  at(x + (across - width) / 2 - bleed, y + (down - height) / 2 - bleed, body)
}

#set document(title: data.title, date: none)
#show: card-text
#for sheet in data.pages {
  let (width, height) = sheet.size
  page(width: width * 1mm, height: height * 1mm, margin: 0pt, {
    for card in sheet.cards { placed(card, sides.at(card.side), sheet) }
    if "marks" in sheet {
      strokes(sheet.marks, 0.3pt + black)
      strokes(sheet.crosses, 0.3pt + luma(65%))
      if sheet.fold != none { strokes((sheet.fold.flatten(),), (thickness: 0.3pt, dash: "dashed")) }
      for label in sheet.labels { at(label.x, label.y, text(6pt, fill: luma(35%), label.text)) }
    }
  })
}
