// Draws the point map. Every position arrives worked out, so that no label covers another.

#import "page.typ": *

#let point(at) = (at.x * 1mm, at.y * 1mm)

#let map-label(label, weight: "regular", fill: none, scale: 1) = place(
  top + left,
  dx: (label.at.x - label.width / 2) * 1mm,
  dy: (label.at.y - label.height / 2) * 1mm,
  box(width: label.width * 1mm, height: label.height * 1mm, fill: fill, radius: 1mm, align(center + horizon, {
    set par(leading: 0.42em, justify: false)
    let lines = (
      label.lines.map(line => text(weight: weight, size: scale * 1em, line))
        + label.notes.map(line => text(fill: theme.accent, slanted(line)))
    )
    // Wider than the label, so that a font wider than foreseen still does not wrap.
    place(center + horizon, box(width: label.width * 1mm + 20mm, lines.join(linebreak())))
  })),
)

#let point-map(map) = {
  let radius = map.radius * 1mm
  let ground = if theme.tint == none { white } else { theme.tint }
  let drawing = block(
    width: map.width * 1mm,
    height: map.height * 1mm,
    fill: theme.tint,
    outset: 2.5mm,
    radius: theme.radius,
    stroke: 0.7pt + theme.trim,
    {
      set text(font: font("label"), size: map.size * 1pt, hyphenate: false)
      for path in map.paths {
        let stroke = (
          paint: theme.ink.lighten(if is-plain { 0% } else { 25% }),
          thickness: 0.12em,
          cap: "round",
          dash: if path.dashed { (0.35em, 0.4em) },
        )
        place(top + left, line(start: point(path.from), end: point(path.to), stroke: stroke))
        if path.one_way {
          let angle = calc.atan2(path.to.x - path.from.x, path.to.y - path.from.y)
          let back(length, turn) = (
            path.to.x * 1mm - length * calc.cos(angle + turn),
            path.to.y * 1mm - length * calc.sin(angle + turn),
          )
          place(top + left, polygon(fill: theme.ink, back(radius, 0deg), back(1.9 * radius, 12deg), back(
            1.9 * radius,
            -12deg,
          )))
        }
      }
      for path in map.paths.filter(path => path.label != none) { map-label(path.label, fill: ground) }
      for spot in map.places {
        let disc(radius, ..look) = place(top + left, dx: spot.at.x * 1mm - radius, dy: spot.at.y * 1mm - radius, box(
          width: 2 * radius,
          height: 2 * radius,
          radius: if is-modern { radius / 3 } else { radius },
          ..look,
        ))
        if spot.start { disc(1.22 * radius, fill: ground, stroke: 0.8pt + theme.accent) }
        let key = text(
          size: if spot.key.len() > 2 { smaller(0.9) } else { 0.4em + 0.6 * radius },
          weight: "bold",
          fill: if is-plain { black } else { white },
          spot.key,
        )
        disc(
          radius,
          fill: if is-plain { white } else { theme.accent },
          stroke: if is-plain { 1pt },
          place(center + horizon, box(width: 20mm, align(center, key))),
        )
        map-label(spot.label, weight: "bold", scale: 1.08)
      }
    },
  )
  block(width: 100%, inset: (y: 2.5mm), breakable: false, figure(
    drawing,
    alt: look.labels.map + ": " + map.places.map(spot => spot.label.lines.join(" ", default: "")).join(", "),
  ))
  if map.legend.len() > 0 {
    par(justify: false, sans(size: size(9), map.legend.map(((letter, words)) => [*#letter*~#words]).join[ #h(0.6em) ]))
  }
}
