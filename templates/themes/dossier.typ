// Dossier: a case file of the 1920s. Punched sheets in a manila folder, typed tabs, clipped slips
// and red stamps.

/// The colours, fonts and sizes, which templates get as `theme`.
#let values = (
  style: "modern",
  ink: rgb("#1e1b18"),
  muted: rgb("#5c554a"),
  accent: rgb("#26384d"),
  trim: rgb("#a8281d"),
  tint: rgb("#efe3c3"),
  line: rgb("#b3a684"),
  paper: rgb("#faf7ee"),
  body: "Alegreya",
  heading: "Special Elite",
  stand-ins: ("Courier Prime", "Source Code Pro"),
  label: "Source Sans 3",
  size: 10.5pt,
  label-scale: 0.92,
  radius: 0mm,
  justify: false,
  map: (
    land: rgb("#f3ecd6"),
    water: rgb("#b3c7c9"),
    wood: rgb("#a4ad7c"),
    roof: rgb("#a8281d"),
    graticule: true,
  ),
)

/// A paper clip that hangs from the origin, 4 units wide and 13 long.
#let paper-clip(unit) = {
  import "../parts/art/drawing.typ": trace
  let wire = (
    (1, 4),
    (1, 9.6),
    (1, 11, 3, 11, 3, 9.6),
    (3, 1.6),
    (3, -0.5, 0, -0.5, 0, 1.6),
    (0, 10.8),
    (0, 13.6, 4, 13.6, 4, 10.8),
    (4, 3.4),
  )
  trace(unit, wire, stroke: (paint: rgb("#55595e"), thickness: 0.46 * unit, cap: "round"))
  trace(unit, wire, stroke: (paint: rgb("#c4c8cc"), thickness: 0.16 * unit, cap: "round"))
}

