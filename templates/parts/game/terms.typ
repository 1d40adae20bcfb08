// Rules in words, and mentions of the items that they name.

#import "../art/ornaments.typ": badge
#import "../text/links.typ": cited
#import "../theme.typ": caption, sans, say, smaller, theme

/// Joins short parts with bullets.
#let dotted(parts) = parts.join(text(fill: theme.accent, weight: "bold", "\u{a0}•\u{2005}"))

/// A mention's title after its key, if it has one.
#let keyed(mention, card: false) = {
  let key = if mention.key != "" [#text(size: smaller(0.85), badge(mention.key, card: card))~#h(
      0.1em,
    )]
  [#key#mention.title]
}

/// A name with its key, and a link with the page that it is on.
#let cite(mention, card: false) = cited(mention.id, keyed(mention, card: card))

/// A rule's parts that are not empty, always in the same order.
#let term-pairs(rule, needs: "needs", mention: cite) = (
  (
    (needs, rule.needs),
    ("unless", rule.unless),
    ("costs", rule.costs),
    ("changes", rule.changes),
    ("reveals", rule.reveals.map(card => mention(card, card: true))),
    ("closes", if rule.closes == none { () } else { (strong(mention(rule.closes)),) }),
  )
    .filter(((_, parts)) => parts.len() > 0)
    .map(((key, parts)) => (say(key), dotted(parts)))
)

/// Terms that hang beside their text. A grid would lay each text out twice.
#let hanging(pairs) = context {
  set par(justify: false)
  let indent = calc.max(..pairs.map(((term, _)) => measure(caption(term)).width)) + 2mm
  for (term, body) in pairs {
    block(
      width: 100%,
      spacing: 0.62em,
      inset: (left: indent),
      place(top + left, dx: -indent, caption(term)) + body,
    )
  }
}

/// A rule's parts, each on a line of its own.
#let rule-block(pairs) = if pairs.len() > 0 {
  block(spacing: 0.85em, sans(size: smaller(0.95 * theme.label-scale), hanging(pairs)))
}

/// A rule on one line.
#let rule-line(rule, ..options) = (
  term-pairs(rule, mention: keyed, ..options)
    .map(((term, parts)) => [#caption(term) #parts])
    .join[ #h(0.4em) ]
)

/// What a rule needs and what bars it, on one line.
#let conditions(rule) = dotted(rule.needs + rule.unless.map(part => say("map_unless", part)))
