// Gives a map's drawing the theme's look. The drawing arrives as SVG path data with the names of
// inks and stamps.

#import "../theme.typ": is-modern, is-plain, theme
#import "drawing.typ": blend, tint

/// A theme's `map` has the colours `land`, `water`, `wood`, `rock` and `roof`, and a `manner`:
/// "drawn" for pictures of trees and hills, or "survey" for a surveyor's signs. With a `graticule`,
/// squares are ruled over the land.
#let palette = (
  (
    land: tint,
    water: rgb("#a9cbd0"),
    wood: rgb("#8fa565"),
    rock: rgb("#b09a78"),
    roof: theme.accent,
    graticule: false,
  )
    + (manner: if is-modern { "survey" } else { "drawn" })
    + theme.at("map", default: (:))
)

/// A colour as SVG writes it.
#let hex(color) = rgb(color).to-hex()
#let (ink, land, accent) = (theme.ink, palette.land, theme.accent).map(hex)
#let bright = hex(blend(palette.land, white, 70%))

/// A colour thinned with the land's. The ink saver fills nothing.
#let wash(color, share) = if is-plain { land } else { hex(blend(palette.land, color, share)) }

/// The lines of scenery, which stand back from text and paths.
#let soft = hex(blend(theme.ink, palette.land, if is-plain { 0% } else { 28% }))
#let faint = hex(blend(theme.ink, palette.land, if is-plain { 35% } else { 58% }))
#let shore = if is-plain { ink } else { hex(blend(palette.water, theme.ink, 45%)) }

#let frozen = blend(palette.water, rgb("#8fbfdc"), 60%)

/// The SVG attributes of a filled shape.
#let filled(fill, stroke: "none") = "fill='" + fill + "' stroke='" + stroke + "'"
/// The SVG attributes of a line.
#let lined(stroke, dash: none, cap: "round") = (
  filled("none", stroke: stroke)
    + " stroke-linecap='"
    + cap
    + "'"
    + if dash != none { " stroke-dasharray='" + dash + "'" }
)
/// The SVG attributes of a line with square ends and corners.
#let walled(stroke, ..look) = lined(stroke, cap: "butt", ..look) + " stroke-linejoin='miter'"

#let inks = (
  plain: filled(wash(palette.wood, 14%)),
  fields: filled(wash(blend(palette.wood, rgb("#e0c050"), 60%), 24%)),
  forest: filled(wash(palette.wood, 36%)),
  hills: filled(wash(blend(palette.rock, palette.wood, 35%), 20%)),
  mountains: filled(wash(palette.rock, 32%)),
  marsh: filled(wash(blend(palette.water, palette.wood, 50%), 46%)),
  desert: filled(wash(rgb("#e6c070"), 38%)),
  snow: filled(if is-plain { land } else { hex(blend(white, palette.water, 14%)) }),
  town: filled(wash(palette.rock, 17%)),
  shallows: filled(wash(palette.water, 55%), stroke: shore),
  water: filled(wash(palette.water, 85%), stroke: if is-plain { faint } else { "none" }),
  ice: filled(if is-plain { land } else { hex(blend(white, frozen, 50%)) }, stroke: shore),
  deep-ice: filled(if is-plain { land } else { hex(blend(white, frozen, 78%)) }, stroke: faint),
  ripple: lined(if is-plain { faint } else { wash(palette.water, 35%) }, dash: "7 2.5 2 2.5"),
  verge: lined(bright),
  path: lined(ink),
  gated-path: lined(accent, dash: "2 1.4", cap: "butt"),
  secret-path: lined(accent, dash: "0.01 1.6"),
  bank: lined(shore),
  stream: lined(wash(palette.water, 85%)),
  current: lined(if is-plain { faint } else { bright }, dash: "5 4 2 6"),
  kerb: lined(ink),
  road: lined(bright),
  sleepers: lined(soft, dash: "0.5 1.3", cap: "butt"),
  rails: lined(ink),
  between-rails: lined(land),
  rock: lined(wash(palette.rock, 34%)),
  hatching: lined(if palette.manner == "drawn" { soft } else { "none" }),
  floor: filled("#ffffff"),
  secret-floor: filled(wash(theme.accent, 12%)),
  wall-shadow: walled(if is-plain { "none" } else { wash(palette.rock, 42%) }),
  grit: lined(faint),
  tiles: lined(hex(blend(theme.ink, white, 84%))),
  wall: walled(ink),
  corridor-wall: walled(ink),
  corridor: walled("#ffffff"),
  secret-wall: walled(accent, dash: "1.1 0.8"),
  secret-corridor: walled(wash(theme.accent, 12%)),
  grid: lined(faint),
  hex: lined(soft),
)

