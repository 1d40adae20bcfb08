// Modern: a poster's condensed capitals, heavy black rules and two flat colours.

/// The colours, fonts and sizes, which templates get as `theme`.
#let values = (
  style: "modern",
  ink: rgb("#16131f"),
  muted: rgb("#5a5668"),
  accent: rgb("#43299b"),
  trim: rgb("#f0502f"),
  tint: rgb("#f0edfa"),
  line: rgb("#c5c0d8"),
  paper: white,
  body: "Source Sans 3",
  // Barlow Condensed, which Typst files under its family's name.
  heading: "Barlow",
  label: "Source Sans 3",
  size: 10pt,
  label-scale: 0.95,
  radius: 0mm,
  justify: false,
  map: (land: rgb("#f6f4fb"), water: rgb("#9fc4ee"), wood: rgb("#63bfa0"), rock: rgb("#b3aacb")),
)

/// The hooks that `parts/design.typ` describes.
#let pages() = {
  import "../parts/art/drawing.typ": (
    area, around, at, box-title, disc, heading-block, lettered, minor-heading, on-page, slab,
  )
  import "../parts/art/ornaments.typ": divider, icon
  import "../parts/theme.typ": hairline, theme
  // These imports cannot stand at the top, because the parts import this file for its values.

  // Small capitals leave the text as the author wrote it, for searching and copying.
  let capitals(points, body, ..styles) = lettered(points, top-edge: 0.58em, ..styles, smallcaps(
    all: true,
    body,
  ))
  let quarter(side, fill) = rect(width: side, height: side, radius: (top-right: side), fill: fill)
  let device(side) = box(width: side, height: side, {
    let half = side / 2
    disc(half / 2, half / 2, half / 2, fill: theme.trim)
    at(half, 0pt, quarter(half, theme.accent))
    area(((0pt, half), (half, side), (0pt, side)), fill: theme.accent)
    slab(half, half, half, half, fill: theme.ink)
  })
  let outer(number, body) = align(if calc.odd(number) { right } else { left }, body)
  (
    heading: (level, body) => if level == 1 {
      heading-block(7mm, 3.2mm, inset: (top: 2.8mm), stroke: (top: 2.4pt + theme.ink), capitals(
        23,
        fill: theme.ink,
        body,
      ))
    } else if level == 2 { heading-block(5mm, 2.4mm, lettered(15, body)) } else {
      minor-heading(level, body)
    },
    opener: title => heading-block(
      8mm,
      5mm,
      fill: theme.accent,
      inset: (left: 4mm, right: 20mm, y: 4.6mm),
      {
        place(right + bottom, dx: 20mm, dy: 4.6mm, scale(x: -100%, quarter(15mm, theme.trim)))
        capitals(34, fill: white, title)
      },
    ),
    place-head: (key, title, note) => heading-block(
      6mm,
      3mm,
      stroke: (bottom: 1pt + theme.ink),
      grid(
        columns: (auto, 1fr),
        align: horizon,
        inset: (x: 2.2mm, y: 1.4mm),
        fill: (x, _) => if x == 0 { theme.ink },
        lettered(15, fill: white, key), [#capitals(19, fill: theme.ink, title) #note],
      ),
    ),
    item-title: body => lettered(14.5, body),
    initial: (letter, side) => box(width: side, height: side, {
      slab(0pt, 0pt, side, side, fill: theme.trim, radius: (top-left: side / 2.4))
      around(side / 2, side / 2, lettered(12, size: 0.92 * side, fill: white, letter))
    }),
    read-aloud: (label, body) => block(
      width: 100%,
      fill: theme.tint,
      radius: (bottom-right: 5mm),
      inset: (x: 3mm, top: 2.6mm, bottom: 3mm),
      if label != none {
        box-title[#icon("speech", fill: theme.trim) #capitals(12, tracking: 0.02em, label)]
      }
        + body,
    ),
    aside: (title, body) => block(
      width: 100%,
      inset: (x: 2.8mm, y: 2.8mm),
      stroke: (top: 3pt + theme.trim, rest: 0.8pt + theme.ink),
      if title != none { box-title(below: 0.7em, lettered(13, fill: theme.ink, title)) } + body,
    ),
    panel: (title, body) => block(
      width: 100%,
      spacing: 3mm,
      inset: 2.8mm,
      stroke: (top: 1.6pt + theme.accent, rest: hairline),
      box-title(below: 0.8em, title) + body,
    ),
    table: (
      head: theme.ink,
      stripe: theme.tint,
      edge: 1.2pt + theme.ink,
      under-head: none,
      row: none,
      column: none,
      heading: body => text(weight: "bold", fill: white, body),
    ),
    rule: divider,
    device: device,
    folio: number => outer(number, lettered(14, fill: theme.ink, str(number))),
    running-head: (number, words) => outer(number, capitals(
      11.5,
      fill: theme.muted,
      tracking: 0.03em,
      words,
    )),
    background: (width, height, bleed, is-right) => on-page(width, height, is-right, {
      slab(width - 6mm, -bleed, 6mm + bleed, 58mm + bleed, fill: theme.accent)
      slab(width - 6mm, 58mm, 6mm + bleed, 6mm, fill: theme.trim, radius: (bottom-left: 6mm))
    }),
  )
}

/// What the cover and the backs of cards share.
#let poster() = {
  import "../parts/art/drawing.typ": at, blend, disc, emblem-or, flood, pick, rays, stroke-from
  import "../parts/theme.typ": look, theme

  // A ground, a loud colour, and a quiet one.
  let inks = (
    ("#2b1a70", "#f0502f", "#ffc93c"),
    ("#10233f", "#ffb400", "#2fb5b0"),
    ("#0d3b36", "#ff7a59", "#f4e3b2"),
    ("#1a1721", "#ee3d63", "#58c7e0"),
    ("#5c1130", "#ffa62b", "#f7d9c4"),
    ("#123c8c", "#4fd6b8", "#ffe066"),
  )
  let (ground, loud, quiet) = if "accent" in look.colors {
    (theme.accent.darken(25%), theme.trim, theme.trim.lighten(60%))
  } else { pick(inks, 3).map(rgb) }
  let tone = blend(ground, white, 8%)
  let backdrop(width, height, x, y, radius) = {
    let pattern = pick(("rays", "rings", "bars"), 4)
    flood(width, height, ground)
    if pattern == "rays" { rays(x, y, 2 * height, 18, tone) } else if pattern == "rings" {
      for ring in range(1, 9) {
        disc(x, y, radius * (0.93 + 0.24 * ring), stroke: 0.12 * radius + tone)
      }
    } else {
      for bar in range(-3, 4) {
        let start = (x + bar * 0.29 * radius * 0.8, y - bar * 0.29 * radius * 0.6)
        let end = (start.first() - 1.2 * height, start.last() - 1.6 * height)
        stroke-from(start, end, 0.17 * radius + blend(ground, white, 10% + bar * 2%))
      }
    }
  }
  let tiles(side, fill) = box(width: side, height: side, for (turn, (x, y)) in (
    (0, 0),
    (1, 0),
    (1, 1),
    (0, 1),
  ).enumerate() {
    let tile = rect(width: side / 2, height: side / 2, radius: (top-right: side), fill: fill)
    at(x * side / 2, y * side / 2, rotate(pick(range(4), 5 + turn) * 90deg, tile))
  })
  let sign = emblem-or((side, fill) => tiles(0.8 * side, fill))
  (ground: ground, loud: loud, quiet: quiet, backdrop: backdrop, sign: sign)
}

