// Starship: a technical manual. Cut corners, graduated edges, hazard stripes and signal orange.

/// The colours, fonts and sizes, which templates get as `theme`.
#let values = (
  style: "modern",
  ink: rgb("#111820"),
  muted: rgb("#4d5b68"),
  accent: rgb("#14405c"),
  trim: rgb("#e8600f"),
  tint: rgb("#e8eef2"),
  line: rgb("#a3b3bf"),
  paper: white,
  body: "Source Sans 3",
  heading: "Chakra Petch",
  label: "Source Sans 3",
  size: 10pt,
  label-scale: 0.95,
  radius: 0mm,
  justify: false,
  map: (
    land: rgb("#e8eef2"),
    water: rgb("#86b6d6"),
    wood: rgb("#7fb0b0"),
    rock: rgb("#8c9fae"),
    graticule: true,
  ),
)

/// `count` slanted bars, in a box that just holds them.
#let hazard(count, height, color) = {
  import "../parts/art/drawing.typ": trace
  let bar(x) = ((x + 0.6, 0), (x + 1.1, 0), (x + 0.5, 1), (x, 1))
  box(width: (count + 0.1) * height, height: height, trace(
    height,
    ..range(count).map(bar),
    fill: color,
  ))
}

/// A sight: a ring, four ticks and a centre.
#let reticle(side, color, centre) = {
  import "../parts/art/drawing.typ": disc, polar, stroke-from
  let half = side / 2
  box(width: side, height: side, {
    disc(half, half, 0.36 * side, stroke: 0.05 * side + color)
    for turn in range(4) {
      let (from, to) = (0.22, 0.5).map(reach => polar(half, half, reach * side, turn * 90deg))
      stroke-from(from, to, 0.05 * side + color)
    }
    disc(half, half, 0.1 * side, fill: centre)
  })
}