/// A part of a stamp.
#let part(path, fill: "none", stroke: soft, width: 0.22) = (
  "<path d='" + path + "' " + filled(fill, stroke: stroke) + " stroke-width='" + str(width) + "'/>"
)
/// A part of a stamp that has no outline.
#let shade(path, fill) = part(path, fill: fill, stroke: "none")
/// The SVG path of a circle.
#let ring(x, y, radius) = {
  let arc(across) = "a" + str(radius) + " " + str(radius) + " 0 1 0 " + repr(across) + " 0"
  "M" + repr(x - radius) + " " + repr(y) + arc(2 * radius) + arc(-2 * radius) + "Z"
}

#let (leaf, deep-leaf) = (wash(palette.wood, 72%), wash(blend(palette.wood, theme.ink, 22%), 100%))
#let (stone, tile) = (wash(blend(palette.rock, theme.ink, 22%), 88%), wash(palette.roof, 58%))

/// Scenery as little pictures. Each stands on its origin, and is measured in millimetres.
#let pictures() = {
  let crown = (
    "M-1.3-1.3C-2.5-1.4-2.5-3-1.6-3.3C-2-4.6-.9-5.1-.4-4.9C.3-5.8 1.8-5.1 1.5-3.8"
      + "C2.6-3.3 2.4-1.5 1.3-1.4C.6-.8-.7-.8-1.3-1.3Z"
  )
  let fir = "M0-6.2L1-4.3H.5L1.5-2.6H.9L1.9-.9H-1.9L-.9-2.6H-1.5L-.5-4.3H-1Z"
  let peak = "M-7 0L-4.6-3.6L-3.8-3.9L-1.9-7.6L-1.2-7.9L0-10.5L1.6-7.8L2.4-7.5L3.9-4.2L4.8-3.9L7 0"
  let crag = "M-4.5 0L-2.6-3.6L-1.9-3.2L-.2-6L1.5-3.4L2.3-3.1L4.5 0"
  let hill = "M-5 0C-3.4-1-2.6-3.8-.3-3.8C2.2-3.8 3-1.2 5 0"
  (
    tree: part("M0 0V-1.4", width: 0.42)
      + shade(crown, leaf)
      + shade(
        "M1.5-3.8C2.6-3.3 2.4-1.5 1.3-1.4C.6-.8-.7-.8-1.3-1.3C.4-1.5 1.4-2.3 1.5-3.8Z",
        deep-leaf,
      )
      + part(crown),
    pine: part("M0 0V-1", width: 0.42)
      + shade(fir, leaf)
      + shade("M0-6.2L1-4.3H.5L1.5-2.6H.9L1.9-.9H.1Z", deep-leaf)
      + part(fir),
    peak: shade(peak, bright)
      + shade(
        "M0-10.5L1.6-7.8L2.4-7.5L3.9-4.2L4.8-3.9L7 0L3 .5L1.2-2.2L1.6-3.9L-.1-5.8L.5-7.4Z",
        stone,
      )
      + part(peak, width: 0.32)
      + part("M0-10.5L.5-7.4L-.1-5.8L1.6-3.9L1.2-2.2M-3.8-3.9L-3-2.4L-3.4-1.2M-1.9-7.6L-1.6-5.6"),
    crag: shade(crag, bright)
      + shade("M-.2-6L1.5-3.4L2.3-3.1L4.5 0L1.6 .3L.3-1.8L.5-3Z", stone)
      + part(crag, width: 0.28)
      + part("M-.2-6L.5-3L.3-1.8M-1.9-3.2L-1.5-1.8"),
    hill: shade(hill, wash(palette.rock, 14%))
      + shade("M-.3-3.8C2.2-3.8 3-1.2 5 0L1.8 .1C2-1.4 1.4-3-.3-3.8Z", wash(palette.rock, 62%))
      + part(hill, width: 0.28)
      + part("M1.2-2.6L.7-1.9M2-1.9L1.4-1.1M2.8-1.1L2.3-.5", width: 0.16),
    tuft: part("M-.6 0L-1.1-1M0 0V-1.4M.6 0L1.1-1", stroke: faint),
    reeds: part("M-2.8 0H2.8M-1.4 .8H1.2", stroke: shore)
      + part("M-.7 0Q-.8-1.4-1.7-2.2M0 0V-3M.7 0Q.8-1.3 1.6-2")
      + part("M0-2.4V-3.4", width: 0.55),
    wave: part("M-2.5 0Q-1.5 0-.9-.9Q-.2 .3 .9-.9Q1.5 0 2.5 0", stroke: shore),
    crack: part(
      "M-3.4 .2L-1.8-.9L-.6-.3L.7-1.2L1.9-.5L3.4-1.1M-.6-.3L-.3 .9L.8 1.4M.7-1.2L.4-2.2",
      stroke: if is-plain { faint } else { "#ffffff" },
      width: 0.28,
    ),
    dune: part("M-4.5 0C-2-.4-1.6-2.6 .3-2.6C1.6-2.4 2.6-.6 4.5 0M.3-2.6C-.5-1.6 1-1 .4 0"),
    drift: part("M-3.5 0C-2-1.8-.4-1.8 1-.5M-.2 0C1-1.1 2.4-1 3.5 0", stroke: shore),
    field: part("M-4.5 0L-2.9-4.2H4.5L2.9 0Z", fill: wash(rgb("#dcb850"), 42%), stroke: faint)
      + part("M-3 0L-1.4-4.2M-1.5 0L.1-4.2M0 0L1.6-4.2M1.5 0L3.1-4.2", stroke: faint, width: 0.16),
    house: part("M-1.6 0V-2.8L0-4.7L1.6-2.8V0Z", fill: bright)
      + part("M-2.1-2.5L0-5.2L2.1-2.5L1.5-2.4L0-4.2L-1.5-2.4Z", fill: tile)
      + shade("M-.4 0V-1.4H.4V0ZM-.3-2.2V-2.9H.3V-2.2Z", soft),
    cottage: part(
      "M-2.8 0V-2.2L-1.6-3.8L-.4-2.2H2.8V0ZM-.4 0V-2.2M1.2-3.8V-4.6H1.9V-3.8",
      fill: bright,
    )
      + part("M-1.6-3.9H2.1L3.2-2H-.3Z", fill: tile)
      + shade("M-1.9 0V-1.4H-1.2V0ZM.3-.8V-1.5H.9V-.8ZM1.6-.8V-1.5H2.2V-.8Z", soft),
    hall: part("M-2.8 0V-4.2H-.8V-2.2H3V0ZM-.8 0V-2.2", fill: bright)
      + part("M-3.2-4.2L-1.8-6.8L-.4-4.2ZM-.8-3.6H2.4L3.3-2H-.8Z", fill: tile)
      + shade(
        "M-2.1-2.7V-3.5H-1.5V-2.7ZM-2.2 0V-1.4H-1.4V0ZM0-.7V-1.5H.6V-.7ZM1.5-.7V-1.5H2.1V-.7Z",
        soft,
      ),
  )
}

