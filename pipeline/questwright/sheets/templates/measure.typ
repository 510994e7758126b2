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

#let fit(box) = {
  let best = try(box, box.size)
  if fits(best) { return best }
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
