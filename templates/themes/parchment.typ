// Parchment: classic fantasy. Aged leaves, old-style small capitals in red, gilt vines and scrolls.

/// The colours, fonts and sizes, which templates get as `theme`.
#let values = (
  style: "storybook",
  ink: rgb("#241910"),
  muted: rgb("#63503a"),
  accent: rgb("#6f1a10"),
  trim: rgb("#a57c24"),
  tint: rgb("#eee0b9"),
  line: rgb("#c2a972"),
  paper: rgb("#faf2dd"),
  body: "Alegreya",
  heading: "IM FELL English SC",
  label: "Alegreya Sans",
  size: 10.5pt,
  label-scale: 1.0,
  radius: 0.8mm,
  justify: true,
  map: (land: rgb("#f0e0b4"), water: rgb("#aebfae"), wood: rgb("#97995c"), rock: rgb("#a98a58")),
)

/// A vine that grows to the right from the origin, 20 units long and 6 high.
#let vine(unit, color) = {
  import "../parts/art/drawing.typ": disc, trace
  trace(
    unit,
    (
      (0, 0),
      (3, 0, 4, -2.2, 7, -2.2),
      (10.5, -2.2, 10.5, 1.8, 14, 1.8),
      (16.5, 1.8, 17.5, 0, 20, 0),
    ),
    (
      (7, -2.2),
      (10, -2.2, 9.8, 2.4, 6.6, 2.4),
      (4.4, 2.4, 4.2, -0.4, 6.2, -0.4),
      (7.2, -0.4, 7.4, 0.8, 6.6, 1),
    ),
    ((14, 1.8), (16.6, 1.8, 16.8, -1.9, 14.4, -1.9), (12.8, -1.9, 12.7, 0.1, 14, 0.1)),
    stroke: (paint: color, thickness: 0.36 * unit, cap: "round"),
  )
  trace(
    unit,
    ((2.2, -0.6), (1.4, -1.6, 1.6, -2.6, 2.6, -3.2), (3.2, -2.2, 3.2, -1.4, 2.2, -0.6)),
    ((9.4, -1.2), (9.8, -2.6, 10.8, -3.1, 12.2, -2.9), (11.8, -1.7, 10.8, -1.1, 9.4, -1.2)),
    ((11.6, 1), (11.7, 2.2, 11, 3, 9.7, 3.1), (9.7, 2, 10.4, 1.2, 11.6, 1)),
    ((17.2, 0.8), (18.2, 0.7, 19, 1.3, 19.3, 2.3), (18.2, 2.4, 17.4, 1.8, 17.2, 0.8)),
    fill: color,
  )
  disc(6.6 * unit, unit, 0.4 * unit, fill: color)
  disc(14 * unit, 0.1 * unit, 0.4 * unit, fill: color)
}

/// Two vines and their rules, either side of a jewel.
#let flourish(width, unit, color, jewel) = {
  import "../parts/art/drawing.typ": around, at, trace
  import "../parts/art/ornaments.typ": shape
  let half = box(width: width, height: 0pt, {
    at(width / 2 + 2 * unit, 0pt, vine(unit, color))
    let (start, end) = (width / 2 / unit + 21.8, width / unit)
    if end > start { trace(unit, ((start, -0.2), (end, 0), (start, 0.2)), fill: color) }
  })
  box(width: width, height: 0pt, {
    place(half)
    place(scale(x: -100%, half))
    around(width / 2, 0pt, shape("choice", 4.6 * unit, fill: jewel))
  })
}

/// A leaf that darkens towards its worn edges.
#let aged-leaf(width, height, bleed, seed) = {
  import "../parts/art/drawing.typ": at, blend, chances, paper, slab
  let (edge, rings, steps) = (blend(paper, rgb("#b98a45"), 36%), 9, 44)
  let (wide, high) = (width.mm(), height.mm())
  let wear = chances(seed, steps)
  slab(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed, fill: edge)
  for (ring, drift) in chances(seed + 1, rings * steps).chunks(steps).enumerate() {
    let depth = 0.6 + 0.55 * ring + 0.1 * ring * ring
    let points = range(steps).map(step => {
      let inset = depth * (0.55 + 0.6 * wear.at(step) + 0.3 * drift.at(step))
      let along = calc.rem(step, steps / 4) / (steps / 4)
      // Corners wear most.
      let (x, y) = (wide, high).map(side => if along == 0 { 1.5 * inset } else { along * side })
      let inset = if along == 0 { 1.5 * inset } else { inset }
      ((x, inset), (wide - inset, y), (wide - x, high - inset), (inset, high - y)).at(int(
        step / (steps / 4),
      ))
    })
    let point((x, y)) = (calc.round(x / 0.3528) * 1pt, calc.round(y / 0.3528) * 1pt)
    let middle(step) = point(points.at(step - 1).zip(points.at(step)).map(pair => pair.sum() / 2))
    at(0pt, 0pt, curve(
      fill: blend(edge, paper, calc.pow((ring + 1) / rings, 0.75) * 100%),
      curve.move(middle(0)),
      ..range(steps).map(step => curve.quad(point(points.at(step)), middle(calc.rem(
        step + 1,
        steps,
      )))),
    ))
  }
}