/// The hooks that `parts/design.typ` describes.
#let pages() = {
  import "../parts/art/drawing.typ": (
    area, around, blend, box-title, disc, heading-block, lettered, minor-heading, on-page, paper,
    run-out, slab, stroke-from, tint,
  )
  import "../parts/art/ornaments.typ": star
  import "../parts/text/fonts.typ": one-font
  import "../parts/theme.typ": font, hairline, look, size, theme
  // These imports cannot stand at the top, because the parts import this file for its values.

  let manila = blend(tint, rgb("#c79c4e"), 48%)
  let typewriter = if "body" in look.fonts { font("body") } else {
    ("Courier Prime", "Source Code Pro") + font("body")
  }
  let typed(points, body, fill: theme.ink) = lettered(points, fill: fill, body)
  let tab(points, body, pad: 2mm) = block(width: 100%, stroke: (bottom: 1.1pt + theme.ink), block(
    inset: (x: 1.7 * pad, top: 1.05 * pad, bottom: 0.95 * pad),
    radius: (top: 1.2 * pad),
    fill: blend(tint, manila, 55%),
    stroke: (bottom: none, rest: 0.5pt + theme.muted),
    typed(points, body),
  ))
  let stamp(points, body, angle: -4deg) = rotate(angle, box(
    inset: (x: 1.5mm, y: 1.2mm),
    radius: 0.8mm,
    stroke: 1.1pt + theme.trim,
    typed(points, fill: theme.trim, body),
  ))
  let outer(number, body) = align(if calc.odd(number) { right } else { left }, body)
  (
    heading: (level, body) => if level == 1 {
      heading-block(6mm, 3.2mm, tab(14, body))
    } else if level == 2 {
      heading-block(5mm, 2.8mm, underline(
        stroke: 0.7pt + theme.trim,
        offset: 2.6pt,
        evade: false,
        typed(12.5, body),
      ))
    } else { minor-heading(level, body) },
    opener: title => heading-block(8mm, 5mm, {
      block(inset: (right: 0mm), below: 0.9mm, tab(22, pad: 3.4mm, title))
      block(above: 0pt, line(length: 100%, stroke: 0.4pt + theme.ink))
    }),
    place-head: (key, title, note) => heading-block(6mm, 3mm, grid(
      columns: (auto, 1fr),
      column-gutter: 2.6mm,
      align: horizon,
      stamp(12.5, key),
      [#typed(13.5, title) #note #run-out(baseline: 0pt, (
          paint: theme.muted,
          thickness: 0.8pt,
          dash: "dotted",
        ))],
    )),
    item-title: body => typed(12, body),
    // A typewriter's key.
    initial: (letter, side) => box(width: side, height: side, {
      disc(side / 2, side / 2, 0.49 * side, fill: rgb("#c4c8cc"), stroke: 0.5pt + theme.ink)
      disc(side / 2, side / 2, 0.41 * side, fill: theme.ink)
      around(side / 2, side / 2, lettered(12, size: 0.6 * side, fill: paper, letter))
    }),
    read-aloud: (label, body) => block(
      width: 100%,
      fill: white,
      inset: (x: 2.8mm, top: 2.6mm, bottom: 3mm),
      stroke: (right: 1.3pt + theme.line, bottom: 1.3pt + theme.line, rest: hairline),
      {
        if label != none {
          box-title(width: 100%, {
            place(top + right, dx: -3mm, dy: -4.6mm, rotate(14deg, box(
              width: 2mm,
              paper-clip(0.52mm),
            )))
            typed(9, fill: theme.trim, label)
          })
        }
        set par(leading: 0.5em)
        text(
          font: one-font(typewriter, body),
          size: size(10),
          top-edge: 0.66em,
          tracking: -0.04em,
          body,
        )
      },
    ),
    // An index card.
    aside: (title, body) => block(width: 100%, inset: 2.8mm, fill: theme.tint, stroke: hairline, {
      if title != none {
        let ruled = (
          outset: (x: 2.8mm),
          inset: (bottom: 1.8mm),
          stroke: (bottom: 0.7pt + theme.trim),
        )
        box-title(width: 100%, below: 0.8em, ..ruled, typed(11, title))
      }
      body
    }),
    // A box on a printed form.
    panel: (title, body) => block(
      width: 100%,
      spacing: 3mm,
      inset: 2.8mm,
      stroke: 0.6pt + theme.muted,
      {
        box-title(
          width: 100%,
          below: 0.95em,
          outset: (x: 2.68mm, top: 2.68mm, bottom: 0.45em),
          fill: theme.tint,
          title,
        )
        body
      },
    ),
    table: (
      head: theme.tint,
      stripe: none,
      edge: 1pt + theme.ink,
      under-head: 0.7pt + theme.ink,
      row: 0.4pt + blend(theme.accent, paper, 65%),
      column: 0.4pt + blend(theme.trim, paper, 35%),
      heading: body => text(weight: "bold", body),
    ),
    rule: (width: 40mm) => box(width: width, height: 3mm, for step in (-1, 0, 1) {
      around(50% + step * 6mm, 50%, star(2.4mm, rays: 6, waist: 0.3, fill: theme.muted))
    }),
    // A postmark.
    device: side => box(width: side, height: side, {
      disc(side / 2, side / 2, 0.48 * side, stroke: 1.1pt + theme.trim)
      disc(side / 2, side / 2, 0.39 * side, stroke: 0.4pt + theme.trim)
      around(side / 2, side / 2, rotate(-12deg, star(0.58 * side, rays: 5, waist: 0.42)))
    }),
    folio: number => outer(number, stamp(
      10,
      angle: (calc.rem(number * 5, 7) - 3) * 1.5deg,
      str(number),
    )),
    running-head: (number, words) => outer(number, typed(9, fill: theme.muted, words)),
    background: (width, height, bleed, is-right) => on-page(width, height, is-right, {
      slab(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed, fill: manila)
      // Two sheets lie askew under the top one.
      let sheet(top, side, foot, skew, fill) = area(
        (
          (-bleed, top + skew),
          (width - side - skew, top - skew),
          (width - side + skew, height - foot - skew),
        )
          + ((-bleed, height - foot + skew),),
        fill: fill,
        stroke: 0.3pt + blend(manila, black, 22%),
      )
      sheet(4.6mm, 4mm, 3.6mm, 1.1mm, blend(paper, manila, 45%))
      sheet(4.2mm, 5mm, 4.6mm, -0.7mm, blend(paper, manila, 20%))
      sheet(5mm, 6mm, 5.4mm, 0mm, paper)
      for x in (11.4mm, 12.1mm) {
        stroke-from((x, 5mm), (x, height - 5.4mm), 0.35pt + blend(theme.trim, paper, 45%))
      }
      for y in (-40mm, 40mm) {
        disc(
          6.2mm,
          height / 2 + y,
          3.6mm,
          fill: blend(paper, manila, 25%),
          stroke: 0.3pt + theme.line,
        )
        disc(6.2mm, height / 2 + y, 2mm, fill: blend(manila, black, 25%))
      }
    }),
  )
}

