// The pages of a book, two to a side of paper, in the order that booklet.py gives.

#let data = json(sys.inputs.at("data", default: "data.json"))
#let (width, height) = data.paper

#set document(title: data.title, date: none)
#set page(width: width * 1mm, height: height * 1mm, margin: 0pt)
#for side in data.sides {
  page(grid(columns: (1fr, 1fr), ..side.map(number => if number != none {
    image(data.book, page: number, width: 100%, height: 100%, fit: "contain")
  } else { [] })))
}
