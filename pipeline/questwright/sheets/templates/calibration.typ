// A cross in the middle of the front, and scales on the back that say where it shows through.

#import "inline.typ": data

#let (width, height) = data.size
#let at(x, y, body) = place(center + horizon, dx: x * 1mm, dy: y * 1mm, body)
#let bar(across, down) = rect(width: across * 1mm, height: down * 1mm, fill: black)
#let advice(words) = [#text(20pt, weight: "bold", data.title) #parbreak() #words]
#let reach = 10

#set document(title: data.title, date: none)
#set text(font: data.typefaces.body.families, lang: data.language, size: 12pt)
#set page(width: width * 1mm, height: height * 1mm, margin: 25mm)

#advice(data.front)
#at(0, 0, bar(70, 0.3))
#at(0, 0, bar(0.3, 70))
#at(0, 70, bar(100, 1.5))
#at(0, 75, "100 mm")

#pagebreak()
#advice(data.back)
#for half in range(-2 * reach, 2 * reach + 1) {
  let length = if calc.rem(half, 10) == 0 { 5 } else if calc.even(half) { 3 } else { 1.5 }
  at(half / 2, -20 + length / 2, bar(0.1, length))
  at(-20 + length / 2, half / 2, bar(length, 0.1))
  if calc.rem(half, 4) == 0 {
    let number = text(4.5pt, str(calc.quo(half, 2)))
    at(half / 2, -21.5, number)
    at(-22, half / 2, number)
  }
}
#at(0, -26, "→")
#at(-27, 0, "↓")
#at(..data.offset, circle(radius: 2mm, stroke: 0.4pt))
#at(..data.offset, circle(radius: 0.25mm, fill: black))
