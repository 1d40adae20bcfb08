// A row of hit points for each creature of each fight.

#import "../theme.typ": is-large, sans, say, size, theme
#import "trackers.typ": boxes-in-fives, counted-track

/// A creature with more points than this has them written down, and not crossed off.
#let most-boxes = 100
/// A greater crowd has one track for all, since nobody keeps so many rows.
#let most-rows = 20
/// The rows for a number that is rolled. It seldom comes up at its highest.
#let most-rolled-rows = 8

#let side = if is-large { 6mm } else { 3.3mm }

/// Boxes to write one total after another in.
#let running-total = box(baseline: 25%, grid(
  columns: (2.6 * side,) * 5,
  rows: 1.7 * side,
  stroke: 0.5pt + theme.ink,
))

/// One creature's points, after its number among its kind.
#let row(points, number) = {
  let track = if points == none or points > most-boxes { running-total } else {
    boxes-in-fives(points, side)
  }
  let lead = box(width: 1.4 * side, align(right, text(size: size(8), fill: theme.muted, number)))
  box(grid(columns: 2, column-gutter: 1.2mm, align: (top + right, left), move(dy: 0.6mm, lead), track))
}

#let rows(foe) = {
  let count = if foe.dice == "" { foe.count } else { calc.min(foe.count, most-rolled-rows) }
  if count > most-rows { return counted-track(count, count) }
  let points(index) = foe.points.at(index, default: foe.points.last(default: none))
  let each = range(count).map(index => row(points(index), if count > 1 { str(index + 1) }))
  par(leading: 1.8mm, justify: false, each.join(h(3mm, weak: true) + [ ]))
}

#let described(foe) = {
  let how-many = if foe.dice != "" [#foe.dice × ] else if foe.count > 1 [#foe.count × ]
  set par(justify: false, leading: 0.4em)
  [#how-many*#foe.name* #box(text(size: size(8.5), fill: theme.muted, foe.health))]
}

/// One fight under the name of its place.
#let fight(fight) = sans({
  let title = if fight.title == "" { say("any_place") } else { fight.title }
  block(above: 1.1em, below: 0.6em, sticky: true, text(
    weight: "bold",
    fill: theme.accent,
  )[#if fight.key not in ("", title) [#fight.key. ]#title])
  for foe in fight.foes {
    block(spacing: 2.6mm, breakable: foe.count > 8, grid(
      columns: (1fr, 3.9fr),
      column-gutter: 2mm,
      text(size: size(9.5), described(foe)), rows(foe),
    ))
  }
})

/// Rows for whoever has no stat block, such as the guards that the party picks a fight with.
#let spare-rows = block(above: 1.3em, breakable: false, for _ in range(2) {
  let name = box(width: 100%, height: 1.7 * side, stroke: (bottom: 0.5pt + theme.muted))
  let rows = (row(none, none),) * if is-large { 1 } else { 2 }
  block(spacing: 2.6mm, grid(columns: (1fr, 3.9fr), column-gutter: 2mm, name, rows.join(h(3mm))))
})
