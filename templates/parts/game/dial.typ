// The small clocks that stand beside their own text in the booklet.

#import "../theme.typ": is-large, theme

#let side = if is-large { 15mm } else { 7.5mm }

/// A `dial` node: a circle of `size` segments, of which the first are `filled`.
#let dial(node) = box(width: side, height: side, baseline: 35%, pdf.artifact({
  let radius = side / 2
  let rim(turns) = (
    radius * (1 + calc.sin(turns * 360deg)),
    radius * (1 - calc.cos(turns * 360deg)),
  )
  for index in range(node.size) {
    place(top + left, polygon(
      fill: if index < node.filled { theme.muted } else { white },
      stroke: (paint: theme.ink, thickness: 0.5pt, join: "round"),
      (radius, radius),
      ..range(9).map(step => rim((index + step / 8) / node.size)),
    ))
  }
  place(top + left, circle(radius: radius, stroke: 0.9pt + theme.accent))
}))

#let is-dial(piece) = type(piece) != str and piece.type == "dial"

/// Whether a paragraph's `pieces` are words with a dial after them.
#let ends-in-dial(pieces) = pieces.len() > 1 and is-dial(pieces.last())

/// A paragraph with its dials at its right, which leaves its lines evenly spaced. `set-words` sets
/// its other pieces.
#let with-dials(pieces, set-words) = grid(
  columns: (1fr, auto),
  column-gutter: 2mm,
  align: horizon,
  set-words(pieces.filter(piece => not is-dial(piece))),
  // A dial takes a little of the space around its line.
  pad(y: -0.9mm, pieces.filter(is-dial).map(dial).join(h(1mm))),
)