/// A rubber stamp's mark.
#let stamp-mark(points, body, angle) = {
  import "../parts/art/drawing.typ": lettered
  import "../parts/theme.typ": theme
  let worn = (
    paint: theme.trim,
    thickness: 0.11 * points,
    dash: (4.2 * points, 0.12 * points, 1.9 * points, 0.07 * points),
  )
  rotate(angle, box(stroke: worn, radius: 0.2 * points, inset: 0.16 * points, box(
    stroke: 0.04 * points + theme.trim,
    inset: 0.34 * points,
    lettered(12, size: points, fill: theme.trim, tracking: 0.08em, upper(body)),
  )))
}

/// The cover that `parts/covers.typ` describes.
#let cover() = {
  import "../parts/art/drawing.typ": (
    around, at, blend, chances, disc, flood, heading-fonts, inset-frame, lettered, paper, pick,
    polar, story, stroke-from, tint,
  )
  import "../parts/art/scenery.typ": landscape, palette
  import "../parts/icons.typ": draw-icon
  import "../parts/theme.typ": say, size, theme

  let board = rgb(pick(("#d8b572", "#c9a26b", "#ddc48d", "#bdb88c", "#d3a57f"), 3))
  let (shadow, edge) = (board.darken(22%), board.darken(38%))
  let sepia = palette(("#3b2f26", "#c9b48e", "#f3e9d0", "#75624b", "#1d1712").map(rgb))
  let slip(body, fill: paper) = block(
    fill: fill,
    stroke: (right: 2pt + shadow, bottom: 2pt + shadow),
    body,
  )
  let folder(width, height) = {
    let unit = width / 100
    flood(width, height, board)
    for (x, y, luck) in chances(story.seed, 360).chunks(3) {
      let (x, y) = (x * width, y * height)
      stroke-from(
        (x, y),
        polar(x, y, (0.5 + luck) * unit, luck * 900deg),
        0.35pt + board.darken(14%),
      )
    }
    inset-frame(width, height, 4.5 * unit, stroke: 0.5 * unit + edge)
    inset-frame(width, height, 5.5 * unit, stroke: 0.12 * unit + edge)
  }
  let cup-ring(x, y, unit) = for (shift, thick, dash) in (
    (0, 0.9, (31, 4, 18, 7)),
    (0.7, 0.3, (44, 9)),
  ) {
    let stain = (
      paint: board.darken(13%),
      thickness: thick * unit,
      dash: dash.map(run => run * unit),
      cap: "round",
    )
    disc(x + shift * unit, y, 13 * unit, stroke: stain)
  }
  let front(width, height) = {
    let (unit, turn) = (width / 100, pick((1, -1), 4))
    let (wide, high) = (56 * unit, calc.min(58 * unit, 0.36 * height))
    let (x, y) = (width / 2 - turn * 5 * unit, 0.625 * height)
    folder(width, height)
    cup-ring(width / 2 + turn * 29 * unit, 0.5 * height, unit)
    at(10 * unit, 0.065 * height, slip(box(width: 80 * unit, height: 0.3 * height, {
      inset-frame(100%, 100%, 1.4 * unit, stroke: 0.45 * unit + theme.trim, radius: 1.5 * unit)
      inset-frame(100%, 100%, 2.2 * unit, stroke: 0.12 * unit + theme.trim, radius: unit)
    })))
    around(x + turn * 9 * unit, y + unit, rotate(turn * 7deg, slip(
      box(width: wide, height: high + 2 * unit, {
        for row in range(1, int(high / (4 * unit))) {
          stroke-from(
            (0%, (4 * row + 2) * unit),
            (100%, (4 * row + 2) * unit),
            0.4pt + blend(theme.accent, paper, 60%),
          )
        }
      }),
      fill: tint,
    )))
    let sign = if story.emblem != none { (side, fill) => draw-icon(story.emblem, side, fill: fill) }
    around(x, y, rotate(-turn * 4deg, slip(pad(2.4 * unit, box(width: wide, height: high, {
      box(width: wide, height: high, clip: true, landscape(
        wide,
        high,
        sign: sign,
        middle: 0.42,
        radius: 38,
        light: sepia,
        shift: 0,
      ))
      at(if turn > 0 { 7 * unit } else { wide - 12 * unit }, -5.4 * unit, paper-clip(1.15 * unit))
    })))))
    around(width / 2 + turn * 20 * unit, 0.835 * height, box(
      width: 70 * unit,
      height: 20 * unit,
      align(
        center + horizon,
        stamp-mark(
          calc.max(size(8), 4.4 * unit),
          say("case_file"),
          -turn * 9deg,
        ),
      ),
    ))
  }
  (
    front: front,
    back: (width, height) => (
      folder(width, height) + cup-ring(0.72 * width, 0.8 * height, width / 100)
    ),
    ground: board,
    head: (0.16, 0.1, 0.68, 0.23),
    foot: (0.1, 0.87, 0.8, 0.068),
    face: (
      fonts: heading-fonts,
      cap: 0.68,
      gap: 0.36,
      most: 0.16,
      style: text.with(fill: theme.ink),
    ),
    align: center,
    note: (points, body) => lettered(0.92 * points, fill: theme.ink, body),
    foot-ink: theme.ink,
    spine-ink: theme.ink,
    plate: body => block(fill: paper, inset: 1.8mm, block(
      stroke: 1.6pt + theme.trim,
      radius: 2mm,
      body,
    )),
    sheet: body => slip(
      place(top + right, dx: -14mm, dy: -4mm, box(width: 6mm, paper-clip(1.3mm))) + body,
    ),
  )
}