/// The hooks that `parts/design.typ` describes.
#let pages() = {
  import "../parts/art/drawing.typ": (
    area, around, box-title, chamfered, heading-block, lettered, minor-heading, on-page, paper,
    run-out, slab, stroke-from, trace,
  )
  import "../parts/theme.typ": hairline, theme
  // These imports cannot stand at the top, because the parts import this file for its values.

  // Cuts a corner off the box that it is placed in, which has this `inset`.
  let cut(corner, side, x, y) = {
    let (across, down) = (
      if corner.x == left { -1 } else { 1 },
      if corner.y == top { -1 } else { 1 },
    )
    let points = ((0pt, 0pt), (-across * side, 0pt), (0pt, -down * side))
    place(corner, dx: across * (x + 0.2mm), dy: down * (y + 0.2mm), box(
      width: 0pt,
      height: 0pt,
      area(
        points,
        fill: paper,
      ),
    ))
  }
  let plate(points, body, fill: theme.accent, x: 1.8mm, y: 1.3mm) = box(
    fill: fill,
    inset: (x: x, y: y),
    {
      lettered(points, fill: white, body)
      cut(bottom + right, 1.9mm, x, y)
    },
  )
  let bar(above, below, points, y, body) = heading-block(
    above,
    below,
    fill: theme.accent,
    inset: (left: 3mm, right: 17mm, y: y),
    {
      lettered(points, fill: white, body)
      place(right + horizon, dx: 14mm, hazard(4, 2.8mm, theme.trim))
      cut(top + left, 2.4mm, 3mm, y)
    },
  )
  let outer(number, body) = align(if calc.odd(number) { right } else { left }, body)
  (
    heading: (level, body) => if level == 1 { bar(6mm, 3mm, 14, 1.9mm, body) } else if level == 2 {
      heading-block(5mm, 2.4mm)[#hazard(2, 2.8mm, theme.trim) #lettered(12.5, body)]
    } else { minor-heading(level, body) },
    opener: title => {
      bar(8mm, 1.2mm, 24, 4.6mm, title)
      heading-block(0mm, 5mm, height: 2mm, {
        stroke-from((0%, 0.8mm), (100%, 0.8mm), (
          paint: theme.accent,
          thickness: 1.6mm,
          dash: (0.4pt, 2mm),
        ))
        slab(0pt, 0pt, 24mm, 1.6mm, fill: theme.trim)
      })
    },
    place-head: (key, title, note) => heading-block(6mm, 3mm, grid(
      columns: (auto, 1fr, auto),
      column-gutter: (2.4mm, 0mm),
      align: horizon,
      plate(13, fill: theme.ink, x: 2.2mm, key),
      [#lettered(13.5, fill: theme.ink, title) #note #run-out(
          baseline: -1.6mm,
          0.6pt + theme.accent,
        )],
      circle(radius: 0.8mm, stroke: 0.6pt + theme.accent),
    )),
    item-title: body => lettered(12, body),
    initial: (letter, side) => box(width: side, height: side, {
      area(chamfered(0.2 * side, width: side, height: side), fill: theme.trim)
      around(side / 2, side / 2, lettered(12, size: 0.8 * side, fill: white, letter))
    }),
    read-aloud: (label, body) => block(
      width: 100%,
      fill: theme.tint,
      inset: (x: 3mm, top: 2.6mm, bottom: 3mm),
      stroke: (left: 2pt + theme.trim),
      {
        if label != none {
          // A voice on an oscilloscope.
          let wave = box(width: 7mm, height: 2.2mm, for (step, reach) in (
            2,
            5,
            9,
            4,
            10,
            6,
            3,
            7,
            2,
          ).enumerate() {
            slab(
              step * 0.8mm,
              (10 - reach) * 0.13mm - 0.2mm,
              0.4mm,
              reach * 0.26mm,
              fill: theme.trim,
            )
          })
          box-title(
            width: 100%,
            lettered(9, label) + h(1.6mm) + wave + cut(top + right, 3.4mm, 3mm, 2.6mm),
          )
        }
        body
      },
    ),
    aside: (title, body) => block(width: 100%, inset: 2.8mm, stroke: 0.8pt + theme.ink, {
      if title != none {
        box-title(width: 100%, below: 0.8em, inset: (right: 11mm), {
          place(top + right, dx: 11mm, hazard(4, 2.4mm, theme.trim))
          lettered(11, fill: theme.ink, title)
        })
      }
      body
    }),
    panel: (title, body) => block(width: 100%, spacing: 3mm, inset: 2.8mm, stroke: hairline, {
      box-title(width: 100%, below: 0.8em, {
        for side in (100%, -100%) {
          place(top, dy: -2.8mm, scale(x: side, box(width: 100%, trace(
            1mm,
            ((-2.8, 3), (-2.8, 0), (0.2, 0)),
            stroke: 1.3pt + theme.accent,
          ))))
        }
        title
      })
      body
    }),
    table: (
      head: theme.accent,
      stripe: theme.tint,
      edge: 1pt + theme.accent,
      under-head: 1.2pt + theme.trim,
      row: none,
      column: 0.4pt + theme.line,
      heading: body => text(weight: "bold", fill: white, body),
    ),
    rule: (width: 40mm) => box(width: width, height: 3mm, {
      for side in (left, right) {
        place(side + horizon, line(length: 50% - 6mm, stroke: 0.6pt + theme.accent))
      }
      place(center + horizon, hazard(4, 2mm, theme.trim))
    }),
    device: side => reticle(side, theme.accent, theme.trim),
    folio: number => outer(number, plate(10, x: 2.6mm, str(number))),
    running-head: (number, words) => outer(number, lettered(9, fill: theme.muted, words)),
    background: (width, height, bleed, is-right) => on-page(width, height, is-right, {
      let (wide, high, past) = (width.mm(), height.mm(), bleed.mm())
      let edge = (
        (wide + past, -past),
        (wide - 46, -past),
        (wide - 46, 2),
        (wide - 42, 6),
        (wide - 11, 6),
      )
      trace(
        1mm,
        edge + ((wide - 6, 11), (wide - 6, 62), (wide - 2, 66), (wide + past, 66)),
        fill: theme.accent,
      )
      let signal = (
        (wide - 6, 64),
        (wide - 2, 68),
        (wide + past, 68),
        (wide + past, 80),
        (wide - 2, 80),
      )
      trace(1mm, signal + ((wide - 6, 76),), fill: theme.trim)
      let scale(step, reach) = stroke-from(
        (width - 6mm - reach / 2, 85mm),
        (width - 6mm - reach / 2, height - 14mm),
        (
          paint: theme.line,
          thickness: reach,
          dash: (0.15mm, step - 0.15mm),
        ),
      )
      scale(2mm, 1.2mm) + scale(10mm, 2.6mm)
      trace(
        1mm,
        ((-past, 6), (wide - 48, 6)),
        ((wide - 6, 82), (wide - 6, high - 11), (wide - 11, high - 6), (-past, high - 6)),
        stroke: hairline,
      )
    }),
  )
}

