// players/pregens.pdf: a page for each ready-made character, with room to write.

#import "parts/art/ornaments.typ": border, divider
#import "parts/layout/page.typ": display, geometry, gutter, setup, topic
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

/// An oval frame round a faint head and shoulders, to draw over.
#let portrait = pdf.artifact(box(width: 36mm, height: 45mm, {
  let faint = (paint: theme.line, thickness: 0.6pt, dash: "dotted")
  place(ellipse(width: 100%, height: 100%, stroke: 1.4pt + theme.accent))
  place(center + horizon, ellipse(width: 33mm, height: 42mm, stroke: 0.5pt + theme.trim))
  place(center, dy: 9mm, ellipse(width: 14mm, height: 18mm, stroke: faint))
  place(curve(stroke: faint, curve.move((7mm, 37mm)), curve.cubic(
    (10mm, 27mm),
    (26mm, 27mm),
    (29mm, 37mm),
  )))
}))

/// What is left of the page: numbered lines for gear, beside plain ones for notes.
#let room-to-write = block(width: 100%, height: 1fr, above: 0mm, layout(spare => if spare.height
  > 30mm {
  let pitch = if is-large { 11mm } else { 8mm }
  let rule = (bottom: (paint: theme.line, thickness: 0.5pt, dash: "dotted"))
  let row(lead) = block(
    width: 100%,
    height: pitch,
    spacing: 0pt,
    inset: (bottom: 1.2mm),
    stroke: rule,
    align(
      bottom,
      lead,
    ),
  )
  let count = int((spare.height - 20mm) / pitch)
  let number(index) = sans(size: size(9), fill: theme.muted, str(index + 1))
  v(8mm)
  grid(
    columns: (2fr, 3fr),
    column-gutter: gutter,
    topic(say("gear")) + range(count).map(number).map(row).join(),
    topic(say("notes")) + ((none,) * count).map(row).join(),
  )
}))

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
  let name = display(26, pregen.name) + block(above: 5mm, below: 9mm, divider(width: 70mm)) + player
  block(below: 8mm, grid(
    columns: (auto, 1fr),
    column-gutter: 9mm,
    align: horizon,
    portrait, name,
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
  inline(pregen.text)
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
