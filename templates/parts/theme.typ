// The chosen theme's values, with the author's colours and fonts merged in, and the kit's labels.
// Written for template data version 2.

/// What every document of a kit shares: its theme, colours, fonts, language, labels and story.
#let look = json("/look.json")

#import "../themes/" + look.theme + ".typ": values as base

/// The colours, fonts and sizes.
#let theme = base + look.colors.pairs().map(((key, value)) => (key, rgb(value))).to-dict()
#let is-large = look.theme == "large-print"
/// Whether to save ink by filling nothing.
#let is-plain = theme.style == "plain"
/// Whether the theme has square corners and no small capitals.
#let is-modern = theme.style == "modern"

/// Whether the author does without an automatic part, such as "contents".
#let omits(part) = part in look.left_out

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

/// Text in italics, except in large print.
#let slanted(body) = if is-large { body } else { emph(body) }

/// One of some labels, with each `{}` filled in.
#let filled(labels, key, values) = {
  let parts = labels.at(key).split("{}")
  parts
    .enumerate()
    .map(((index, part)) => [#if index > 0 { values.at(index - 1, default: none) }#part])
    .join()
}

/// One of the kit's labels. In an anthology of several languages it follows the text around it,
/// unless `lang` is given. A heading needs that, since its bookmark has no text around it.
#let say(key, lang: none, ..values) = if "labels_by_lang" not in look {
  filled(look.labels, key, values.pos())
} else {
  let in-language(code) = filled(
    look.labels_by_lang.at(code, default: look.labels),
    key,
    values.pos(),
  )
  if lang == none { context in-language(text.lang) } else { in-language(lang) }
}

/// Text in the font of labels, rules and tables.
#let sans(body, ..styles) = text(font: font("label"), number-type: "lining", ..styles, body)

/// A small heading for a field.
#let caption(body, fill: theme.accent) = sans(weight: "bold", fill: fill, if is-modern {
  body
} else {
  smallcaps(body)
})

/// The thinnest rule.
#let hairline = (if is-plain { 0.3pt } else { 0.5pt }) + theme.line