/// The hooks that `parts/design.typ` describes.
#let pages() = {
  import "../parts/art/drawing.typ": (
    around, at, blend, box-title, disc, heading-block, heading-fonts, lettered, minor-heading,
    on-page, paper, run-out, slab, tint, trace,
  )
  import "../parts/art/ornaments.typ": rose, star
  import "../parts/theme.typ": font, hairline, look, sans, size, theme
  // These imports cannot stand at the top, because the parts import this file for its values.

  let vellum = blend(paper, white, 62%)
  // The rod at each end of a scroll.
  let roller(side) = place(
    side + center,
    dy: if side == top { -3.5mm } else { 3.6mm },
    box(
      width: 100% + 7.4mm,
      height: 1.3mm,
      {
        slab(
          0pt,
          0pt,
          100%,
          100%,
          radius: 0.65mm,
          fill: blend(tint, theme.trim, 45%),
          stroke: 0.4pt + theme.trim,
        )
        for x in (0%, 100%) { disc(x, 0.65mm, 0.75mm, fill: theme.accent) }
      },
    ),
  )
  let rule(width: 40mm) = box(width: width, height: 3mm, at(0pt, 1.5mm, flourish(
    width,
    0.5mm,
    theme.trim,
    theme.accent,
  )))
  let shield(key) = {
    let width = calc.max(6.6, 2.4 + 2.3 * key.clusters().len())
    box(width: width * 1mm, height: 6mm, {
      let point = ((width, 5.2, 0.75 * width, 6.2, width / 2, 7), (0.25 * width, 6.2, 0, 5.2, 0, 3))
      trace(1mm, ((0, -0.5), (width, -0.5), (width, 3), ..point), fill: theme.accent)
      around(width / 2 * 1mm, 2.8mm, sans(size: size(12), weight: "bold", fill: white, key))
    })
  }
  (
    heading: (level, body) => if level == 1 {
      heading-block(7mm, 3.6mm, inset: (bottom: 2mm), stroke: (bottom: 1pt + theme.trim), {
        lettered(19, body)
        place(bottom + left, dy: 2.7mm, line(length: 100%, stroke: 0.3pt + theme.trim))
      })
    } else if level == 2 { heading-block(5mm, 2.4mm, lettered(14.5, body)) } else {
      minor-heading(level, body)
    },
    opener: title => heading-block(8mm, 7mm, align(center, {
      block(below: 5mm, lettered(28, title))
      block(flourish(80mm, 0.85mm, theme.trim, theme.accent))
    })),
    place-head: (key, title, note) => heading-block(6mm, 3.2mm, grid(
      columns: (auto, 1fr),
      column-gutter: 2.2mm,
      align: horizon,
      shield(key), [#lettered(15.5, title) #note #run-out(0.7pt + theme.trim)],
    )),
    item-title: body => lettered(13.5, body),
    initial: (letter, side) => box(width: side, height: side, {
      slab(0pt, 0pt, side, side, fill: theme.accent)
      slab(
        0.06 * side,
        0.06 * side,
        0.88 * side,
        0.88 * side,
        stroke: 0.5pt + blend(theme.trim, white, 30%),
      )
      for x in (0.06, 0.94) {
        for y in (0.06, 0.94) {
          around(x * side, y * side, star(0.2 * side, fill: blend(theme.trim, white, 30%)))
        }
      }
      let fonts = if "heading" not in look.fonts { ("Cinzel",) } + heading-fonts
      around(side / 2, side / 2, lettered(
        12,
        fonts: fonts,
        size: 0.74 * side,
        fill: vellum,
        letter,
      ))
    }),
    read-aloud: (label, body) => pad(x: 1mm, y: 0.4mm, block(
      width: 100%,
      fill: vellum,
      inset: (x: 2.6mm, top: 3mm, bottom: 3.1mm),
      stroke: (x: hairline),
      {
        box-title(
          width: 100%,
          below: if label == none { 0pt } else { 0.6em },
          {
            roller(top)
            if label != none { lettered(10, label) }
          },
        )
        block(sticky: true, spacing: 0pt, text(style: "italic", body))
        block(width: 100%, spacing: 0pt, roller(bottom))
      },
    )),
    aside: (title, body) => block(
      width: 100%,
      inset: 2.8mm,
      fill: blend(tint, rgb("#9fb183"), 30%),
      stroke: (y: 1.4pt + theme.muted),
      if title != none { box-title(below: 0.7em, lettered(12.5, fill: theme.ink, title)) } + body,
    ),
    panel: (title, body) => block(
      width: 100%,
      spacing: 3mm,
      inset: 2.8mm,
      radius: theme.radius,
      fill: blend(paper, tint, 40%),
      stroke: 0.6pt + theme.line,
      box-title(below: 0.8em, title) + body,
    ),
    table: (
      head: none,
      stripe: theme.tint,
      edge: 1pt + theme.trim,
      under-head: 0.6pt + theme.accent,
      row: none,
      column: none,
      heading: body => text(weight: "bold", fill: theme.accent, body),
    ),
    rule: rule,
    device: rose,
    folio: number => align(center, box(width: 0pt, height: 3mm, {
      for turn in (100%, -100%) {
        at(0pt, 1.5mm, scale(x: turn, box(width: 0pt, at(5mm, 0pt, vine(0.6mm, theme.trim)))))
      }
      around(0pt, 1.5mm, box(width: 12mm, align(center, lettered(
        11,
        fonts: font("body"),
        str(number),
      ))))
    })),
    running-head: (number, words) => align(center, lettered(10, fill: theme.muted, words)),
    background: (width, height, bleed, is-right) => on-page(width, height, is-right, aged-leaf(
      width,
      height,
      bleed,
      if is-right { 3 } else { 8 },
    )),
  )
}