/// Scenery as a surveyor's signs.
#let survey-signs() = {
  let block(path) = part(path, fill: wash(palette.roof, 38%), stroke: if is-plain { ink } else {
    "none"
  })
  let contours(..paths) = part(paths.pos().join(), stroke: stone, width: 0.26)
  let oval = "M-5-1.8C-5-4 0-4.4 2-3.6S6-2 4.4-.6S-5 .8-5-1.8Z"
  (
    pictures()
      + (
        tree: part(ring(0, -2.6, 1.7), fill: leaf, stroke: deep-leaf)
          + shade(ring(0, -2.6, 0.3), deep-leaf),
        pine: part(ring(0, -2.6, 1.1), fill: deep-leaf, stroke: "none"),
        peak: shade("M-6.5 0L0-9L6.5 0Z", wash(palette.rock, 62%)) + shade("M0-9L6.5 0H0Z", stone),
        crag: shade("M-4 0L0-5.5L4 0Z", wash(palette.rock, 62%)) + shade("M0-5.5L4 0H0Z", stone),
        hill: contours(oval, "M-2.8-1.9C-2.6-3.2 2.6-2.8 2.6-1.6S-3-.6-2.8-1.9Z"),
        tuft: part("M-.7-.7H.7M0 0V-1.4", stroke: faint, width: 0.16),
        house: block("M-1.7-.8V-4.2H1.7V-.8Z"),
        cottage: block("M-3-.8V-3.8H3V-.8Z"),
        hall: block("M-3-.4V-6H-.2V-3.2H3V-.4Z"),
      )
  )
}

