// Pages of cards whose text is already fitted. Lengths in the data are millimetres.

#import "inline.typ": data
#import "text-box.typ": aligns, card-text, contents

#let bleed = data.bleed
#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let paint(colour) = if colour != none { rgb(colour) }

#let strokes(list, stroke) = if list != () {
  at(0, 0, curve(stroke: stroke, ..list.map(((x, y, to-x, to-y)) => (
    curve.move((x * 1mm, y * 1mm)),
    curve.line((to-x * 1mm, to-y * 1mm)),
  )).flatten()))
}

#let lattice(width, height, stroke) = {
  let reach = calc.ceil((width + height) / 8)
  let middles = range(-reach, reach + 1).map(index => width / 2 + index * 4)
  let slants = for lean in (-height / 2, height / 2) { middles.map(x => (x - lean, 0, x + lean, height)) }
  box(width: width * 1mm, height: height * 1mm, clip: true, strokes(slants, stroke))
}

#let draw(element) = {
  let (x, y, width, height) = element.frame
  let kind = element.type
  if kind == "text" {
    let (size, spare) = element.fit
    let words = place(left + aligns.at(element.box.valign), contents(element.box, size, spare: spare))
    return at(x, y, box(width: width * 1mm, height: height * 1mm, words))
  }
  let (west, north, east, south) = element.edges.map(edge => edge * bleed)
  let (across, down) = (width + west + east, height + north + south)
  let size = (width: across * 1mm, height: down * 1mm)
  at(x - west, y - north, if kind == "picture" { image(element.file, ..size, fit: element.fit) } else {
    let stroke = if element.stroke != none { element.thickness * 1mm + rgb(element.stroke) }
    let looks = (fill: paint(element.fill), stroke: stroke)
    if kind == "rectangle" {
      rect(..size, ..looks, radius: element.radius * 1mm)
    } else if kind == "ellipse" {
      ellipse(..size, ..looks)
    } else if kind == "hexagon" {
      let corners = ((0.5, 0), (0.96, 0.25), (0.96, 0.75), (0.5, 1), (0.04, 0.75), (0.04, 0.25))
      polygon(..looks, ..corners.map(((u, v)) => (u * size.width, v * size.height)))
    } else {
      lattice(across, down, stroke)
    }
  })
}

#let sides = data.sides.map(side => (size: side.size, body: {
  let (width, height) = side.size
  box(width: width * 1mm, height: height * 1mm, side.elements.map(draw).join())
}))

// A card is stretched to its frame, which differs from its size only by part of a pixel in a sheet of images.
// One that is a whole page needs no clipping, which is nearly half the cost of its image.
#let placed(card, side, clip) = {
  let (x, y, across, down) = card.frame
  let (width, height) = side.size
  let body = box(width: (width + 2 * bleed) * 1mm, height: (height + 2 * bleed) * 1mm, clip: clip, {
    at(bleed, bleed, side.body)
    for imprint in card.imprints { at(bleed, bleed, draw(imprint)) }
  })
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
    for card in sheet.cards { placed(card, sides.at(card.side), "marks" in sheet) }
    if "marks" in sheet {
      strokes(sheet.marks, 0.3pt + black)
      strokes(sheet.crosses, 0.3pt + luma(65%))
      if sheet.fold != none { strokes((sheet.fold.flatten(),), (thickness: 0.3pt, dash: "dashed")) }
      for label in sheet.labels { at(label.x, label.y, text(6pt, fill: luma(35%), label.text)) }
    }
  })
}