/// Four vines that grow from the corners of a frame.
#let corner-vines(width, height, inset, unit, color) = {
  import "../parts/art/drawing.typ": around, at
  import "../parts/art/ornaments.typ": star
  let corner = box(width: width, height: height, {
    at(inset + 3.4 * unit, inset + 3.6 * unit, box(width: 0pt, height: 0pt, {
      at(2 * unit, 0pt, vine(unit, color))
      at(0pt, 2 * unit, rotate(90deg, scale(y: -100%, box(width: 0pt, height: 0pt, vine(
        unit,
        color,
      )))))
      around(0pt, 0pt, star(5 * unit, fill: color, waist: 0.45))
    }))
  })
  for x in (100%, -100%) { for y in (100%, -100%) { at(0pt, 0pt, scale(x: x, y: y, corner)) } }
}

/// The leather that the story is bound in, and its gilding.
#let binding() = {
  import "../parts/art/drawing.typ": blend, pick
  import "../parts/theme.typ": look, theme
  let hides = ("#5a1511", "#173526", "#172646", "#452a14", "#3c1a3b", "#12383f", "#241f1d")
  let hide = if "accent" in look.colors { theme.accent.darken(20%) } else { rgb(pick(hides, 3)) }
  (hide, blend(theme.trim, rgb("#ffe9a3"), 55%))
}

/// A gilt boss with something at its heart.
#let boss(x, y, radius, hide, gilt, heart) = {
  import "../parts/art/drawing.typ": around, disc, pick, polar
  import "../parts/art/ornaments.typ": star
  let (points, waist) = pick(((8, 0.74), (12, 0.8), (16, 0.84), (32, 0.86)), 4)
  around(x, y, star(
    2.7 * radius,
    rays: points,
    waist: waist,
    fill: hide.darken(30%),
    stroke: 0.016 * radius + gilt,
  ))
  for point in range(points) {
    disc(..polar(x, y, 1.44 * radius, point * 360deg / points), 0.03 * radius, fill: gilt)
  }
  disc(x, y, radius, fill: gilt)
  disc(x, y, 0.95 * radius, stroke: (
    paint: hide,
    thickness: 0.04 * radius,
    dash: (0pt, 0.0829 * radius),
    cap: "round",
  ))
  disc(x, y, 0.9 * radius, fill: hide.darken(35%))
  around(x, y, heart)
}

