// The values of each theme, with the author's own colours and fonts merged in, and the kit's labels.

#let look = json("/look.json")

#let storybook = (
  style: "storybook",
  ink: rgb("#2b211b"),
  muted: rgb("#6d5d50"),
  accent: rgb("#86301f"),
  trim: rgb("#b98a35"),
  tint: rgb("#f8f0de"),
  line: rgb("#d5c4a1"),
  body: "Alegreya",
  heading: "Cinzel",
  label: "Alegreya Sans",
  size: 10.5pt,
  // Alegreya Sans is small for its size, so other label fonts are scaled down to match.
  label-scale: 1.0,
  radius: 1.6mm,
  justify: true,
)

#let modern = (
  storybook
    + (
      style: "modern",
      ink: rgb("#15191f"),
      muted: rgb("#56606c"),
      accent: rgb("#0a5c78"),
      trim: rgb("#ee5b32"),
      tint: rgb("#eaf3f6"),
      line: rgb("#bccbd3"),
      body: "Source Sans 3",
      heading: "Source Sans 3",
      label: "Source Sans 3",
      size: 10pt,
      label-scale: 0.95,
      radius: 0mm,
      justify: false,
    )
)

#let themes = (
  storybook: storybook,
  modern: modern,
  ink-saver: storybook
    + (
      style: "plain",
      ink: black,
      muted: black,
      accent: black,
      trim: black,
      tint: none,
      line: black,
      heading: "Alegreya",
      radius: 0mm,
    ),
  large-print: modern
    + (ink: black, muted: black, trim: rgb("#0a5c78"), line: rgb("#66727a"), size: 16pt, label-scale: 1.0),
)

#let base = themes.at(look.theme)
#let theme = base + look.colors.pairs().map(((key, value)) => (key, rgb(value))).to-dict()
#let is-large = look.theme == "large-print"
#let is-plain = theme.style == "plain"
#let is-modern = theme.style == "modern"

/// A role's font, then those that stand in for what it lacks.
#let font(role) = (
  look.fonts.at(role, default: base.at(role)),
  base.at(role),
  base.body,
  "Noto Sans Symbols2",
  "Noto Sans Symbols",
  "Source Sans 3",
)

/// A size in points, which large print raises to 16 or more.
#let size(points) = if is-large { 16pt + calc.max(0, points - 11) * 0.75pt } else { points * 1pt }

/// A share of the surrounding size. Large print is never made smaller.
#let smaller(share) = if is-large { 1em } else { share * 1em }

/// Large print has no italics.
#let slanted(body) = if is-large { body } else { emph(body) }

/// One of the kit's labels, with each `{}` filled in.
#let say(key, ..values) = {
  let parts = look.labels.at(key).split("{}")
  parts.enumerate().map(((index, part)) => [#if index > 0 { values.pos().at(index - 1, default: none) }#part]).join()
}

/// Text in the font of labels, rules and tables.
#let sans(body, ..styles) = text(font: font("label"), number-type: "lining", ..styles, body)

/// A small heading for a field.
#let caption(body, fill: theme.accent) = sans(weight: "bold", fill: fill, if is-modern { body } else {
  smallcaps(body)
})

#let hairline = (if is-plain { 0.3pt } else { 0.5pt }) + theme.line
