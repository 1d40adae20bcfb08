// gm/state-sheet.pdf: all state, with events and plans marked at their thresholds.

#import "parts/game/fights.typ": fight, spare-rows
#import "parts/game/tallies.typ": countdown, dials, supply-tracks
#import "parts/game/terms.typ": keyed, rule-line
#import "parts/game/trackers.typ": checklist, clock, flags, of-kind, resources
#import "parts/layout/page.typ": (
  geometry, height-of, masthead, note-lines, setup, sheet-margin, topic,
)
#import "parts/theme.typ": is-large, say, size

#let data = json("/data.json")
#let room = geometry(data.page, margin: sheet-margin)
#show: setup.with(data.title, data.authors, room, kind: "state_sheet")

#let columns = if is-large { 1 } else { 2 }
/// The whole sheet, with its boxes at `scale` times their usual size.
#let sheet(scale) = {
  let titled(key, items, body) = if items.len() > 0 { topic(say(key)) + body }
  masthead(data.title, [#say("state_sheet") · #say("for_gm")], note: if data.variant != none {
    say("variant_named", data.variant)
  })
  for tracker in of-kind(data.trackers, "clock") {
    clock(tracker, room.width, height: scale * 19mm)
  }
  let boxes = (side: scale * 5.5mm, gap: scale * 2.2mm)
  let clocks = of-kind(data.tallies, "clock", "timeline")
  dials(clocks.filter(clock => clock.steps == ()), scale * 32mm)
  for clock in clocks.filter(clock => clock.steps != ()) { countdown(clock, ..boxes) }
  let supplies = of-kind(data.tallies, "supply")
  titled("resources", of-kind(data.trackers, "resource") + supplies, {
    resources(data.trackers, scale * 11mm)
    if supplies != () { supply-tracks(supplies, scale * 9mm) }
  })
  titled("flags", of-kind(data.trackers, "flag", "knowledge"), flags(
    data.trackers,
    columns: columns,
    ..boxes,
  ))
  titled("events", data.events, checklist(
    data.events.map(event => (
      false,
      [*#event.title* #h(0.4em) #rule-line(event.terms, needs: "when")],
    )),
    ..boxes,
  ))
  titled("cards", data.cards, checklist(
    data.cards.map(card => (card.at_start, keyed(card, card: true))),
    columns: columns,
    ..boxes,
  ))
  titled("fights", data.fights, data.fights.map(fight).join() + spare-rows)
}

#let (roomy, tight) = (text(size: size(11), sheet(1)), text(size: size(10), sheet(0.7)))
#let is-short = data.cards.len() < 60 and data.fights.len() < 15
#context if is-short and height-of(roomy, room.width) <= room.height { roomy } else { tight }
#note-lines