/// A graduated dial with something at its heart.
#let dial(x, y, radius, line, signal, heart) = {
  import "../parts/art/drawing.typ": around, disc, pick
  let round = 2 * calc.pi * radius
  let ring(reach, thickness, paint, ..dash) = disc(x, y, reach * radius, stroke: (
    paint: paint,
    thickness: thickness * radius,
    dash: if dash.pos().len() > 0 { dash.pos().map(share => share * reach * round) },
  ))
  (
    ring(1, 0.008, line)
      + ring(1.05, 0.05, line, 1 / 1200, 9 / 1200)
      + ring(1.075, 0.1, line, 1 / 600, 49 / 600)
  )
  ring(1.2, 0.055, signal, ..pick(
    ((0.2, 0.13, 0.05, 0.62), (0.08, 0.3, 0.27, 0.35), (0.14, 0.36)),
    4,
  ))
  ring(1.2, 0.005, line)
  around(x, y, heart)
}

/// The colours of the story's cover, and of the backs of its cards.
#let livery() = {
  import "../parts/art/drawing.typ": blend, pick
  import "../parts/theme.typ": look, theme
  let schemes = (
    ("#0a1c2b", "#ff7a1f"),
    ("#101418", "#ffc629"),
    ("#08262a", "#3fe0c0"),
    ("#1a1430", "#ff5c7a"),
  )
  let (hull, signal) = if "accent" in look.colors { (theme.accent.darken(50%), theme.trim) } else {
    pick(schemes, 3).map(rgb)
  }
  (hull, signal, ..(10%, 55%, 88%).map(share => blend(hull, rgb("#cfeaff"), share)))
}

/// The cover that `parts/covers.typ` describes.
#let cover() = {
  import "../parts/art/drawing.typ": (
    at, blend, chances, disc, flood, heading-fonts, lettered, slab, story, stroke-from, trace,
  )
  import "../parts/icons.typ": draw-icon

  let (hull, signal, faint, line, pale) = livery()
  let plating(width, height) = {
    let (unit, high) = (width / 100, 100 * (height / width))
    flood(width, height, hull)
    let across = range(-10, int(high) + 10, step: 5).map(y => ((-10, y), (110, y)))
    let down = range(-10, 111, step: 5).map(x => ((x, -10), (x, high + 10)))
    trace(unit, ..across, ..down, stroke: 0.4pt + faint)
    let corners = (
      (10, 5),
      (95, 5),
      (95, high - 10),
      (90, high - 5),
      (5, high - 5),
      (5, 10),
      (10, 5),
    )
    trace(unit, corners, stroke: 0.2 * unit + line)
    trace(unit, ((62, 5), (95, 5), (95, 7.4), (64.4, 7.4)), fill: signal)
    at(8 * unit, 0.85 * height, hazard(37, 2.26 * unit, signal))
  }
  let front(width, height) = {
    let (unit, x, y, radius) = (
      width / 100,
      width / 2,
      0.61 * height,
      calc.min(0.27 * width, 0.175 * height),
    )
    plating(width, height)
    stroke-from((5 * unit, y), (95 * unit, y), (paint: line, thickness: 0.5pt, dash: "dash-dotted"))
    disc(x, y, radius, fill: faint)
    dial(x, y, radius, line, signal, if story.emblem == none {
      reticle(1.5 * radius, pale, signal)
    } else {
      draw-icon(
        story.emblem,
        1.32 * radius,
        fill: pale,
        halo: 1.4 * unit + blend(faint, signal, 45%),
      )
    })
    for (row, level) in chances(story.seed, 12).enumerate() {
      let (side, y) = (calc.rem(row, 2), y + (calc.quo(row, 2) * 1.8 + 19) * unit)
      let wide = (2 + 8 * level) * unit
      slab(if side == 0 { 8 * unit } else { 92 * unit - wide }, y, wide, 0.8 * unit, fill: line)
    }
  }
  (
    front: front,
    back: plating,
    ground: hull,
    head: (0.1, 0.08, 0.8, 0.28),
    foot: (0.1, 0.875, 0.8, 0.063),
    face: (fonts: heading-fonts, cap: 0.7, gap: 0.26, most: 0.18, style: text.with(fill: white)),
    align: left,
    note: (points, body) => lettered(0.92 * points, fill: blend(signal, white, 25%), body),
    foot-ink: pale,
    spine-ink: white,
    plate: block.with(fill: hull, stroke: (left: 2.4mm + signal, rest: 0.6pt + line)),
    sheet: block.with(fill: white, stroke: (top: 2.4mm + signal)),
  )
}

