// players/pregens.pdf: a page for each ready-made character, to play from.

#import "parts/art/ornaments.typ": border
#import "parts/layout/page.typ": display, geometry, note-lines, setup, topic
#import "parts/rich.typ": inline
#import "parts/theme.typ": caption, hairline, is-large, sans, say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page, margin: (x: 22mm, y: 22mm))
#show: setup.with(data.title, data.authors, room, kind: "pregens")
#set page(background: border(room.page.width, room.page.height, 10mm, corner: 5mm))
#set text(size: size(12))

/// A score, over a strip in which to pencil its changes.
#let score((name, value)) = block(
  width: 100%,
  stroke: 0.8pt + theme.accent,
  radius: theme.radius,
  clip: true,
  {
    set align(center)
    set block(spacing: 0pt)
    block(width: 100%, inset: 1.8mm, fill: theme.tint, text(size: size(10), caption(name)))
    block(width: 100%, inset: (y: 3.2mm), sans(
      weight: "bold",
      size: size(if value.len() > 4 { 14 } else { 22 }),
      value,
    ))
    block(width: 100%, height: 7mm, stroke: (top: hairline))
  },
)

/// A numbered box for each point of something that is spent, as high as the character's score.
#let track((name, count)) = {
  let side = if is-large { 11mm } else if count > 20 { 6.6mm } else { 8mm }
  let cell(value) = box(width: side, height: side, stroke: 0.6pt + theme.ink, align(
    center + horizon,
    sans(size: size(8.5), fill: theme.muted, str(value)),
  ))
  block(spacing: 4mm, grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    box(width: 1.9 * size(12) + 14mm, inset: (top: 2mm), caption(name)),
    par(leading: 0pt, range(1, count + 1).map(cell).join()),
  ))
}

/// What is left of the page: slots for gear, and under them lines for notes.
#let gear-and-notes(spare) = {
  let (side, across) = if is-large { (28mm, 3) } else { (23mm, 5) }
  let rows = calc.min(2, int((spare.height - 18mm) / side))
  if rows < 1 { return }
  let slot(index) = sans(size: size(9), fill: theme.muted, str(index + 1))
  v(4mm)
  topic(say("gear"))
  grid(
    columns: (1fr,) * across,
    rows: side,
    inset: 1.6mm,
    stroke: 0.7pt + theme.accent,
    ..range(rows * across).map(slot),
  )
  note-lines
}
#let room-to-write = block(width: 100%, height: 1fr, above: 0mm, layout(spare => block(
  height: spare.height,
  gear-and-notes(spare),
)))

#let score-grid(scores) = if scores.len() > 0 {
  let rows = calc.ceil(scores.len() / if is-large { 4 } else { 6 })
  let across = calc.max(4, calc.ceil(scores.len() / rows))
  block(above: 4mm, below: 5mm, grid(columns: (1fr,) * across, gutter: 3mm, ..scores.map(score)))
}

/// One character's page.
#let sheet(pregen) = {
  let is-score((name, value)) = value.len() <= 10 and name.len() <= 12
  let player = block(
    width: 100%,
    inset: (bottom: 1.5mm),
    stroke: (bottom: 0.5pt + theme.ink),
    caption(
      say("played_by"),
    ),
  )
  block(below: 6mm, grid(
    columns: (1fr, 48mm),
    column-gutter: 6mm,
    align: bottom,
    display(22, pregen.name), player,
  ))
  // The stats keep their order, so only short ones that follow one another share a grid.
  let scores = ()
  for stat in pregen.stats {
    if is-score(stat) { scores.push(stat) } else {
      score-grid(scores)
      scores = ()
      par[#caption(stat.first())#h(0.4em) #stat.last()]
    }
  }
  score-grid(scores)
  pregen.tracks.map(track).join()
  block(above: 6mm, inline(pregen.text))
  room-to-write
}

#for pregen in data.pregens {
  page(
    footer: align(center, sans(size: size(9), fill: theme.muted, {
      if data.title != "" [#data.title · ]
      say("revision", pregen.mark)
    })),
    footer-descent: 2mm,
    sheet(pregen),
  )
}
