// For each text box: the largest type that fits, the height left over, and any line that is too wide.

#import "inline.typ": data
#import "text-box.typ": card-text, contents, words

#let step = 0.25

// A paragraph measures narrower than its room unless a word of it sticks out.
#let too-wide(box, size) = box.wide.position(each => {
  measure(words(each.line, size, box.least), width: each.room * 1mm).width > each.room * 1mm - 0.001pt
})

#let try(box, size) = (
  size: size,
  wide: too-wide(box, size),
  spare: calc.round(box.height - measure(contents(box, size)).height.mm(), digits: 2),
)

#let fits(tried) = tried.wide == none and tried.spare >= 0

// Words grow by whole points, so that a deck has few sizes. A picture keeps a share of the box, and
// an emblem that only fills the room keeps a smaller one.
#let (picture-share, filler-share) = (0.56, 0.3)

#let grown(box, first) = {
  let figures = box.blocks.filter(node => node.type == "figure")
  let given = figures.map(node => node.height).sum(default: 0)
  let share = box.height * if figures.any(node => "emblem" not in node) { picture-share } else { filler-share }
  let kept = calc.max(0, calc.min(figures.map(node => node.most).sum(default: 0), share) - given)
  let used = calc.max(1, box.height - first.spare - given)
  let likely = box.size * calc.pow(calc.max(1, (box.height - given - kept) / used), 0.6)
  for points in range(calc.floor(calc.min(box.most, likely) - box.size), 0, step: -1) {
    let tried = try(box, box.size + points)
    if tried.wide == none and tried.spare >= kept { return tried }
  }
  first
}

#let fit(box) = {
  let best = try(box, box.size)
  if fits(best) { return if box.most > box.size { grown(box, best) } else { best } }
  let (low, high) = (0, calc.ceil((box.size - box.least) / step))
  best = none
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    let tried = try(box, box.least + middle * step)
    if fits(tried) { (low, best) = (middle, tried) } else { high = middle }
  }
  if best == none { try(box, box.least) } else { best }
}

#let boxes = data.boxes
#show: card-text
#context [#metadata(boxes.map(fit))<answer>]
