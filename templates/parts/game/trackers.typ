// Clocks, pips and boxes, large enough for a pencil.

#import "../art/ornaments.typ": icon, shape, tick
#import "../design.typ"
#import "../icons.typ": draw-icon
#import "../theme.typ": caption, is-large, is-plain, sans, say, size, theme

/// More steps than this are written as a number, and not drawn.
#let most-steps = 48
/// A supply has a pip for each unit, or a small box if it has more, or else a number.
#let (most-pips, most-boxes) = (24, 200)

/// A tracker's values in the order that play meets them.
#let steps(tracker) = if tracker.rises { range(tracker.min, tracker.max + 1) } else {
  range(tracker.max, tracker.min - 1, step: -1)
}

/// A box to write a value in, for a tracker that has too many steps to draw.
#let write-in(tracker) = {
  let (start, min, max, ..) = tracker
  let blank = box(
    width: 40mm,
    height: 9mm,
    baseline: 3mm,
    stroke: 0.8pt + theme.ink,
    radius: theme.radius,
  )
  sans[#say("start"): *#start* #h(1em) (#min – #max) #h(1em) #blank]
}

/// The icon of an event or a plan that is marked on a tracker.
#let mark-icon(mark) = icon(mark.kind, fill: if mark.kind == "event" { theme.accent } else {
  theme.ink
})

/// What the icons on a tracker mean.
#let legend(tracker) = if tracker.marks.len() > 0 {
  set par(justify: false)
  let words(mark) = if mark.kind == "plan" { [#say("last_start"): *#mark.title*] } else {
    [*#mark.title*#if mark.note != "" [ (#mark.note)]]
  }
  let cells = for mark in tracker.marks { (mark-icon(mark), strong(str(mark.value)), words(mark)) }
  block(above: 0.9em, sans(grid(
    columns: (auto, auto, 1fr),
    column-gutter: 0.5em,
    row-gutter: 0.55em,
    align: (left, right, left),
    ..cells,
  )))
}

/// A clock as a row of arrows, which point the way that it runs.
#let strip(tracker, width, height: 13mm) = if tracker.max - tracker.min > most-steps {
  write-in(tracker)
} else {
  let values = steps(tracker)
  let across = calc.ceil(
    values.len()
      / calc.ceil(values.len() / calc.floor(width / if is-large { 16mm } else { 11.5mm })),
  )
  let (tip, gap) = (2.6mm, 0.9mm)
  let step = calc.min((width - tip) / across, 30mm)
  let height = if is-large { 18mm } else { height }
  let end = step - gap
  for row in values.chunks(across) {
    block(width: width, height: height, spacing: 1.6mm, breakable: false, for (
      index,
      value,
    ) in row.enumerate() {
      let marks = tracker.marks.filter(mark => mark.value == value)
      let is-start = value == tracker.start
      let fill = if is-plain or marks.all(mark => mark.kind != "event") { white } else {
        theme.tint
      }
      place(top + left, dx: index * step, polygon(
        fill: fill,
        stroke: if is-start { 1.8pt + theme.accent } else { 0.7pt + theme.ink },
        (0mm, 0mm),
        (end, 0mm),
        (end + tip, height / 2),
        (end, height),
        (0mm, height),
        (tip, height / 2),
      ))
      place(top + left, dx: index * step + tip / 2, box(width: end, height: height, align(
        center + horizon,
        {
          set par(leading: 0.35em)
          sans(size: size(15), weight: "bold", str(value))
          if marks.len() > 0 [\ #(
            marks.dedup(key: mark => mark.kind).map(mark-icon).join(h(0.2em))
          )] else if (
            is-start and step > 14mm
          ) [\ #text(size: size(8.5), caption(say("start")))]
        },
      )))
    })
  }
}

/// A wheel of `count` segments. `inside` gives the content of each, and `shade` its fill.
#let wheel(side, count, inside, shade: _ => white, hub: none) = box(width: side, height: side, {
  let radius = side / 2
  let at(turns, reach) = (
    radius + reach * calc.sin(turns * 360deg),
    radius - reach * calc.cos(turns * 360deg),
  )
  let arc(index, reach) = range(13).map(step => at((index + step / 12) / count, reach))
  for index in range(count) {
    place(top + left, polygon(
      fill: shade(index),
      stroke: 0.7pt + theme.ink,
      ..arc(index, 0.94 * radius),
      ..arc(index, 0.3 * radius).rev(),
    ))
    let (x, y) = at((index + 0.5) / count, (if count > 8 { 0.72 } else { 0.62 }) * radius)
    place(center + horizon, dx: x - radius, dy: y - radius, inside(index))
  }
  place(circle(radius: radius, stroke: 1pt + theme.trim))
  place(top + center, dx: 0.02 * side, dy: -0.035 * side, shape("arrow", 0.08 * side))
  place(center + horizon, if hub == none { design.device(0.23 * side) } else { hub })
})

