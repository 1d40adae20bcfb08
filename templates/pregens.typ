// players/pregens.pdf: a page for each ready-made character, to play from.

#import "parts/art/drawing.typ": run-out
#import "parts/art/ornaments.typ": border
#import "parts/design.typ"
#import "parts/layout/page.typ": display, geometry, setup
#import "parts/rich.typ": inline
#import "parts/theme.typ": caption, hairline, is-large, is-modern, sans, say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page, margin: (x: 22mm, y: 22mm))
#show: setup.with(data.title, data.authors, room, kind: "pregens")
#set page(background: border(room.page.width, room.page.height, 10mm, corner: 5mm))
#set text(size: size(12))

#let frame = (stroke: 0.9pt + theme.accent, radius: theme.radius)

/// The title of a part of the sheet.
#let titled(key) = block(below: 2.6mm, par[#display(15, say(key)) #run-out(1.6pt + theme.trim)])

/// A score, over a strip in which to pencil its changes.
#let score((name, value)) = block(
  width: 100%,
  ..frame,
  clip: true,
  {
    set align(center)
    set block(spacing: 0pt)
    let head = design.table.head
    block(width: 100%, inset: 1.8mm, fill: head, text(size: size(10), (design.table.heading)(name)))
    block(width: 100%, inset: (y: 3.2mm), sans(
      weight: "bold",
      size: size(if value.len() > 4 { 14 } else { 22 }),
      value,
    ))
    block(width: 100%, height: 7mm, fill: theme.tint)
  },
)

/// A numbered box for each point of something that is spent, as high as the character's score.
#let track((name, count)) = {
  let side = if is-large { 11mm } else if count > 20 { 7mm } else { 9.5mm }
  let cell(value) = box(inset: 0.6mm, box(
    width: side,
    height: side,
    stroke: 0.8pt + theme.accent,
    radius: if is-modern { 0mm } else { 50% },
    align(center + horizon, sans(size: size(9), fill: theme.muted, str(value))),
  ))
  block(spacing: 5mm, grid(
    columns: (auto, 1fr),
    column-gutter: 4mm,
    align: horizon,
    box(width: 1.9 * size(12) + 14mm, display(15)[#name #count]),
    par(leading: 0pt, range(1, count + 1).map(cell).join()),
  ))
}

/// What is left of the page: slots for gear, and beside them lines for notes.
#let gear-and-notes(spare) = {
  let side = if is-large { 34mm } else { 30mm }
  let rows = calc.min(4, int((spare.height - 18mm) / side))
  if rows < 1 { return }
  let high = calc.min(1.4 * side, (spare.height - 18mm) / rows)
  let slot(index) = box(width: 100%, height: high - 2mm, ..frame, inset: 1.8mm, display(
    12,
    fill: theme.trim,
    str(index + 1),
  ))
  let slots = grid(columns: (1fr,) * 3, gutter: 2mm, ..range(3 * rows).map(slot))
  let lines = box(width: 100%, height: rows * high - 2mm, ..frame, inset: (x: 3mm), {
    for row in range(1, int((rows * high - 5mm) / 8mm) + 1) {
      place(top, dy: row * 8mm, line(length: 100%, stroke: hairline))
    }
  })
  v(4mm)
  grid(columns: (3fr, 2fr), gutter: 5mm, titled("gear") + slots, titled("notes") + lines)
}
#let room-to-write = block(width: 100%, height: 1fr, above: 0mm, layout(spare => block(
  height: spare.height,
  gear-and-notes(spare),
)))

#let score-grid(scores) = if scores.len() > 0 {
  // A box clips what it has no room for, so only abbreviations stand eight abreast.
  let are-brief = scores.flatten().all(words => words.len() <= 4)
  let rows = calc.ceil(scores.len() / if is-large { 4 } else if are-brief { 8 } else { 6 })
  let across = calc.max(4, calc.ceil(scores.len() / rows))
  block(above: 4mm, below: 5mm, grid(columns: (1fr,) * across, gutter: 2mm, ..scores.map(score)))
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
  let names = block(below: 6mm, display(26, pregen.name)) + block(width: 80mm, player)
  block(below: 7mm, grid(
    columns: (auto, 1fr),
    column-gutter: 5mm,
    align: horizon,
    design.emblem(22mm), names,
  ))
  // The stats keep their order, so only short ones that follow one another share a grid.
  let scores = ()
  // A track shows its own score, so one that ends the stats needs no box as well.
  let stats = pregen.stats
  let tracked = pregen.tracks.map(((name, count)) => (name, str(count)))
  while stats != () and stats.last() in tracked { _ = stats.pop() }
  for stat in stats {
    if is-score(stat) { scores.push(stat) } else {
      score-grid(scores)
      scores = ()
      par[#caption(stat.first())#h(0.4em) #stat.last()]
    }
  }
  score-grid(scores)
  pregen.tracks.map(track).join()
  block(above: 6mm, below: 3mm, inline(pregen.text))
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
