// gm/trifold.pdf: the panels in reading order, one to a page. gmpress places them on the sheet.
//
// `fit.scale` is how much larger than life they will print, so the page is that much smaller.
// `fit.covers` is how many panels are to have no text: none, the front, or the back as well.

#import "parts/covers.typ"
#import "parts/design.typ"
#import "parts/fit.typ": start-of-body
#import "parts/game/card-key.typ": key-line
#import "parts/game/items.typ": location-head, location-parts
#import "parts/game/map.typ": point-map
#import "parts/game/terms.typ": dotted, keyed
#import "parts/game/trackers.typ": clock, flags, of-kind, resources
#import "parts/layout/chapters.typ": briefing-of, chapter, items-of, timeline
#import "parts/layout/page.typ": geometry, setup, topic
#import "parts/layout/prose.typ": prose-parts
#import "parts/layout/title-block.typ": blurb, colophon, title-block
#import "parts/rich.typ": rich
#import "parts/text/links.typ": anchor
#import "parts/theme.typ": sans, say, size

#let data = json("/data.json")
#let (title, authors) = data
#let fit = data.at("fit", default: (scale: 1, covers: 1))
#let is-back-finished = data.cover.at("back", default: (is_finished: false)).is_finished
#let cover = data.cover + (has_back: fit.covers == 2 and not is-back-finished)
#let panel-size = (
  data.page + (width: data.page.width / fit.scale, height: data.page.height / fit.scale)
)
#let room = geometry(panel-size, margin: (x: 7mm / fit.scale, y: 8mm / fit.scale))

#show: setup.with(title, authors, room, kind: "trifold")
#set page(fill: if design.paper != white { design.paper })
#set text(size: size(10))
// A panel has no number to refer to.
#show <page-number>: none
#set par(leading: 0.5em, spacing: 0.8em)

/// The clocks, resources and flags.
#let trackers(all) = {
  for tracker in of-kind(all, "clock") { clock(tracker, room.width, height: 9mm) }
  if of-kind(all, "resource").len() > 0 { topic(say("resources")) + resources(all, 5mm) }
  if of-kind(all, "flag", "knowledge").len() > 0 { topic(say("flags")) + flags(all, gap: 0.4em) }
}

/// The author's own sections, without their page breaks.
#let authors-sections(blocks, map: none) = {
  let parts = prose-parts(room, blocks.filter(node => node.type != "page-break"), map: map)
  parts.map(((body, ..)) => if type(body) == function { body(none) } else { body }).join()
}
#let map = if data.map != none { point-map(data.map) }

#if fit.covers > 0 {
  covers.bare-page(covers.front-cover(
    title,
    authors,
    cover,
    room.page.width,
    room.page.height,
    0pt,
  ))
}
#start-of-body(room, 1)
#anchor("top")
#if fit.covers == 0 { title-block(title, authors, cover, room) } else if not cover.has_back {
  blurb(cover)
}

#for (id, blocks) in briefing-of(data) { chapter(room, id, id) + rich(blocks) }
#let session = timeline(data.session)
#if session.len() > 0 { chapter(room, "timeline", "timeline") + session.join() }
#authors-sections(data.front, map: if data.layout == "prose" { map })
#trackers(data.trackers)
#if data.layout != "prose" { map }
#if data.locations.len() > 0 { chapter(room, "locations", "locations") }
#for location in data.locations { location-head(location) + location-parts(location).join() }
#for (id, key, items, show-item) in items-of(data) {
  chapter(room, id, key) + items.map(show-item).join()
}
#for variant in data.variants {
  topic(say("variant_named", variant.name)) + rich(variant.text)
  par(sans(dotted(variant.changes + variant.cards.map(keyed.with(card: true)))))
}
#if data.cards.len() > 0 { chapter(room, "card-key", "card_key") + data.cards.map(key-line).join() }
#authors-sections(data.back)
#colophon(cover, ornament: false)
#if fit.covers == 2 { covers.back-page(title, authors, cover, room) }