/// Small boxes to cross off, in groups that are counted at a glance.
#let boxes-in-fives(count, side) = {
  let group(count) = box(grid(columns: (side,) * count, rows: side, stroke: 0.5pt + theme.ink))
  let groups = range(count).chunks(5).map(five => group(five.len()))
  par(leading: 1mm, justify: false, text(size: 4pt, groups.join[#h(0.6mm) ]))
}

/// A box for each of many things, in tens that each end with their number. Those past `held` are
/// dashed.
#let counted-track(count, held) = {
  let side = if is-large { 7mm } else { 4.6mm }
  let cell(value) = grid.cell(stroke: if value <= held { 0.6pt + theme.ink } else {
    (paint: theme.ink, thickness: 0.4pt, dash: "dashed")
  })[]
  let ten(values) = box(grid(
    columns: (side,) * values.len() + (1.5 * side,),
    rows: side,
    align: horizon,
    ..values.map(cell),
    pad(left: 0.8mm, sans(size: size(8), fill: theme.muted, str(values.last()))),
  ))
  par(leading: 1.6mm, justify: false, range(1, count + 1).chunks(10).map(ten).join[ ])
}

/// One pip for each unit. Those that the party does not start with are dashed.
#let pips(tracker, side) = if (
  tracker.min == 0 and most-pips < tracker.max and tracker.max <= most-boxes
) {
  counted-track(tracker.max, tracker.start)
} else if tracker.max - tracker.min > most-steps { write-in(tracker) } else {
  let side = if is-large { calc.max(side, 10mm) } else { side }
  par(
    leading: 1.2mm,
    justify: false,
    range(if tracker.min == 0 { 1 } else { tracker.min }, tracker.max + 1)
      .map(value => {
        let is-held = value <= tracker.start
        let stroke = if is-held { 1.1pt + theme.accent } else {
          (paint: theme.ink, thickness: 0.6pt, dash: "dashed")
        }
        box(
          width: side,
          height: side,
          radius: side / 2,
          stroke: stroke,
          fill: if is-held { theme.tint },
          align(center + horizon, sans(
            size: size(calc.max(8.5, 0.3 * side.pt())),
            fill: theme.muted,
            str(value),
          )),
        )
      })
      .join(h(1.2mm)),
  )
}

/// A tracker's label as its heading.
#let tracker-name(tracker) = sans(weight: "bold", size: 1.08em, tracker.label)

/// A clock with its name and its legend.
#let clock(tracker, width, ..look) = block(above: 1.3em, breakable: tracker.marks.len() > 12, {
  let sign = if tracker.icon == none { icon("clock", fill: theme.trim) } else {
    box(height: 0pt, width: size(12), place(bottom, dy: 0.18em, draw-icon(
      tracker.icon,
      size(12),
      fill: theme.accent,
    )))
  }
  block(below: 0.7em, sticky: true)[#sign #tracker-name(tracker)]
  strip(tracker, width, ..look)
  legend(tracker)
})

/// The trackers that are of any of these kinds.
#let of-kind(trackers, ..kinds) = trackers.filter(tracker => tracker.kind in kinds.pos())

/// Each resource's name beside its pips.
#let resources(trackers, side) = grid(
  columns: (2fr, 3fr),
  column-gutter: 3mm,
  row-gutter: 2mm,
  align: horizon,
  ..of-kind(trackers, "resource")
    .map(tracker => (
      if of-kind(trackers, "resource").all(tracker => tracker.icon == none) {
        tracker-name(tracker)
      } else {
        let sign = draw-icon(tracker.icon, 0.85 * side, fill: theme.accent)
        grid(
          columns: (auto, 1fr),
          column-gutter: 2mm,
          sign, tracker-name(tracker),
        )
      },
      pips(tracker, side) + legend(tracker),
    ))
    .flatten(),
)

/// Things to tick, each a pair of whether it is ticked already and its text.
#let checklist(items, columns: 1, side: 1em, gap: 0.7em) = {
  set par(justify: false)
  sans(grid(columns: (auto, 1fr)
      * columns, column-gutter: 2mm, row-gutter: gap, align: horizon, ..items
      .map(((done, body)) => (tick(done: done, side: side), body))
      .flatten()))
}

/// A box to tick for each flag and each piece of knowledge.
#let flags(trackers, ..look) = checklist(
  of-kind(trackers, "flag", "knowledge").map(tracker => (
    tracker.start != 0,
    if tracker.icon != none {
      box(baseline: 20%, draw-icon(tracker.icon, size(11), fill: theme.accent)) + h(0.3em)
    }
      + tracker.label,
  )),
  ..look,
)

/// The session as a bar in proportion, with the minutes elapsed at each change.
#let agenda(parts) = if parts.len() > 0 {
  set par(justify: false)
  let total = calc.max(1, parts.last().from + parts.last().minutes)
  block(width: 100%, height: 1.7em, below: 0.9em, sticky: true, for (
    index,
    part,
  ) in parts.enumerate() {
    let fill = if is-plain { none } else if calc.even(index) { theme.accent } else {
      theme.trim.darken(12%)
    }
    let name = if part.minutes / total > 0.035 {
      sans(weight: "bold", fill: if is-plain { black } else { white }, numbering("A", index + 1))
    }
    place(dx: 100% * part.from / total, box(
      width: 100% * part.minutes / total,
      height: 100%,
      fill: fill,
      stroke: if is-plain { 0.6pt } else { 1pt + white },
      align(center + horizon, name),
    ))
  })
  sans(grid(columns: (auto, auto, 1fr, auto), column-gutter: 0.7em, row-gutter: 0.6em, align: (
      left,
      right,
      left,
      right,
    ), ..parts
      .enumerate()
      .map(((index, part)) => (
        text(weight: "bold", fill: theme.accent, numbering("A", index + 1)),
        strong[#part.from–#(part.from + part.minutes)],
        part.title,
        text(fill: theme.muted, say("minutes_count", part.minutes)),
      ))
      .flatten()))
}
