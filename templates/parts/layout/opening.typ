// How a book and its chapters begin: the contents page, openers, drop caps and running heads.

#import "../covers.typ"
#import "../design.typ"
#import "../rich.typ": rich
#import "../text/extent.typ": weight-of
#import "../text/links.typ": anchor
#import "../theme.typ": is-large, omits, sans, size, theme
#import "keeping.typ": last-line
#import "page.typ": height-of
#import "title-block.typ": blurb, colophon, contents, credit-lines, title-lines

/// A chapter's heading, set as the theme's opener.
#let opener(title, id) = {
  show heading: it => [#metadata(none)<opener>] + design.opener(it.body)
  [#heading(title)#label(id)]
}

/// The lines beside a drop cap.
#let cap-lines = 3

/// Whether words begin with a capital that is not part of a word in capitals, such as "GM".
#let starts-sentence(words) = {
  let (first, second, ..) = words.split(" ").first().clusters() + ("", "")
  lower(first) != first and lower(second) == second
}

/// Whether a node is a paragraph that begins with a plain capital, and is long enough to stand
/// beside it.
#let takes-drop-cap(node) = (
  not (is-large or omits("drop-caps"))
    and node.type == "paragraph"
    and type(node.text.at(0, default: none)) == str
    and starts-sentence(node.text.first())
    and node.text.all(piece => (
      type(piece) == str or piece.type in ("styled", "reference", "mention")
    ))
    and node.text.map(piece => if type(piece) == str { piece.len() } else { 10 }).sum() > 130
)

/// Words as pieces again, with each run of plain text as one.
#let joined(words) = {
  let pieces = ()
  for piece in words.flatten().filter(piece => piece != "") {
    if type(piece) == str and type(pieces.at(-1, default: none)) == str {
      pieces.last() += piece
    } else {
      pieces.push(piece)
    }
  }
  pieces
}

/// A paragraph that is `width` wide, with a drop cap.
#let with-drop-cap(node, width) = context {
  let letter = node.text.first().clusters().first()
  let pieces = (node.text.first().slice(letter.len()), ..node.text.slice(1))
  // Each word is a list of pieces, and ends in a space.
  let words = ((),)
  for piece in pieces {
    let parts = if type(piece) == str { piece.split(" ").intersperse(" ") } else { (piece,) }
    for part in parts {
      words.last().push(part)
      if part == " " { words.push(()) }
    }
  }
  let (side, gap) = (measure((([x],) * cap-lines).join(linebreak())).height, 1.8mm)
  let beside(count) = [#rich(joined(words.slice(0, count)))]
  let (fits, too-many) = (1, calc.min(words.len(), int(width / 2mm)) + 1)
  while too-many - fits > 1 {
    let count = calc.quo(fits + too-many, 2)
    if height-of(beside(count), width - side - gap) < 1.15 * side { fits = count } else {
      too-many = count
    }
  }
  let rest = joined(words.slice(fits))
  let first = par(beside(fits) + if rest.len() > 0 { linebreak(justify: par.justify) })
  let head = stack(dir: ltr, spacing: gap, design.initial(letter, side), block(
    width: width - side - gap,
    first,
  ))
  if rest.len() == 0 { block(breakable: false, head) } else {
    block(breakable: false, sticky: true, below: par.leading, head) + par(rich(rest))
  }
}

/// The few that stand next before and after this place. Looking at all on each page would slow a
/// long book.
#let nearby(wanted) = {
  let (before, after) = (
    query(selector(wanted).before(here())),
    query(selector(wanted).after(here())),
  )
  before.slice(calc.max(0, before.len() - 7)) + after.slice(0, calc.min(7, after.len()))
}

/// The book's title on the left, and the chapter's on the right. A page that opens a chapter has
/// none.
#let running-head(title, room) = context {
  let page = here().page()
  let tops(mark) = (
    mark.location().page() == page and mark.location().position().y < room.page.margin.y + 22mm
  )
  if page == 1 or nearby(<opener>).any(tops) { return }
  let words = if calc.even(page) { title } else {
    // The spread floats, so its heading may be on the last page though many others come after it in
    // the text.
    let chapters = nearby(heading.where(level: 1)) + query(<run-the-game>)
    let chapter = chapters.find(tops)
    // It stands in the middle of a chapter, which goes on after it.
    let spread-pages = query(<spread-page>).map(mark => mark.location().page())
    let is-over(chapter) = chapter.location().page() in spread-pages and page not in spread-pages
    let before = chapters.filter(chapter => (
      chapter.location().page() < page and not is-over(chapter)
    ))
    let chapter = if chapter != none { chapter } else {
      before.sorted(key: chapter => chapter.location().page()).at(-1, default: none)
    }
    if chapter == none { title } else { chapter.body }
  }
  // A title too long for one line would climb off the page.
  let head = design.running-head(page, words)
  if measure(head).width < room.width { head }
}

