// The entries of the card key, which tells the GM what is on each card.

#import "../art/ornaments.typ": tick
#import "../layout/keeping.typ": kept
#import "../rich.typ": led, rich
#import "../text/links.typ": anchor
#import "../theme.typ": caption, hairline, sans, say, size, theme
#import "terms.typ": cite, dotted, keyed, rule-block

/// A card in the key: what is on it, above what the GM knows of it.
#let key-entry(card) = {
  set par(justify: false, spacing: 0.75em)
  let facts = (
    say("revision", card.mark),
    if card.copies > 1 { say("copies_count", card.copies) },
    if card.full_page { say("handout") },
  )
  let face = block(
    width: 100%,
    inset: 2.8mm,
    radius: theme.radius,
    fill: theme.tint,
    stroke: hairline,
    {
      let facts = dotted(facts.filter(fact => fact != none))
      let note = box(text(size: size(8.5), weight: "regular", fill: theme.muted, facts))
      let title = [#anchor(card.id)#tick() #keyed(card, card: true) #h(1fr) #note]
      block(sticky: true, sans(weight: "bold", size: 1.06em, title))
      rich(card.text)
      led(caption(say("task")), card.task)
    },
  )
  let found = (if card.at_start { (say("at_start"),) } else { () }) + card.found.map(cite)
  let notes = (
    led(caption(say("answer")), card.answer)
      + if found.len() > 0 {
        rule-block(((say("found"), found.map(place => block(spacing: 0.7em, place)).join()),))
      }
  )
  kept(card.text, face) + block(above: 2.6mm, inset: (x: 2.8mm))[#notes]
}

/// A card in the key of a very large deck: the same facts, run together.
#let key-line(card) = {
  let run-in(blocks) = blocks
    .map(node => rich(if node.type == "paragraph" { node.text } else { node }))
    .join(" ")
  let field(key, body) = if body != none { caption(say(key)) + " " + body + " " }
  let found = (if card.at_start { (say("at_start"),) } else { () }) + card.found.map(cite)
  let name = sans(
    weight: "bold",
    card.key + " " + card.title + " (" + say("revision", card.mark) + ") ",
  )
  block(
    spacing: 0.9em,
    [#name#label(card.id)]
      + run-in(card.text)
      + " "
      + field("task", run-in(card.task))
      + field("answer", run-in(card.answer))
      + field("found", dotted(found)),
  )
}