/// Signs on ways are centred on their origin, with the way running to the right. A corridor is 4
/// wide.
#let signs() = {
  let wheels(..places) = part(
    places.pos().map(x => ring(x, -0.9, 1)).join(),
    fill: soft,
    stroke: ink,
  )
  let wood = wash(palette.rock, 55%)
  let coach = wash(palette.roof, 78%)
  (
    lock: part(ring(0, 0, 2.1), fill: bright, stroke: accent, width: 0.3)
      + part("M-.6-.2V-.7A.6 .6 0 0 1 .6-.7V-.2", stroke: accent, width: 0.32)
      + shade("M-1-.3H1V1.2H-1Z", accent),
    arrow: part("M2 0L-1.4-1.6L-.6 0L-1.4 1.6Z", fill: ink, stroke: bright, width: 0.25),
    door: part("M-.8-1.7H.8V1.7H-.8Z", fill: "#ffffff", stroke: ink, width: 0.4),
    secret-door: part(ring(0, 0, 1.9), fill: "#ffffff", stroke: accent, width: 0.3)
      + part("M.7-.8C.2-1.4-.8-1.1-.7-.5S.8 0 .7 .6S-.4 1.3-.8 .8", stroke: accent, width: 0.42),
    // Furniture is seen from above, with its wall at the top.
    pillar: part(ring(0.3, 0.3, 1.3), fill: faint, stroke: "none")
      + part(ring(0, 0, 1.3), fill: bright, stroke: ink, width: 0.3)
      + part(ring(0, 0, 0.8)),
    coffin: part("M-.7-2H.7L1.2-.9L.6 2H-.6L-1.2-.9Z", fill: bright, stroke: ink, width: 0.25)
      + part("M0-1.3V.9M-.5-.6H.5"),
    barrels: ((-1, -0.8), (1, -0.7), (0, 1))
      .map(((x, y)) => part(ring(x, y, 0.95), fill: wood, stroke: ink) + part(ring(x, y, 0.6), width: 0.12))
      .join(),
    crate: part("M-1.5-1.5H1.5V1.5H-1.5Z", fill: wood, stroke: ink)
      + part("M-1.1-1.1H1.1V1.1H-1.1ZM-1.1-1.1L1.1 1.1M1.1-1.1L-1.1 1.1", width: 0.14),
    shelf: part("M-2.7-2.4H2.7V-.8H-2.7Z", fill: wood, stroke: ink)
      + part("M-2-2.2V-1M-1.4-2.2V-1.2M-.8-2.2V-1M0-2.2L.4-1M1.1-2.2V-1.1M1.9-2.2V-1", width: 0.3),
    bed: part("M-1.2-2.2H1.2V2H-1.2Z", fill: bright, stroke: ink)
      + part("M-1.2-.7H1.2V2H-1.2Z", fill: wood)
      + part("M-.8-1.9H.8V-1.1H-.8Z", width: 0.14),
    table: part("M-2.1-1.8H2.1V.3H-2.1Z", fill: wood, stroke: ink)
      + part("M-2.1-1.1H2.1M-2.1-.4H2.1", width: 0.1)
      + part(ring(-1, 1.2, 0.55) + ring(1, 1.2, 0.55), fill: wood, stroke: ink),
    rubble: part(
      "M-1.9-.6L-1.3-1.6L-.1-1.4L.2-.3L-.9 .3ZM.6 .2L1.4-.3L1.9 .5L1.1 1.1ZM-.7 1L-.1 .8L.1 1.5L-.6 1.6Z",
      fill: wood,
    ),
    stairs: part(
      "M-2.4-1.7V1.7M-1.4-1.7V1.7M-.4-1.7V1.7M.6-1.7V1.7M1.6-1.7V1.7M2.6-1.7V1.7",
      stroke: ink,
      width: 0.3,
    ),
    carriage: part("M-11.2-2.3H11.2", stroke: ink, width: 0.5)
      + part("M-9.4-1.6V-6.8H9.4V-1.6Z", fill: coach, stroke: ink, width: 0.28)
      + part("M-9.9-6.8Q-9.4-7.9-8-7.9H8Q9.4-7.9 9.9-6.8Z", fill: stone, stroke: ink, width: 0.28)
      + part(
        ("-8.2", "-5.5", "3.5", "6.2").map(x => "M" + x + "-3.8v-2.2h2v2.2Z").join(),
        fill: bright,
        stroke: ink,
      )
      + part("M-9.4-2.8H9.4", stroke: bright, width: 0.16)
      + wheels(-7.2, -4.9, 4.9, 7.2),
    engine: part(
      ring(-5.4, -10.3, 0.8) + ring(-3.3, -11, 1.1) + ring(-0.4, -11.3, 1.4),
      fill: bright,
      stroke: faint,
    )
      + part(
        "M-6.8-6L-7.3-8.8H-5.1L-5.6-6ZM-2.6-6Q-2.6-7.5-1.6-7.5T-.6-6ZM-8-2L-10.2-.3H-7Z",
        fill: soft,
        stroke: ink,
      )
      + part(
        "M3-2V-6.2H-7.4Q-9.4-4.1-7.4-2ZM-4-2V-6.2M.4-2V-6.2M9-2.3H11.2",
        fill: stone,
        stroke: ink,
        width: 0.28,
      )
      + part("M3-1.8V-7.4H9V-1.8ZM2.3-7.4V-8.1H9.8V-7.4Z", fill: coach, stroke: ink, width: 0.28)
      + part("M4.4-4.4V-6.5H7.6V-4.4Z", fill: bright, stroke: ink)
      + wheels(-6.2, -3.9)
      + part(ring(0.8, -1.7, 1.8) + ring(5.4, -1.7, 1.8), fill: coach, stroke: ink, width: 0.36)
      + part("M-3.6-2L.8-1.3H5.4", stroke: ink, width: 0.45),
  )
}