/// Entries of the contents, in the order of their pages.
#let by-page(entries) = entries.sorted(key: ((id, ..)) => {
  query(label(id)).map(found => found.location().page()).at(0, default: 0)
})

/// Whether the credits have a page after the cover.
#let has-credits-page(cover) = cover.own_page and cover.at("has_credits_page", default: false)

/// Whether the credits are short enough to stand under the contents.
#let has-short-credits(cover) = (
  not (is-large or has-credits-page(cover)) and weight-of((cover.credits, cover.license)) < 1000
)

/// The first page of a book whose cover is printed apart. With `says-all`, it also has what the
/// back cover says.
#let title-page(title, authors, cover, room, says-all: false) = page(
  columns: 1,
  header: none,
  footer: none,
  context {
    let fits-the-back = (
      covers.fitted-blurb(title, authors, cover, room.page.width, room.page.height) != none
    )
    set align(center)
    anchor("cover")
    v(1fr)
    block(below: 12mm, design.emblem(0.22 * room.width))
    title-lines(title, authors, cover, room.width)
    block(spacing: 10mm, design.rule(width: 0.4 * room.width))
    if says-all or not (fits-the-back and covers.has-blurb-on-back(cover)) { blurb(cover) }
    v(1.8fr)
  },
)

/// The title over the credits. With `has-blurb`, it also has what a back cover would say.
#let credits-page(title, authors, cover, room, has-blurb: false) = page(
  columns: 1,
  header: none,
  footer: none,
  {
    set align(center)
    let width = if room.has-columns { 0.72 * room.width } else { room.width }
    v(1fr)
    block(width: width, {
      title-lines(title, authors, cover, width)
      block(spacing: 8mm, design.rule(width: 0.4 * width))
      if has-blurb { blurb(cover) }
    })
    v(1.2fr)
    block(width: width, credit-lines(cover))
  },
)

/// The contents on a page of their own, over the credits.
#let contents-page(entries, cover, room) = page(columns: 1, {
  let has-credits = has-short-credits(cover) and (cover.credits + cover.license).len() > 0
  let lines = (room.height - if has-credits { 62mm } else { 36mm }) / 6mm
  let most = if room.has-columns { 3 } else if is-large { 1 } else { 2 }
  // A chapter's large line takes the room of two others, and more if it wraps.
  let chapters = entries.filter(((_, _, level)) => level == 1).len()
  let grand-lines = 1.05 * entries.len() + 1.2 * chapters
  let is-grand = chapters < entries.len() and grand-lines < calc.min(2, most) * lines and not is-large
  let needed = if is-grand { grand-lines } else { entries.len() }
  let columns = calc.clamp(calc.ceil(needed / lines), 1, most)
  let points = if is-grand { 11.5 } else if columns > 1 { 10 } else if (
    needed < 0.75 * lines and room.has-columns
  ) { 13 } else { 11.5 }
  show heading: it => [#metadata(none)<opener>] + design.opener(it.body) + v(3mm)
  pad(
    x: if columns == 1 and room.has-columns { 0.15 * room.width } else { 0pt },
    {
      set text(size: size(points))
      context contents(
        if entries.len() < 100 { by-page(entries) } else { entries },
        columns,
        is-grand: is-grand,
      )
    },
  )
  block(width: 100%, height: 1fr, spacing: 0pt, layout(spare => if spare.height > 45mm {
    let emblem = design.emblem(calc.min(38mm, 0.5 * spare.height))
    block(width: 100%, height: spare.height, align(center + horizon, emblem))
  }))
  if has-short-credits(cover) {
    if has-credits or cover.version != "" or cover.date != "" {
      colophon(cover, ornament: false)
    } else if not cover.has_back {
      last-line(sans(size: size(8), fill: theme.muted, covers.icon-credit(cover)), at-foot: true)
    }
  }
})