/// The cover that `parts/covers.typ` describes.
#let cover() = {
  import "../parts/art/drawing.typ": (
    at, blend, emblem-or, flood, heading-fonts, inset-frame, lettered, paper, pick, stroke-from,
  )
  import "../parts/art/ornaments.typ": rose
  import "../parts/theme.typ": theme

  let (hide, gilt) = binding()
  let board(width, height) = {
    let (unit, inset) = (width / 100, 0.085 * width)
    flood(width, height, hide.darken(28%))
    at(inset, inset, box(
      width: width - 2 * inset,
      height: height - 2 * inset,
      fill: hide,
      clip: true,
      {
        let step = pick((7, 9, 12), 5) * unit
        for index in range(-int(height / step), int(width / step) + 1) {
          let (start, end) = (index * step, index * step + height)
          stroke-from((start, 0pt), (end, height), 0.3 * unit + hide.darken(16%))
          stroke-from((end, 0pt), (start, height), 0.3 * unit + hide.darken(16%))
        }
      },
    ))
    inset-frame(width, height, 4.6 * unit, stroke: 0.55 * unit + gilt)
    let beads = (
      paint: blend(gilt, hide, 25%),
      thickness: 1.1 * unit,
      dash: (0pt, 2.2 * unit),
      cap: "round",
    )
    inset-frame(width, height, 6.6 * unit, stroke: beads)
    inset-frame(width, height, inset, stroke: 0.22 * unit + gilt)
    corner-vines(width, height, inset, 0.8 * unit, gilt)
  }
  let front(width, height) = {
    let radius = calc.min(0.205 * width, 0.135 * height)
    board(width, height)
    at(0.2 * width, 0.395 * height, flourish(0.6 * width, 0.0085 * width, gilt, gilt))
    boss(
      width / 2,
      0.625 * height,
      radius,
      hide,
      gilt,
      emblem-or((side, fill) => rose(1.2 * side, color: fill))(
        1.25 * radius,
        gilt,
      ),
    )
  }
  let framed(fill, line, body) = block(fill: fill, inset: 1.4mm, stroke: 1.2pt + line, block(
    stroke: 0.4pt + line,
    body,
  ))
  (
    front: front,
    back: board,
    ground: hide,
    head: (0.16, 0.115, 0.68, 0.245),
    foot: (0.2, 0.83, 0.6, 0.065),
    face: (fonts: heading-fonts, cap: 0.68, gap: 0.26, most: 0.2, style: text.with(fill: gilt)),
    align: center,
    note: (points, body) => lettered(points, fill: blend(gilt, white, 45%), body),
    foot-ink: gilt,
    spine-ink: gilt,
    plate: framed.with(hide, gilt),
    sheet: framed.with(paper, theme.trim),
  )
}

/// The cards and tokens that `parts/faces.typ` describes.
#let cards() = {
  import "../parts/art/drawing.typ": (
    area, at, blend, emblem-or, flood, inset-frame, lettered, paper, slab, tint, trace, two-way,
  )
  import "../parts/art/ornaments.typ": rose
  import "../parts/theme.typ": theme

  let (hide, gilt) = binding()
  (
    colors: (theme.accent, ..("#28472b", "#22365c", "#33261c", "#5a4416").map(rgb)),
    ground: color => auto,
    frame: (width, height, color) => {
      slab(0pt, 0pt, width, height, fill: blend(paper, white, 45%), stroke: 1pt + color)
      inset-frame(width, height, 0.7mm, stroke: 0.4pt + theme.trim)
    },
    // A banner with swallow tails.
    band: (width, height, color) => {
      let (top, foot, notch) = (0.9mm, height - 0.2mm, 1.3mm)
      let side(x, turn) = ((x, top), (x + turn * notch, (top + foot) / 2), (x, foot))
      area(side(0.6mm, 1) + side(width - 0.6mm, -1).rev(), fill: color, stroke: 0.5pt + theme.trim)
    },
    band-ink: color => blend(gilt, white, 65%),
    title: (points, body, fill) => lettered(points, fill: fill, body),
    seal: (side, color) => trace(
      side,
      (
        (0.08, 0.08),
        (0.92, 0.08),
        (0.92, 0.55),
        (0.92, 0.85, 0.7, 0.98, 0.5, 1.08),
        (0.3, 0.98, 0.08, 0.85, 0.08, 0.55),
      ),
      fill: gilt,
    ),
    seal-ink: color => color.darken(30%),
    window: (width, height, color) => {
      corner-vines(width, height, 0.6mm, calc.min(0.5mm, height / 56), blend(
        theme.trim,
        paper,
        25%,
      ))
    },
    icon-ink: color => blend(color, theme.ink, 45%),
    task: color => (fill: blend(paper, white, 55%), stroke: (y: 0.7pt + theme.trim)),
    back: (width, height, safe) => {
      let sign = emblem-or((side, fill) => rose(1.2 * side, color: fill))
      flood(width, height, hide)
      inset-frame(width, height, safe, stroke: 0.9pt + gilt)
      inset-frame(width, height, safe + 1mm, stroke: 0.3pt + gilt)
      corner-vines(width, height, safe + 1mm, 0.0075 * calc.min(width, height), gilt)
      at(0.13 * width, height / 2, flourish(0.74 * width, 0.016 * width, gilt, gilt))
      two-way(width, height, radius => boss(0pt, 0pt, 0.76 * radius, hide, gilt, sign(
        0.98 * radius,
        gilt,
      )))
    },
    back-seal: (fill: gilt, ink: hide.darken(30%)),
  )
}
