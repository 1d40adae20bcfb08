// Storybook: warm paper-white pages, Roman capitals and small gold stars.

/// The colours, fonts and sizes, which templates get as `theme`.
#let values = (
  style: "storybook",
  ink: rgb("#2b211b"),
  muted: rgb("#6d5d50"),
  accent: rgb("#86301f"),
  trim: rgb("#b98a35"),
  tint: rgb("#f8f0de"),
  line: rgb("#d5c4a1"),
  paper: white,
  body: "Alegreya",
  heading: "Cinzel",
  label: "Alegreya Sans",
  size: 10.5pt,
  // Alegreya Sans is small for its size, so other label fonts are scaled down to match.
  label-scale: 1.0,
  radius: 1.6mm,
  justify: true,
)

/// The hooks that `parts/design.typ` describes.
#let pages() = {
  import "../parts/art/drawing.typ": (
    around, box-title, heading-block, lettered, minor-heading, run-out, slab,
  )
  import "../parts/art/ornaments.typ": badge, divider, icon, rose, star
  import "../parts/theme.typ": caption, font, hairline, is-plain, sans, size, theme
  // These imports cannot stand at the top, because the parts import this file for its values.

  let item-title(body) = lettered(12.5, fonts: font("body"), body)
  (
    heading: (level, body) => if level == 1 {
      heading-block(7mm, 3.6mm, inset: (bottom: 2mm), {
        lettered(if is-plain { 16 } else { 14 }, body)
        place(bottom + left, dy: 2mm, polygon(
          fill: theme.trim,
          (0mm, 0mm),
          (100%, 0.25mm),
          (0mm, 0.5mm),
        ))
      })
    } else if level == 2 {
      heading-block(5mm, 2.4mm, lettered(13, fonts: font("body"), body))
    } else {
      minor-heading(level, body)
    },
    opener: title => heading-block(8mm, 5mm, align(center, {
      block(below: 3mm, lettered(22, title))
      divider(width: 60mm)
    })),
    place-head: (key, title, note) => heading-block(6mm, 3mm, grid(
      columns: (auto, 1fr),
      column-gutter: 2.2mm,
      align: horizon,
      text(size: size(13), badge(key)),
      [#lettered(if is-plain { 14 } else { 12.5 }, fill: theme.ink, title) #note #run-out(
          hairline,
        )],
    )),
    item-title: item-title,
    initial: (letter, side) => box(width: side, height: side, {
      slab(
        0pt,
        0pt,
        side,
        side,
        fill: theme.tint,
        stroke: 0.6pt + theme.trim,
        radius: theme.radius / 2,
      )
      around(side / 2, side / 2, lettered(12, size: 0.8 * side, letter))
    }),
    read-aloud: (label, body) => block(
      width: 100%,
      fill: theme.tint,
      inset: (x: 3mm, top: 2.6mm, bottom: 3mm),
      stroke: if is-plain { 0.6pt } else { (y: 0.8pt + theme.trim) },
      {
        if label != none {
          box-title(text(size: size(9), caption[#icon("speech", fill: theme.trim) #label]))
        }
        if is-plain { body } else { text(style: "italic", body) }
      },
    ),
    aside: (title, body) => block(
      width: 100%,
      inset: 2.8mm,
      radius: theme.radius,
      stroke: (top: 2pt + theme.accent, rest: hairline),
      if title != none {
        box-title(below: 0.7em, sans(weight: "bold", size: 1.08em, fill: theme.accent, title))
      }
        + body,
    ),
    panel: (title, body) => block(
      width: 100%,
      spacing: 3mm,
      inset: 2.8mm,
      radius: theme.radius,
      stroke: hairline,
      box-title(below: 0.8em, title) + body,
    ),
    table: (
      head: theme.accent,
      stripe: theme.tint,
      edge: 0.6pt + theme.accent,
      under-head: none,
      row: none,
      column: none,
      heading: body => text(weight: "bold", fill: white, body),
    ),
    rule: divider,
    device: rose,
    folio: number => {
      let dot = box(baseline: -0.1em, star(2.2mm, waist: 0.4))
      let figures = sans(size: size(10), weight: "bold", fill: theme.accent, str(number))
      align(center)[#dot #h(1.5mm) #figures #h(1.5mm) #dot]
    },
    running-head: (number, words) => align(
      if calc.odd(number) { right } else { left },
      text(size: size(9), caption(
        fill: theme.muted,
        words,
      )),
    ),
    background: none,
  )
}

/// The cover that `parts/covers.typ` describes.
#let cover() = {
  import "../parts/art/drawing.typ": (
    around, blend, disc, flood, heading-fonts, inset-frame, polar, story, tint,
  )
  import "../parts/art/ornaments.typ": star
  import "../parts/art/scenery.typ": landscape, light
  import "../parts/icons.typ": draw-icon
  import "../parts/theme.typ": sans, size, theme

  let gold = blend(light.glow, light.sun, 55%)
  let frame(width, height) = {
    let inset = 0.045 * width
    inset-frame(width, height, inset, stroke: 0.7pt + gold)
    for x in (inset, width - inset) {
      for y in (inset, height - inset) {
        around(x, y, star(0.035 * width, fill: gold, waist: 0.36))
      }
    }
  }
  let framed(fill, line, body) = block(fill: fill, inset: 1.6mm, radius: 2mm, block(
    stroke: 0.7pt + line,
    body,
  ))
  // Without a land to draw, the cover is a plain board.
  let board(width, height) = {
    flood(width, height, light.sky)
    inset-frame(width, height, 0.06 * width, stroke: 0.3pt + gold)
  }
  let medallion(width, height) = {
    let (x, y, radius) = (width / 2, 0.58 * height, calc.min(0.24 * width, 0.16 * height))
    for step in range(24) {
      let long = calc.even(step)
      let spot = polar(x, y, (if long { 1.3 } else { 1.22 }) * radius, step * 15deg)
      around(..spot, star((if long { 0.13 } else { 0.07 }) * radius, fill: gold, waist: 0.36))
    }
    disc(x, y, 1.08 * radius, stroke: 1pt + gold) + disc(x, y, radius, stroke: 0.3pt + gold)
    around(x, y, draw-icon(story.emblem, 1.3 * radius, fill: gold))
  }
  let sign(side, fill) = draw-icon(story.emblem, side, fill: fill)
  let framed-art(on-land, plain) = (width, height) => (
    (if story.land != none { on-land } else { plain })(width, height) + frame(width, height)
  )
  (
    front: framed-art(landscape.with(sign: sign), (..size) => board(..size) + medallion(..size)),
    back: framed-art(landscape.with(middle: 0.68, radius: 11, seed: story.seed + 1), board),
    ground: light.sky,
    head: (0.1, 0.07, 0.8, 0.255),
    foot: (0.12, 0.875, 0.76, 0.063),
    face: (fonts: heading-fonts, cap: 0.7, gap: 0.3, most: 0.17, style: text.with(fill: light.sun)),
    align: center,
    note: (points, body) => sans(
      size: size(points),
      weight: "bold",
      fill: light.sun,
      tracking: 0.06em,
      smallcaps(body),
    ),
    foot-ink: gold,
    spine-ink: light.sun,
    plate: framed.with(light.sky, gold),
    sheet: framed.with(tint, theme.trim),
  )
}

/// The cards and tokens that `parts/faces.typ` describes.
#let cards() = {
  import "../parts/art/drawing.typ": (
    at, blend, disc, flood, inset-frame, lettered, slab, story, stroke-from, tint,
  )
  import "../parts/art/scenery.typ": landscape, light
  import "../parts/icons.typ": draw-icon
  import "../parts/theme.typ": font, hairline, theme

  let gold = blend(theme.trim, white, 38%)
  let pale(color, share) = blend(tint, blend(color, theme.trim, 45%), share)
  (
    colors: (theme.accent, ..("#1f4d4a", "#28406b", "#3f2a3c", "#5c4a1e").map(rgb)),
    ground: color => auto,
    frame: (width, height, color) => slab(
      0pt,
      0pt,
      width,
      height,
      radius: 2mm,
      stroke: 1.1pt + color,
    ),
    band: (width, height, color) => {
      let (edge, fill) = (0.2mm, pale(color, 12%))
      slab(edge, edge, width - 2 * edge, height - edge, radius: (top: 1.8mm), fill: fill)
      stroke-from((edge, height), (width - edge, height), 0.8pt + theme.trim)
    },
    band-ink: color => color,
    title: (points, body, fill) => lettered(points, fonts: font("body"), fill: fill, body),
    seal: (side, color) => disc(side / 2, side / 2, side / 2, fill: color),
    seal-ink: color => white,
    window: (width, height, color) => {
      let radius = 0.46 * calc.min(0.94 * width, height)
      disc(width / 2, height / 2 + 0.6mm, radius, fill: tint, stroke: 0.6pt + gold)
    },
    icon-ink: color => color.darken(15%),
    task: color => (fill: tint, stroke: hairline, radius: theme.radius),
    back: (width, height, safe) => {
      flood(width, height, light.sky)
      at(safe, safe, box(
        width: width - 2 * safe,
        height: height - 2 * safe,
        radius: 2mm,
        clip: true,
        {
          let sign = if story.emblem != none {
            (side, fill) => draw-icon(story.emblem, side, fill: fill)
          }
          landscape(
            width - 2 * safe,
            height - 2 * safe,
            sign: sign,
            middle: 0.25,
            radius: 27,
            shift: 0,
          )
        },
      ))
      inset-frame(
        width,
        height,
        safe,
        radius: 2mm,
        stroke: 0.8pt + blend(light.glow, light.sun, 55%),
      )
    },
    back-seal: (fill: light.sun, ink: light.near),
  )
}
