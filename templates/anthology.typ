// gm/booklet.pdf for a source with `chapters`: one cover and one list of contents, and then each
// adventure.

#import "parts/covers.typ": has-blurb-on-back
#import "parts/fit.typ": unfitted
#import "parts/layout/book.typ": book, contents-of, front-matter, text-body
#import "parts/layout/keeping.typ": last-line
#import "parts/layout/opening.typ": contents-page, has-credits-page, has-short-credits, title-page
#import "parts/layout/page.typ": geometry
#import "parts/layout/title-block.typ": colophon, title-block
#import "parts/rich.typ": led
#import "parts/text/extent.typ": weight-of
#import "parts/text/links.typ": anchor
#import "parts/text/pictures.typ": picture
#import "parts/theme.typ": caption, is-large, omits, sans, say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page)
#let fit = data.at("fit", default: unfitted)
#let (title, authors, cover) = data
#let cover = cover + (has_back: has-blurb-on-back(cover))

/// More than any adventure has parts, so that no two parts of the book share a number.
#let most-parts = 1000000

/// The page's lengths, with the language of one adventure and the prefix of its ids.
#let room-of(adventure) = room + (prefix: adventure.prefix, lang: adventure.lang)

#let entries = (
  contents-of(data, room)
    + for adventure in data.chapters {
      ((adventure.prefix + "top", adventure.title, 1),)
      let all = contents-of(adventure, room-of(adventure))
      all.filter(((_, _, level)) => level == 1).map(((id, title, _)) => (id, title, 2))
    }
)

/// An adventure's title is the heading that its own headings come under.
#let head(adventure) = {
  let (title, authors, cover, prefix, ..) = adventure
  show std.title: it => {
    show heading: it => [#metadata(none)<opener>] + it.body
    show heading: set text(size: 1em * 1.7 / 1.4)
    [#heading(level: 1, offset: 0, title)#label(prefix + "top")]
  }
  title-block(title, authors, cover, room)
  if cover.picture != none {
    let share = calc.min(
      1,
      0.3 * room.height / calc.max(1mm, cover.picture.height * 1mm),
      room.width / (cover.picture.width * 1mm),
    )
    block(width: 100%, below: 6mm, picture(
      cover.picture + (width: share * cover.picture.width, height: share * cover.picture.height),
    ))
  }
}

/// A licence of a few words takes no room, so that it cannot have a page to itself.
#let chapter-credits(cover) = {
  let others = (
    cover.credits.len()
      + cover.version.len()
      + if cover.date == none { 0 } else { cover.date.len() }
  )
  if others > 0 or cover.license.len() != 1 or weight-of(cover.license) > 90 or is-large {
    return colophon(cover, ornament: false)
  }
  last-line(sans(size: size(8), fill: theme.muted, led(
    caption(say("license")),
    cover.license,
    notes: false,
  )))
}

#book(data, room, {
  let (pages, unsaid) = if cover.own_page { front-matter(title, authors, cover, room) } else {
    (title-page(title, authors, cover, room, says-all: true), none)
  }
  pages
  if unsaid != none { title-page(title, authors, cover, room) }
  if omits("contents") { anchor("top") } else { contents-page(entries, cover, room) }
  let has-preface = (
    data.layout == "scenario" or (data.front + data.back + data.cards + data.routes).len() > 0
  )
  let is-under-contents = has-short-credits(cover) and not omits("contents")
  let credits = if not (has-credits-page(cover) or is-under-contents) {
    colophon(cover, ornament: false)
  }
  if has-preface or credits != none { text-body(data, room, fit + (spacing: 0), last: credits) }
  set heading(offset: 1)
  for (number, adventure) in data.chapters.enumerate(start: 1) {
    let chapter-fit = (
      fit + (first: number * most-parts) + if number < data.chapters.len() { (spacing: 0) }
    )
    let last = chapter-credits(adventure.cover + (has_back: true))
    pagebreak(weak: true)
    set text(lang: adventure.lang, region: adventure.region)
    text-body(adventure, room-of(adventure), chapter-fit, head: head(adventure), last: last)
  }
})