/// The cards and tokens that `parts/faces.typ` describes.
#let cards() = {
  import "../parts/art/drawing.typ": (
    area, around, blend, disc, emblem-or, flood, inset-frame, lettered, paper, slab, stroke-from,
    tint,
  )
  import "../parts/art/ornaments.typ": star
  import "../parts/theme.typ": hairline, theme

  let manila = blend(tint, rgb("#c79c4e"), 62%)
  (
    colors: (theme.trim, theme.accent, ..("#3d5a36", "#3a2c28", "#6b5220").map(rgb)),
    ground: color => auto,
    frame: (width, height, color) => slab(
      0pt,
      0pt,
      width,
      height,
      fill: blend(paper, white, 50%),
      stroke: 0.8pt + manila.darken(30%),
    ),
    // The head of an index card.
    band: (width, height, color) => {
      slab(0.1mm, 0.1mm, width - 0.2mm, height, fill: blend(tint, color, 9%))
      slab(0pt, 0pt, width, 1mm, fill: color)
      for y in (height - 0.6mm, height) { stroke-from((0pt, y), (width, y), 0.5pt + color) }
    },
    band-ink: color => theme.ink,
    title: (points, body, fill) => lettered(0.92 * points, fill: fill, body),
    seal: (side, color) => disc(side / 2, side / 2, side / 2, fill: paper, stroke: 1pt + color),
    seal-ink: color => color,
    // A print, held in by its corners.
    window: (width, height, color) => {
      let (wide, high) = (calc.min(1.3 * height, width - 8mm), height - 3.4mm)
      around(width / 2, height / 2 + 0.6mm, rotate(-2deg, box(width: wide, height: high, {
        slab(0pt, 0pt, wide, high, fill: white, stroke: hairline)
        inset-frame(wide, high, 1mm, fill: rgb("#eee5d0"))
        for (x, across) in ((-0.3mm, 3.6mm), (wide + 0.3mm, -3.6mm)) {
          for (y, down) in ((-0.3mm, 3.6mm), (high + 0.3mm, -3.6mm)) {
            area(((x, y), (x + across, y), (x, y + down)), fill: theme.ink)
          }
        }
      })))
    },
    icon-ink: color => rgb("#33291f"),
    task: color => (fill: white, stroke: (paint: color, thickness: 0.6pt, dash: "dashed")),
    // An envelope, tied with string.
    back: (width, height, safe) => {
      let (x, y, edge) = (width / 2, 0.25 * height, manila.darken(28%))
      let radius = 0.19 * calc.min(width, 0.7 * height)
      flood(width, height, manila)
      inset-frame(width, height, safe, stroke: 0.5pt + edge)
      let flap = ((safe, safe), (width - safe, safe), (width - safe - 4mm, y), (safe + 4mm, y))
      area(flap, fill: manila.darken(8%), stroke: 0.5pt + edge)
      for turn in (-1, 1) {
        stroke-from((x - turn * 2mm, y - 5mm), (x + turn * 2mm, y + 5mm), 1pt + theme.trim)
      }
      for dy in (-5mm, 5mm) {
        disc(x, y + dy, 2.8mm, fill: theme.trim.darken(15%)) + disc(x, y + dy, 0.8mm, fill: tint)
      }
      let y = 0.75 * height
      disc(x, y, radius, stroke: (
        paint: theme.trim,
        thickness: 1.6pt,
        dash: (21mm, 0.5mm, 12mm, 0.3mm),
      ))
      disc(x, y, 0.9 * radius, stroke: 0.4pt + theme.trim)
      let sign = emblem-or((side, fill) => star(side, rays: 5, waist: 0.42, fill: fill))
      around(x, y, rotate(-9deg, sign(1.2 * radius, theme.trim)))
    },
    back-seal: (fill: paper, ink: theme.ink),
  )
}
