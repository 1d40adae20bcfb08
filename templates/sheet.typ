// What is drawn over a sheet of cards: cut guides, the fold, and a ruler to check the scale by.

#import "parts/layout/page.typ": geometry, setup
#import "parts/theme.typ": sans, say, size

#let data = json("/data.json")
#let (width, height) = (data.width * 1mm, data.height * 1mm)
#let (card-width, card-height) = (data.card_width * 1mm, data.card_height * 1mm)
#let (left-edge, top-edge) = (
  (width - data.columns * card-width) / 2,
  (height - data.rows * card-height) / 2,
)

#show: setup.with(data.title, data.authors, geometry(data.page, margin: (x: 0mm, y: 0mm)))
#set page(fill: none)

// Guides run the whole way across, so that each survives whichever cut comes first.
/// The stroke of a line to cut or to fold along.
#let guide(is-fold) = if is-fold { (paint: black, thickness: 0.5pt, dash: "dashed") } else {
  0.25pt + luma(45%)
}
#for column in range(data.columns + 1) {
  place(dx: left-edge + column * card-width, line(angle: 90deg, length: height, stroke: guide(
    data.fold == "vertical" and 2 * column == data.columns,
  )))
}
#for row in range(data.rows + 1) {
  place(dy: top-edge + row * card-height, line(length: width, stroke: guide(
    data.fold == "horizontal" and 2 * row == data.rows,
  )))
}

#let ruler = box(fill: white, sans(size: size(8), fill: luma(25%), {
  box(width: 50mm, height: 2mm, stroke: (bottom: 0.4pt), for step in range(11) {
    place(bottom, dx: step * 5mm, line(
      angle: 90deg,
      length: if calc.even(step) { 2mm } else { 1mm },
      stroke: 0.4pt,
    ))
  })
  [ #h(1mm) #say("cut_help")]
  if (
    data.fold != none
  ) [ #h(2mm) #say("fold"): #box(baseline: -0.25em, line(length: 8mm, stroke: guide(true)))]
}))

// The ruler goes in the wider margin, close to the cards, where a printer can still reach.
#if top-edge >= left-edge {
  place(top + center, dy: height - top-edge + 1.4mm, ruler)
} else {
  place(center + horizon, dx: left-edge - width / 2 - 0.8mm - size(8) / 3, rotate(-90deg, box(
    width: height,
    align(
      center,
      ruler,
    ),
  )))
}

// gmpress draws this second page between the two faces of a card that is folded, and not cut.
#if data.fold == none and data.turn == none {
  let side = size(8) + 2mm
  page(width: side, height: card-height, {
    place(center + horizon, box(width: 1mm, height: card-height - 0.4mm, fill: white))
    place(center, line(angle: 90deg, length: card-height, stroke: guide(true)))
    let word = box(fill: white, inset: (x: 1.5mm, y: 0.6mm), sans(size: size(8), say("fold")))
    place(center + horizon, rotate(-90deg, box(width: card-height, align(center, word))))
  })
}
