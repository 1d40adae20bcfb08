// players/tokens.pdf: one token for each unit of each resource, in squares that cut with straight lines.

#import "parts/page.typ": *

#let data = json("/data.json")
#let room = geometry(data.page, margin: sheet-margin)
#show: setup.with(data.title, data.authors, room, kind: "tokens")

#let count = data.trackers.map(tracker => tracker.max).sum()
#let across = if is-large or count <= 9 { 3 } else if count <= 20 { 4 } else { 5 }
#let side = calc.min(room.width / across, 56mm)

#let token(index, tracker) = box(width: side, height: side, {
  let centred = place.with(center + horizon)
  let (shade, radius) = (calc.odd(index), side / 2 - 2.5mm)
  centred(circle(radius: radius, fill: theme.tint, stroke: 1.4pt + if shade { theme.accent } else { theme.trim }))
  centred(circle(radius: radius - 1.4mm, stroke: (paint: theme.trim, thickness: 0.5pt, dash: if shade { "dotted" })))
  let is-long = tracker.label.clusters().len() > 28
  centred(dy: -0.19 * side, emblem(index, side * if is-long { 0.18 } else { 0.28 }, color: if shade {
    theme.trim
  } else { theme.accent }))
  centred(dy: 0.14 * side, box(width: 0.66 * side, align(center, par(leading: 0.35em, sans(
    weight: "bold",
    hyphenate: true,
    size: size(if is-long or across == 5 { 8.5 } else { 12 }),
    tracker.label,
  )))))
})

#masthead(data.title, say("tokens"))
#align(center, grid(
  columns: across,
  stroke: 0.25pt + luma(45%),
  ..data.trackers.enumerate().map(((index, tracker)) => (token(index, tracker),) * tracker.max).flatten(),
))
#block(above: 4mm, width: 100%, align(center, sans(size: size(8))[#box(width: 50mm, height: 2mm, stroke: (
    bottom: 0.4pt,
    x: 0.4pt,
  )) #say("cut_help")]))