/// The cover that `parts/covers.typ` describes.
#let cover() = {
  import "../parts/art/drawing.typ": around, blend, disc, heading-fonts, slab
  import "../parts/theme.typ": sans, size

  let (ground, loud, quiet, backdrop, sign) = poster()
  let front(width, height) = {
    let (x, y, radius) = (0.62 * width, 0.645 * height, calc.min(0.44 * width, 0.27 * height))
    backdrop(width, height, x, y, radius)
    disc(x, y, radius, fill: loud)
    around(x + 0.025 * radius, y + 0.025 * radius, sign(1.36 * radius, blend(loud, white, 55%)))
    around(x, y, sign(1.36 * radius, ground))
    slab(-20mm, 0.865 * height, width + 40mm, 0.135 * height + 20mm, fill: quiet)
  }
  let capitals(body) = text(fill: white, smallcaps(all: true, body))
  (
    front: front,
    back: (width, height) => {
      backdrop(width, height, 0.1 * width, 0.9 * height, 0.3 * width)
      disc(0.1 * width, 0.9 * height, 0.3 * width, fill: loud)
      slab(-20mm, 0.865 * height, width + 40mm, 0.135 * height + 20mm, fill: quiet)
    },
    ground: ground,
    head: (0.092, 0.065, 0.816, 0.305),
    foot: (0.092, 0.87, 0.816, 0.068),
    face: (fonts: heading-fonts, cap: 0.58, gap: 0.1, most: 0.34, style: capitals),
    align: left,
    note: (points, body) => context {
      sans(
        size: size(points),
        weight: "bold",
        fill: if text.fill == ground { ground } else { quiet },
        body,
      )
    },
    foot-ink: ground,
    spine-ink: white,
    plate: block.with(fill: ground, stroke: (top: 2.4mm + loud)),
    sheet: block.with(fill: white, radius: (bottom-right: 14mm)),
  )
}

/// The cards and tokens that `parts/faces.typ` describes.
#let cards() = {
  import "../parts/art/drawing.typ": area, around, at, blend, disc, flood, lettered, slab, two-way
  import "../parts/theme.typ": theme

  let (ground, loud, quiet, backdrop, sign) = poster()
  (
    colors: (theme.accent, ..("#0b6b62", "#14508f", "#a31638", "#7a4a00").map(rgb)),
    ground: color => auto,
    frame: (width, height, color) => slab(
      0pt,
      0pt,
      width,
      height,
      radius: (bottom-left: 1mm, top-right: 6mm),
      stroke: 1pt + color,
    ),
    band: (width, height, color) => slab(
      -0.1mm,
      -0.1mm,
      width + 0.2mm,
      height + 0.1mm,
      radius: (top-right: 6mm),
      fill: color,
    ),
    band-ink: color => white,
    title: (points, body, fill) => lettered(points * 1.2, fill: fill, body),
    seal: (side, color) => slab(0pt, 0pt, side, side, radius: (top-right: side / 2), fill: white),
    seal-ink: color => color,
    window: (width, height, color) => {
      let radius = 0.46 * calc.min(0.94 * width, height)
      disc(width / 2, height / 2 + 0.6mm, radius, fill: rgb("#ffe9ad"))
    },
    icon-ink: color => theme.ink,
    task: color => (fill: blend(color, white, 90%), stroke: (left: 2pt + color)),
    back: (width, height, safe) => {
      let (wide, high) = (width - 2 * safe, height - 2 * safe)
      flood(width, height, ground)
      at(safe, safe, box(width: wide, height: high, clip: true, backdrop(
        wide,
        high,
        wide / 2,
        high / 2,
        0.3 * wide,
      )))
      two-way(width, height, radius => {
        disc(0pt, 0pt, 1.12 * radius, fill: loud)
        around(0pt, 0pt, sign(1.5 * radius, ground))
      })
    },
    back-seal: (fill: quiet, ink: ground),
  )
}
