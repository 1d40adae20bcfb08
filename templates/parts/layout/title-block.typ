// The title block of a text that has no cover, the contents, and the credits.

#import "../art/ornaments.typ": divider
#import "../covers.typ"
#import "../design.typ"
#import "../game/terms.typ": dotted
#import "../rich.typ": inline, led
#import "../text/links.typ": anchor, to
#import "../theme.typ": caption, font, hairline, is-modern, look, sans, say, size, slanted, theme
#import "keeping.typ": last-line
#import "page.typ": display, gutter

/// The size of type in points at which a title suits a width.
#let title-size(title, width) = {
  let longest = calc.max(1, ..title.split(" ").map(word => word.clusters().len()))
  let length = title.clusters().len()
  calc.max(12, calc.min(
    if length > 70 { 22 } else if length > 36 { 30 } else { 40 },
    width.pt() / longest / 0.85,
    width.pt() / 11.5,
  ))
}

/// The tagline, title, subtitle and authors.
#let title-lines(title, authors, cover, width) = {
  set par(justify: false, leading: 0.42em, linebreaks: "optimized")
  if cover.tagline != "" {
    block(below: 5mm, text(size: size(12), caption(fill: theme.muted, cover.tagline)))
  }
  // No short last word is left on a line by itself.
  let words = title.split(" ")
  let tail = if words.len() > 3 and words.slice(-2).join().len() < 12 { 2 } else { 0 }
  let tied = if tail == 0 { title } else {
    [#words.slice(0, -tail).join(" ") #box(words.slice(-tail).join(" "))]
  }
  display(title-size(title, width), std.title(tied), fill: if is-modern { theme.ink } else {
    theme.accent
  })
  if cover.subtitle != "" { block(above: 5mm, text(size: size(15), slanted(cover.subtitle))) }
  if authors.len() > 0 { block(above: 5mm, sans(size: size(13), authors.join(", "))) }
}

/// The facts, the pitch and the content notice.
#let blurb(cover) = {
  set par(justify: false, linebreaks: "optimized")
  if cover.facts.len() > 0 {
    block(spacing: 4mm, text(size: size(13), caption(dotted(cover.facts))))
  }
  if cover.pitch.len() > 0 { block(spacing: 4mm, text(size: size(12.5), inline(cover.pitch))) }
  if cover.content_notice.len() > 0 {
    block(above: 5mm, width: 100%, inset: (top: 3mm), stroke: (top: hairline), sans(
      size: size(10),
      led(
        caption(say("content_notice")),
        cover.content_notice,
        notes: false,
      ),
    ))
  }
}

/// The head of the first page of a text that has no cover.
#let title-block(title, authors, cover, room, has-blurb: true) = block(width: 100%, below: 6mm, {
  set align(if is-modern { left } else { center })
  anchor("cover")
  let lines = title-lines(title, authors, cover, 0.7 * room.width)
  let emblem = if look.story.emblem != none { design.emblem(if is-modern { 18mm } else { 12mm }) }
  if is-modern {
    block(
      width: 100%,
      below: 4mm,
      inset: (bottom: 3.4mm),
      stroke: (bottom: 2.4pt + theme.trim),
      grid(
        columns: (1fr, auto),
        align: bottom,
        lines, emblem,
      ),
    )
  } else {
    let rules = if emblem == none { (design.rule(width: 70mm),) } else {
      (design.rule(), emblem, design.rule())
    }
    (
      lines
        + block(
          spacing: 3.6mm,
          grid(columns: rules.len(), column-gutter: 3mm, align: horizon, ..rules),
        )
    )
  }
  if has-blurb { blurb(cover) }
})

/// One line of the contents, from an id, a title and a level.
#let contents-line((id, title, level)) = block(
  spacing: if level == 1 { 0.72em } else { 0.55em },
  inset: (left: (level - 1) * 3mm),
  to(id, page => {
    set par(justify: false)
    let dots = line(length: 100%, stroke: (paint: theme.line, thickness: 0.7pt, dash: "dotted"))
    block(width: 100%, inset: (right: 1.7em), breakable: false, sans({
      let weight = if level == 1 { "bold" } else { "regular" }
      par[#text(weight: weight, hyphenate: false, title) #box(width: 1fr, dots)]
      place(bottom + right, dx: 1.7em, text(weight: "bold", fill: theme.accent, page))
    }))
  }),
)

/// A chapter's line on a page of contents, which stands out over the lines of its sections.
#let chapter-line((id, title, _)) = block(
  width: 100%,
  above: 1.5em,
  below: 0.65em,
  inset: (bottom: 0.4em),
  stroke: (bottom: 0.7pt + theme.trim),
  sticky: true,
  to(id, page => {
    set par(justify: false, leading: 0.4em)
    set text(hyphenate: false)
    grid(columns: (1fr, auto), column-gutter: 3mm, align: bottom, display(14, title), display(14, page))
  }),
)

/// Entries in `count` runs of about one length. A run begins with a chapter if one is near.
#let even-runs(entries, count) = {
  let length = calc.ceil(entries.len() / count)
  let cut(at) = {
    let near = (at, at - 1, at + 1, at - 2, at + 2).filter(at => 0 < at and at < entries.len())
    (near.filter(at => entries.at(at).last() == 1) + (at,)).first()
  }
  let cuts = range(length, entries.len(), step: length).map(if length > 6 { cut } else { at => at })
  (0, ..cuts, entries.len()).windows(2).map(((from, to)) => entries.slice(from, to))
}

/// The contents in even columns, a page's worth at a time. `is-grand` if there is room for large
/// lines for the chapters.
#let contents(entries, columns, is-grand: false) = {
  let set-line(entry) = if is-grand and entry.last() == 1 { chapter-line(entry) } else {
    contents-line(entry)
  }
  [#heading(outlined: false, bookmarked: true, say("contents"))<top>]
  for part in entries.chunks(if columns == 1 { 1000 } else { 40 * columns }) {
    let cells = even-runs(part, columns).map(column => column.map(set-line).join())
    if columns == 1 { cells.join() } else {
      grid(columns: (1fr,) * columns, column-gutter: gutter, ..cells)
    }
  }
}

/// The version and the date.
#let edition-of(cover) = {
  let version = if cover.version != "" { say("version", cover.version) }
  (version, cover.date).filter(part => part not in (none, ""))
}

/// Who drew the icons, unless the back cover says so.
#let artists-of(cover) = if not cover.at("has_back", default: false) { covers.icon-credit(cover) }

/// The credits, the licence and the edition.
#let credit-lines(cover) = {
  set par(justify: false)
  set align(center)
  set text(font: font("label"), size: size(9.5), fill: theme.muted)
  led(caption(say("credits")), cover.credits)
  led(caption(say("license")), cover.license)
  if artists-of(cover) != none { par(artists-of(cover)) }
  if edition-of(cover).len() > 0 { par(dotted(edition-of(cover))) }
}

/// The credits, licence and edition that end a book.
#let colophon(cover, ornament: true) = {
  // An ornament and one line take no room, so that they can never start a page.
  if edition-of(cover).len() + cover.credits.len() + cover.license.len() == 0 {
    let artists = artists-of(cover)
    let line = if artists != none { sans(size: size(8), fill: theme.muted, artists) }
    return last-line(if line == none and ornament { divider() } else { line })
  }
  block(width: 100%, above: 7mm, {
    set text(size: size(9.5))
    align(center, block(sticky: true, divider()))
    credit-lines(cover)
  })
}
