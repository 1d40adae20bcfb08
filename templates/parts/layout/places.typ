// Locations as parts of a book. Each has the same order: number and name, read-aloud, GM, exits,
// choices.

#import "../fit.typ": floating-part, part
#import "../game/items.typ": location-parts
#import "../text/extent.typ": has-figures, is-short, needs-page, rough-height, weight-of
#import "../theme.typ": size
#import "keeping.typ": abreast, kept, kept-whole
#import "page.typ": band, gutter, height-of, side-by-side
#import "wide.typ": bands, entry, location-entries, over-columns, titled-location

/// About how high a whole location is, with the frames round its parts and a heading that may open
/// a chapter.
#let location-height(location, width) = {
  let frames = (
    6 * location.choices.len() + location.exits.len() + 3 * calc.min(1, location.read_aloud.len())
  )
  rough-height(location, width) + (frames + 3) * 1.25 * size(10.5)
}

/// What is there on the left, and what the party can do on the right. Further choices follow in
/// pairs. It gives those rows, and their rough height.
#let scene(room, location) = {
  let parts = location-parts(location).filter(part => part != none)
  let count = location.choices.len()
  let (story, choices) = (parts.slice(0, parts.len() - count), parts.slice(parts.len() - count))
  let left = (
    rough-height((location.intro, location.read_aloud, location.gm), room.column)
      + 7mm * location.exits.len()
  )
  let heights = location.choices.map(choice => rough-height(choice, room.column) + 22mm)
  let height(beside) = (
    calc.max(left + 10mm, heights.slice(0, beside).sum())
      + heights.slice(beside).chunks(2).map(row => calc.max(..row)).sum(default: 0pt)
  )
  let beside = range(count, 0, step: -1).sorted(key: height).first()
  let rows = ((story.join(), choices.slice(0, beside).join()), ..choices.slice(beside).chunks(2))
  (rows, height(beside))
}

/// A location across a scenario's page. One that fits a page stays on one, unless that leaves
/// another too empty.
#let location-across(room, head, location) = {
  let weight = weight-of(location)
  if needs-page(location) {
    return part(bands(room, head, location-entries(location)), weight: weight)
  }
  let parts = location-parts(titled-location(location)).filter(part => part != none)
  let has-story = parts.len() > location.choices.len()
  let is-told-briefly = is-short((location.intro, location.read_aloud, location.gm), 2400)
  if location.choices.len() in range(1, 13) and has-story and is-told-briefly {
    let (rows, height) = scene(room, location)
    let set-rows(set-row) = head + rows.map(row => block(spacing: 3mm, set-row(row))).join()
    let loose = set-rows(row => side-by-side(row, 1))
    let whole = if height > 0.7 * room.height or has-figures(location) {
      kept-whole(loose, most: room.height)
    } else {
      block(breakable: false, set-rows(row => abreast(gutter, row.first(), row.at(1, default: []))))
    }
    part(whole, yielding: loose, weight: weight)
  } else {
    part(
      band(room, head, parts, keep: 0.98),
      yielding: band(room, head, parts, keep: 0),
      weight: weight,
    )
  }
}

/// The entries that print, with each column break that stands between two of them.
#let with-column-breaks(entries) = {
  let printed = entries.filter(entry => entry.body != none or entry.ends-column)
  while printed.len() > 0 and printed.last().ends-column { _ = printed.pop() }
  printed.map(entry => if entry.ends-column { entry + (body: colbreak(weak: true)) } else { entry })
}

/// A location in a page's own columns. One that fits a column stays in it, and one that fits a page
/// starts one.
#let location-in-columns(room, head, location) = {
  let entries = with-column-breaks(location-entries(location))
  let leaves(entry) = entry.fills-page or entry.is-wide and room.has-columns
  let weight = weight-of(location)
  // With nothing else under it, the heading goes across the page too.
  if entries.len() > 0 and entries.all(entry => leaves(entry) and not entry.fills-page) {
    return part(
      over-columns(room, entry(location, head + entries.map(entry => entry.body).join())),
      weight: weight,
    )
  }
  let body = head + entries.filter(entry => not leaves(entry)).map(entry => entry.body).join()
  let wide = entries.filter(leaves).map(entry => over-columns(room, entry)).join()
  if entries.any(entry => entry.ends-column) { return part(body + wide, weight: weight) }
  let whole(mark) = if (
    location-height(location, room.column) < 0.7 * room.height and not has-figures(location)
  ) {
    mark + block(above: 6mm, kept(location, body))
  } else {
    context {
      let height = height-of(body, room.column)
      if room.has-columns and height > room.height and height <= 1.85 * room.height {
        pagebreak(weak: true)
      }
      mark
      if height > room.height { body } else {
        block(width: 100%, height: height, above: 6mm, breakable: false, body)
      }
    }
  }
  part(mark => whole(mark) + wide, yielding: body + wide, weight: weight)
}

/// A location on a narrow page, where keeping each one whole would leave half of most pages empty.
#let location-down(room, head, location) = {
  if location-height(location, room.width) < 0.4 * room.height {
    return (location-in-columns(room, head, location),)
  }
  let entries = location-entries(location).filter(entry => entry.body != none)
  let weight = weight-of(location) / calc.max(1, entries.len())
  let set-entry(entry) = if entry.is-wide { part(over-columns(room, entry), weight: weight) } else {
    floating-part(room, entry.body, weight: weight)
  }
  let (first, ..rest) = entries.map(set-entry) + (part(none, weight: 0),)
  (part(head + first.body, weight: weight), ..rest)
}