/// Every stamp by its name, in the theme's manner.
#let stamps() = if palette.manner == "drawn" { pictures() } else { survey-signs() } + signs()

/// The SVG element for one entry of a map's `art`.
#let element(stroke) = if "stamp" in stroke {
  "<use href='#" + stroke.stamp + "' transform='" + stroke.at + "'/>"
} else {
  (
    "<path d='"
      + stroke.path
      + "' stroke-width='"
      + str(stroke.width)
      + "' "
      + inks.at(stroke.ink)
      + "/>"
  )
}

/// One picture of vectors, which is far quicker to lay out than a thousand shapes. Lengths are in
/// millimetres.
#let painted(strokes, width, height, is-land: true) = {
  let (wide, high) = (str(width), str(height))
  let used = strokes.map(stroke => stroke.at("stamp", default: none)).dedup()
  let ruling = if is-land and palette.graticule {
    let lines(length, line) = range(10, int(length), step: 10).map(at => line(str(at))).join()
    let path = (
      lines(width, x => "M" + x + " 0V" + high) + lines(height, y => "M0 " + y + "H" + wide)
    )
    part(path, stroke: wash(theme.accent, 14%), width: 0.15)
  }
  let svg = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + wide + " " + high + "'",
    " fill-rule='evenodd' stroke-linejoin='round' stroke-linecap='round'><defs>",
    ..stamps()
      .pairs()
      .filter(((name, _)) => name in used)
      .map(((name, parts)) => (
        "<g id='" + name + "'>" + parts + "</g>"
      )),
    "</defs>",
    if is-land { shade("M0 0H" + wide + "V" + high + "H0Z", land) },
    ruling,
    ..strokes.map(element),
    "</svg>",
  )
  pdf.artifact(image(
    bytes(svg.join()),
    format: "svg",
    width: width * 1mm,
    height: height * 1mm,
    fit: "stretch",
  ))
}
