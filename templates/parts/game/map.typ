// Letters and frames the drawn map. Every position arrives worked out, so that no label covers
// another.

#import "../art/drawing.typ": around, at, blend, slab
#import "../art/map-art.typ": painted, palette
#import "../art/ornaments.typ": rose
#import "../icons.typ": draw-icon
#import "../theme.typ": font, is-modern, is-plain, look, sans, say, size, slanted, smaller, theme

/// A point of the data as a pair of lengths.
#let point(at) = (at.x * 1mm, at.y * 1mm)

/// The lines of a label and its notes, on a patch of `fill` if that is given.
#let map-label(label, weight: "regular", fill: none, scale: 1) = if (
  label.lines.len() + label.notes.len() > 0
) {
  let lines = (
    label.lines.map(line => text(weight: weight, size: scale * 1em, if weight == "bold" {
      line
    } else {
      slanted(line)
    }))
      + label.notes.map(line => text(fill: theme.accent, slanted(line)))
  )
  if fill != none {
    around(..point(label.at), rect(
      width: label.width * 1mm,
      height: label.height * 1mm,
      radius: 1mm,
      fill: fill,
    ))
  }
  // Wider than the label, so that a font wider than foreseen still does not wrap.
  let words = box(width: label.width * 1mm + 20mm, align(center, lines.join(linebreak())))
  around(..point(label.at), if label.turn == 0 { words } else { rotate(label.turn * 1deg, words) })
}

/// A place's key. The start has a second ring, and a secret place is hollow with a dotted one.
#let map-key(key, width, height, start: false, secret: false) = {
  let (is-hollow, round) = (is-plain or secret, if is-modern { height / 6 } else { height / 2 })
  let shape(margin, ..look) = around(0pt, 0pt, rect(
    width: width + 2 * margin,
    height: height + 2 * margin,
    radius: round + margin,
    ..look,
  ))
  if start { shape(0.13 * height, fill: white, stroke: 0.7pt + theme.accent) }
  let edge = if is-hollow {
    (paint: theme.accent, thickness: 1pt, dash: if secret { "densely-dotted" })
  } else {
    0.6pt + white
  }
  shape(
    if key == "" { -0.2 * height } else { 0pt },
    fill: if is-hollow { white } else { theme.accent },
    stroke: edge,
  )
  let figures = text(
    weight: "bold",
    size: 1.08em,
    fill: if is-hollow { theme.accent } else { white },
    key,
  )
  around(0pt, 0pt, box(width: width + 10mm, align(center, figures)))
}

/// The compass rose, with its letter for north.
#let compass(area) = {
  let (x, y, side) = (..point(area.at), area.width * 1mm)
  around(x, y + 0.1 * side, rose(0.76 * side, color: theme.accent))
  around(x, y - 0.4 * side, text(weight: "bold", fill: theme.accent, say("map_north")))
}

/// The border around the map.
#let map-frame(width, height) = if is-modern {
  slab(0pt, 0pt, width, height, stroke: 1.1pt + theme.ink)
} else {
  let bar(dash) = (paint: theme.ink, thickness: 0.9mm, dash: dash, cap: "butt")
  let inset(by, stroke) = slab(by, by, width - 2 * by, height - 2 * by, stroke: stroke)
  inset(0.45mm, bar(none) + (paint: palette.land))
  if not is-plain { inset(0.45mm, bar((6mm, 6mm)) + (paint: theme.trim)) }
  inset(0mm, 0.7pt + theme.ink) + inset(0.9mm, 0.35pt + theme.ink)
}

/// A remark under a map with no legend. One short line stands in the gap that follows any map, so
/// that it moves no text to another page.
#let lone-remark(words, width) = context {
  let remark = sans(size: size(8), slanted(words))
  let (width: needed, height) = measure(remark)
  if needed < width and height < 2.4mm {
    block(above: 0pt, height: 0pt, width: 100%, place(right, dy: 1.1mm, remark))
  } else { block(above: 2.4mm, par(justify: false, remark)) }
}

/// What the map's signs and letters mean.
#let map-legend(map) = {
  let sample(..strokes) = box(baseline: 1.2mm, painted(strokes.pos(), 9, 4.6, is-land: false))
  let line(ink, width) = (ink: ink, width: width, path: "M.4 2.3H8.6")
  let stamp(name) = (stamp: name, at: "translate(4.5 2.3)")
  let has(key) = map.paths.any(path => path.at(key))
  let start = box(width: 4mm, height: 2mm, at(2mm, 0.9mm, map-key("", 3mm, 3mm, start: true)))
  let hollow = box(width: 4mm, height: 2mm, at(2mm, 0.9mm, map-key(" ", 3mm, 3mm, secret: true)))
  let secret = sample(if map.style == "rooms" { stamp("secret-door") } else {
    line("secret-path", 0.8)
  })
  let signs = (
    (map.places.any(spot => spot.start), start, "start"),
    (has("dashed"), sample(line("gated-path", 0.6), stamp("lock")), "map_gated"),
    (has("secret"), secret, "secret"),
    (map.places.any(spot => spot.secret) and not has("secret"), hollow, "secret"),
    (has("one_way"), sample(line("path", 0.6), stamp("arrow")), "one_way"),
  )
  // Some languages give every noun a capital.
  let in-legend(words) = if look.lang == "en" { lower(words) } else { words }
  let entries = (
    signs.filter(sign => sign.first()).map(((_, sign, key)) => box[#sign #in-legend(say(key))])
      + map.legend.map(((key, words)) => [*#key*~#words])
  )
  if entries.len() > 0 {
    let remark = if map.from_prose { (slanted(say("map_from_prose")),) }
    let words = (entries + remark).join[ #h(0.8em, weak: true) ]
    block(above: 2.4mm, par(justify: false, sans(size: size(9), words)))
  } else if map.from_prose { lone-remark(say("map_from_prose"), map.width * 1mm) }
}

/// A whole map with its legend.
#let point-map(map) = {
  let (width, height) = (map.width * 1mm, map.height * 1mm)
  let bright = blend(palette.land, white, 70%)
  let drawing = block(width: width, height: height, {
    set text(font: font("label"), size: map.size * 1pt, hyphenate: false)
    set par(leading: 0.42em, justify: false)
    at(0pt, 0pt, painted(map.art, map.width, map.height))
    map-frame(width, height)
    for (area, number) in map.numbers {
      around(..point(area.at), box(width: 20mm, text(size: smaller(0.8), fill: theme.muted, align(
        center,
        number,
      ))))
    }
    for spot in map.places {
      if spot.landmark != none {
        let (ink, halo) = (blend(theme.ink, theme.accent, 42%), 1.1mm + bright)
        around(..point(spot.landmark.at), draw-icon(
          spot.landmark.icon,
          spot.landmark.width * 1mm,
          fill: ink,
          halo: halo,
        ))
      }
      let key = map-key(
        spot.key,
        spot.key_width * 1mm,
        2mm * map.radius,
        start: spot.start,
        secret: spot.secret,
      )
      if spot.key != "" or spot.start or map.style != "rooms" { at(..point(spot.at), key) }
      map-label(spot.label, weight: "bold", scale: 1.08)
    }
    for path in map.paths.filter(path => path.label != none) {
      map-label(path.label, fill: if path.label.covers_way { bright })
    }
    if map.compass != none { compass(map.compass) }
  })
  let names = map.places.map(spot => spot.label.lines.join(" ", default: spot.key))
  block(width: 100%, breakable: false, sticky: true, figure(
    drawing,
    alt: look.labels.map + ": " + names.join(", "),
  ))
  map-legend(map)
}
