// Lets tables and pictures leave the columns for the page's whole width.

#import "../game/items.typ": location-parts
#import "../rich.typ": rich
#import "../text/extent.typ": needs-page
#import "../text/nodes.typ": fills-page, with-titles
#import "keeping.typ": afloat
#import "page.typ": band, height-of

/// Pairs some content with what a layout must know of the `data` that it was made from.
#let entry(data, body) = (
  body: body,
  is-wide: needs-page(data),
  fills-page: type(data) == dictionary and "type" in data and fills-page(data),
  ends-column: type(data) == dictionary and data.at("type", default: none) == "column-break",
)

/// An entry for each block, with a table and its title as one.
#let node-entries(blocks, set-node: rich) = with-titles(blocks).map(node => entry(
  node,
  set-node(node),
))

/// The same location with each table and its title as one block.
#let titled-location(location) = (
  location + (intro: with-titles(location.intro), gm: with-titles(location.gm))
)

/// The parts of a location, as `location-parts` orders them.
#let location-entries(location) = {
  let location = titled-location(location)
  let sources = (..location.intro, location.read_aloud, ..location.gm, none, ..location.choices)
  location-parts(location)
    .enumerate()
    .map(((index, body)) => entry(sources.at(index, default: none), body))
}

/// A picture with a page to itself floats, so that the text after it fills the page before.
#let whole-width(room, part) = if part.fills-page {
  afloat(top, block(width: 100%, height: room.height, breakable: false, align(horizon, part.body)))
} else { block(width: 100%, spacing: 5mm, part.body) }

/// As `band`, with each wide entry between the bands of the others.
#let bands(room, head, entries, keep: 0.6) = {
  let waiting = ()
  for part in entries.filter(part => part.body != none) {
    if not part.is-wide {
      waiting.push(part.body)
      continue
    }
    if waiting.len() > 0 { band(room, head, waiting, keep: keep) } else if not part.fills-page {
      head
    }
    whole-width(room, part)
    if waiting.len() > 0 or not part.fills-page { head = none }
    waiting = ()
  }
  if waiting.len() > 0 { band(room, head, waiting, keep: keep) } else { head }
}

/// A wide entry among a page's own columns. It floats if it fits a page, and otherwise has pages to
/// itself.
#let over-columns(room, part) = {
  let body = whole-width(room, part)
  if part.fills-page or not room.has-columns { return body }
  context {
    let height = height-of(body, room.width)
    if height < 0.8 * room.height { afloat(bottom, body) } else if height <= room.height {
      afloat(top, block(width: 100%, height: room.height, body))
    } else { page(columns: 1, body) }
  }
}