/// The cards and tokens that `parts/faces.typ` describes.
#let cards() = {
  import "../parts/art/drawing.typ": (
    area, at, blend, chamfered, emblem-or, flood, lettered, slab, tint, trace, two-way,
  )
  import "../parts/theme.typ": theme

  let (hull, signal, faint, line, pale) = livery()
  let ruled(width, height, stroke) = trace(
    1mm,
    ..range(0, int(height.mm()) + 1, step: 3).map(y => ((0, y), (width.mm(), y))),
    ..range(0, int(width.mm()) + 1, step: 3).map(x => ((x, 0), (x, height.mm()))),
    stroke: stroke,
  )
  (
    colors: (theme.accent, ..("#0d5a4e", "#3b3480", "#7d1a26", "#59470d").map(rgb)),
    ground: color => auto,
    frame: (width, height, color) => area(
      chamfered(1.8mm, width: width, height: height),
      stroke: 1pt + color,
    ),
    band: (width, height, color) => {
      let (start, end) = (-0.1mm, width + 0.1mm)
      area(
        ((1.7mm, start), (end, start), (end, height), (start, height), (start, 1.7mm)),
        fill: color,
      )
      slab(0pt, height - 0.7mm, width, 0.7mm, fill: theme.trim)
    },
    band-ink: color => white,
    title: (points, body, fill) => lettered(0.96 * points, fill: fill, body),
    seal: (side, color) => area(chamfered(0.22 * side, width: side, height: side), fill: white),
    seal-ink: color => color,
    window: (width, height, color) => {
      let radius = 0.5 * calc.min(0.8 * width, height)
      ruled(width, height, 0.3pt + blend(color, white, 85%))
      dial(width / 2, height / 2, radius, blend(color, white, 45%), theme.trim, none)
    },
    icon-ink: color => color,
    task: color => (fill: tint, stroke: (left: 2pt + theme.trim)),
    back: (width, height, safe) => {
      let (wide, high) = (width - 2 * safe, height - 2 * safe)
      let sign = emblem-or((side, fill) => reticle(side, fill, signal))
      flood(width, height, hull)
      at(safe, safe, box(width: wide, height: high, {
        ruled(wide, high, 0.3pt + faint)
        area(chamfered(3mm, width: wide, height: high), stroke: 0.6pt + line)
        for side in (left, right) {
          place(side + horizon, pad(x: 2mm, hazard(6, 0.04 * wide, signal)))
        }
      }))
      two-way(width, height, radius => dial(0pt, 0pt, 0.9 * radius, line, signal, sign(
        1.2 * radius,
        pale,
      )))
    },
    back-seal: (fill: signal, ink: hull),
  )
}
