// The run-the-game spread: all that a GM needs in play, on two facing pages.

#import "game.typ": *
#import "map.typ": point-map
#import "trackers.typ": *

/// `body` at the largest size that keeps it on one page. What is too long for any flows on.
#let one-page(room, body, sizes) = context {
  let fitting = fitting-size(body, room.width, room.height, sizes)
  text(size: if fitting == none { size(9) } else { fitting }, body)
  if fitting != none { note-lines }
}

#let choice-table(choices, pad) = ruled(
  (auto, 1.3fr, 1.25fr, 0.9fr, 1.3fr),
  ([], say("choice"), say("needs"), say("costs"), say("gives")),
  pad: pad,
  choices.map(choice => {
    let rule = choice.terms
    let gives = rule.changes + rule.reveals.map(card => keyed(card, card: true)) + if rule.closes != none { ([#icon("plan") #strong(rule.closes.title)],) }
    (
      if choice.at == none { icon("choice", fill: theme.trim) } else { text(size: smaller(0.9), badge(choice.at.key)) },
      to(choice.id, page => [*#choice.title* #page-ref(page)#if rule.once [ #caption(say("once"))]]),
      [#conditions(rule)],
      [#dotted(rule.costs)],
      [#dotted(gives)],
    )
  }),
)

#let spread(room, map, routes, trackers, choices, events, endings, cards) = {
  set par(justify: false)
  let titled(key, count, body) = if count > 0 { topic(say(key)) + body }
  let two(left, right) = if room.has-columns and left != none and right != none { block(above: 1.5em, side-by-side((left, right), 1)) } else { left + right }
  let is-long = choices.len() > 60
  let left = {
    [#heading(say("run_the_game"))<run-the-game>]
    if map != none { point-map(map) } else if routes.len() > 0 { route-table(routes) }
    for tracker in of-kind(trackers, "clock") { clock(tracker, room.width, height: if room.has-columns { 13mm } else { 11mm }) }
    two(
      titled("resources", of-kind(trackers, "resource").len(), resources(trackers, if room.has-columns { 7mm } else { 5.5mm })),
      if room.has-columns { titled("flags", of-kind(trackers, "flag", "knowledge").len(), flags(trackers, gap: 0.45em)) },
    )
  }
  let listed(items, sign, ..rule) = for item in items {
    block(spacing: 0.8em, grid(columns: (auto, 1fr), column-gutter: 1.6mm, icon(sign), sans[#to(item.id, page => [*#item.title* #page-ref(page)])#if term-pairs(item.terms).len() > 0 [\ #rule-line(item.terms, ..rule)]]))
  }
  let right = {
    titled("choices", choices.len(), choice-table(choices, if room.has-columns { 0.5em } else { 0.42em }))
    two(titled("events", events.len(), listed(events, "event", needs: "when")), titled("endings", endings.len(), listed(endings, "plan")))
    titled("cards", cards.len(), checklist(cards.map(card => (card.at_start, cite(card, card: true))), columns: if is-large { 1 } else { 2 }, gap: 0.45em))
  }
  // Measuring what cannot possibly fit would only cost time.
  if is-long { text(size: size(9), left + right) } else {
    one-page(room, left, (11, 10, 9, 8))
    pagebreak(weak: true)
    one-page(room, right, (11, 10, 9, 8))
  }
}
