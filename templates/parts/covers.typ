// The front, back and spine of a book. They say only what players and buyers may know.
//
// Each is a box of the trimmed `width` and `height`, and its art overhangs that by `bleed`: a
// length, or a dictionary of `left`, `right`, `top` and `bottom`. `cover` is the booklet's key of
// that name.

#import "art/drawing.typ": around, at, lettered, slab, story
#import "design.typ"
#import "icons.typ": draw-icon
#import "rich.typ": inline, led
#import "text/fitted-title.typ": fitted-title
#import "text/links.typ": anchor
#import "theme.typ": caption, font, is-large, look, omits, sans, say, size, slanted, smaller, theme

/// The theme's cover:
/// - `front(width, height)` and `back(width, height)` draw the art, and `ground` is its colour on a
///   spine. A front without an emblem has the back's art.
/// - `head` and `foot` are the rooms for words on the front, as shares of it: left, top, width and
///   height.
/// - `face` is for `fitted-title`, `align` for all the words, and `note(points, body)` letters the
///   smaller ones.
/// - `foot-ink` is the colour of the words at the foot, and `spine-ink` of those on the spine.
/// - `plate(body)` backs the words where they stand on the author's picture, and `sheet(body)`
///   those on the back.
#let style = design.theme-file.cover()

/// A trimmed box whose `art` shows as far as the bleed, under `words`.
#let trimmed-box(width, height, bleed, art, words) = {
  let past = if type(bleed) == dictionary { bleed } else {
    (left: bleed, right: bleed, top: bleed, bottom: bleed)
  }
  let past = (left: 0mm, right: 0mm, top: 0mm, bottom: 0mm) + past
  block(width: width, height: height, spacing: 0pt, breakable: false, {
    set align(top + left)
    set par(justify: false)
    at(-past.left, -past.top, box(
      width: width + past.left + past.right,
      height: height + past.top + past.bottom,
      clip: true,
      at(past.left, past.top, box(width: width, height: height, art)),
    ))
    words
  })
}

/// Type on a cover grows with the page, from `points` on A5.
#let grown(points, width) = points * calc.clamp(calc.pow(width / 148mm, 0.7), 0.8, 1.4)

/// A smaller line, which shrinks if it is long.
#let note(points, words, width) = if words not in ("", none) {
  let length = words.clusters().len()
  let points = if length > 110 { 9.5 } else {
    grown(points * if length > 50 { 0.8 } else { 1 }, width)
  }
  block(spacing: 0pt, par(leading: 0.5em, (style.note)(points, words)))
}

/// The title between its tagline and subtitle, in at most `height`.
#let heading-words(title, cover, page-width, width, height) = context {
  let (above, below) = (note(11, cover.tagline, page-width), note(14, cover.subtitle, page-width))
  let gap = 0.036 * page-width
  let taken = (above, below)
    .filter(part => part != none)
    .map(part => measure(part, width: width).height + gap)
  let title = fitted-title(title, style.face, width, calc.max(
    height - taken.sum(default: 0mm),
    12mm,
  ))
  set align(style.align)
  block(width: width, stack(spacing: gap, ..(above, title, below).filter(part => part != none)))
}

/// The authors and the facts, for the foot of the front.
#let foot-words(authors, cover, width) = {
  let lines = (note(13, authors.join(", "), width), note(10, cover.facts.join(" · "), width))
  let lines = lines.filter(line => line != none)
  if lines.len() > 0 { align(style.align, stack(spacing: 0.02 * width, ..lines)) }
}

/// The author's picture, cropped about its middle to cover a room and the bleed round it.
#let cropped(picture, width, height) = {
  let (wide, high) = (width + 7mm, height + 7mm)
  let scale = calc.max(wide / picture.width, high / picture.height)
  let alt = if picture.alt == "" { look.labels.picture } else { picture.alt }
  let whole = (width: scale * picture.width, height: scale * picture.height)
  around(width / 2, height / 2, box(width: wide, height: high, clip: true, around(
    wide / 2,
    high / 2,
    box(
      ..whole,
      text(font: "Alegreya", image(picture.path, alt: alt, ..whole)),
    ),
  )))
}

/// A cover that the author has finished. One of about the page's shape fills it, and any other is
/// shown whole, since its words may reach its edges.
#let finished(picture, width, height, bleed) = {
  let past = if type(bleed) == dictionary { calc.max(..bleed.values()) } else { bleed }
  let scales = ((width + 2 * past) / picture.width, (height + 2 * past) / picture.height)
  let scale = if calc.max(..scales) < 1.08 * calc.min(..scales) { calc.max(..scales) } else {
    calc.min(width / picture.width, height / picture.height)
  }
  let whole = (width: scale * picture.width, height: scale * picture.height)
  let alt = if picture.alt == "" { look.labels.picture } else { picture.alt }
  let shown = box(..whole, text(font: "Alegreya", image(picture.path, alt: alt, ..whole)))
  let ground = slab(-20mm, -20mm, width + 40mm, height + 40mm, fill: style.ground)
  trimmed-box(width, height, bleed, ground + around(width / 2, height / 2, shown), none)
}

/// The front of a book that has the author's own picture.
#let pictured-front(title, authors, cover, width, height, bleed) = {
  // A wide picture would lose most of itself to an upright page, so it takes only the top.
  let shown = width * cover.picture.height / cover.picture.width
  let deep = if shown > 0.78 * height { height } else { calc.min(1.25 * shown, 0.7 * height) }
  let art = (
    slab(-20mm, -20mm, width + 40mm, height + 40mm, fill: style.ground)
      + cropped(cover.picture, width, deep)
  )
  let words = (style.plate)(pad(x: 0.06 * width, y: 0.045 * width, {
    heading-words(title, cover, width, 0.72 * width, 0.17 * height)
    let foot = foot-words(authors, cover, width)
    if foot != none { block(width: 0.72 * width, above: 0.036 * width, foot) }
  }))
  let lift = if deep == height { 0.07 * width } else {
    calc.max(0.07 * width, (0.72 * height - deep) / 2)
  }
  trimmed-box(width, height, bleed, art, place(bottom + center, dy: -lift, words))
}

/// A theme's room for words, moved in where it is nearer the trim than the half inch that printers
/// ask for.
#let clear-of-trim((x, y, wide, high), width, height) = {
  let safe = 14mm
  let (wide, high) = (calc.min(wide * width, width - 2 * safe), high * height)
  let within(at, most) = calc.max(safe, calc.min(at, most - safe))
  (
    x: within(x * width, width - wide),
    y: within(y * height, height - high),
    width: wide,
    height: high,
  )
}

/// The front, with the author's picture or else the theme's art.
#let front-cover(title, authors, cover, width, height, bleed) = {
  if cover.at("is_finished", default: false) {
    return finished(cover.picture, width, height, bleed)
  }
  if cover.picture != none and cover.picture.path != none {
    return pictured-front(title, authors, cover, width, height, bleed)
  }
  // Where no emblem is sure, the title takes its room, over the plainer art of the back.
  let is-type-alone = story.emblem == none and not is-large
  let (left, top, wide, high) = style.head
  let head = if is-type-alone { (left, top + 0.06, wide, 0.44) } else { style.head }
  let (head, foot) = (head, style.foot).map(shares => clear-of-trim(shares, width, height))
  let art = if is-type-alone { style.back } else { style.front }
  let inside(room, side, body) = at(room.x, room.y, box(
    width: room.width,
    height: room.height,
    place(side, block(width: 100%, body)),
  ))
  // In a context, the art is drawn beside the rest of the book, and not before it.
  trimmed-box(width, height, bleed, pdf.artifact(context art(width, height)), {
    inside(head, horizon, heading-words(title, cover, width, head.width, head.height))
    inside(foot, bottom, text(fill: style.foot-ink, foot-words(authors, cover, width)))
  })
}

/// Who drew the kit's icons, as their licence asks.
#let icon-credit(cover) = if cover.icon_artists.len() > 0 {
  say("icon_credit", cover.icon_artists.join(", "))
}

/// The players and the time, each under its icon.
#let facts(cover, points) = if is-large { par(strong(cover.facts.join(" · "))) } else if (
  cover.facts.len() > 0
) {
  let fact((words, icon)) = stack(
    spacing: 0.5 * points,
    draw-icon(icon, 2.3 * points, fill: theme.accent),
    sans(weight: "bold", hyphenate: false, words),
  )
  let all = cover.facts.zip(cover.fact_icons).map(fact)
  block(spacing: 1.5em, grid(columns: (1fr,) * all.len(), column-gutter: 2mm, align: center, ..all))
}

/// What the back says: the title, the pitch, the facts and the content notice.
#let back-words(title, authors, cover, points, width) = {
  set text(size: points, fill: theme.ink, hyphenate: false)
  set par(justify: false, linebreaks: "optimized")
  set align(style.align)
  if story.emblem != none and not is-large {
    block(below: 1.3em, draw-icon(story.emblem, 4.6 * points, fill: theme.accent))
  }
  let face = (
    style.face + (gap: 0.36, most: 2 * points / width, style: text.with(fill: theme.accent))
  )
  block(below: 1em, context fitted-title(title, face, width, 6 * points, role: body => body))
  if cover.subtitle != "" { block(below: 0.9em, slanted(cover.subtitle)) }
  if authors.len() > 0 { block(below: 0.9em, sans(size: smaller(0.9), authors.join(", "))) }
  block(width: 100%, spacing: 1.2em, align(center, design.rule()))
  inline(cover.pitch)
  facts(cover, points)
  set text(font: font("label"), size: calc.max(size(8.5), 0.75 * points))
  led(caption(say("content_notice")), cover.content_notice, notes: false)
  block(above: 1.2em, text(size: size(8), fill: theme.muted, icon-credit(cover)))
}

/// The back's sheet of words, in the largest type that fits; or `none`. It needs a context.
#let fitted-blurb(title, authors, cover, width, height) = {
  let sheet(points) = block(width: (if is-large { 0.9 } else { 0.76 }) * width, (style.sheet)(pad(
    0.06 * width,
    back-words(
      title,
      authors,
      cover,
      points,
      0.6 * width,
    ),
  )))
  let sizes = (grown(12, width), grown(10.5, width), 9).map(size).dedup()
  sizes.map(sheet).find(sheet => measure(sheet).height < 0.82 * height)
}

/// A pitch that is too long for it is left out here, and printed by `back-page`.
#let back-cover(title, authors, cover, width, height, bleed) = context {
  let own = cover.at("back", default: none)
  if own != none and own.is_finished { return finished(own.picture, width, height, bleed) }
  let art = if own == none { pdf.artifact((style.back)(width, height)) } else {
    cropped(own.picture, width, height)
  }
  // A printer's cover has a back in any case.
  if omits("back-cover") { return trimmed-box(width, height, bleed, art, none) }
  let sheet = fitted-blurb(title, authors, cover, width, height)
  if sheet == none {
    // The label tells gmpress to warn the author.
    art += place[#metadata(none)<pitch-left-out>]
    sheet = fitted-blurb(title, authors, cover + (pitch: (), content_notice: ()), width, height)
  }
  let drop = if sheet != none {
    calc.max(0.09 * height, 0.4 * (height - measure(sheet).height))
  } else { 0pt }
  trimmed-box(width, height, bleed, art, place(
    top + center,
    dy: drop,
    sheet,
  ))
}

/// With `is-lettered`, the title runs down the spine.
#let spine(title, authors, cover, width, height, bleed, is-lettered: true) = trimmed-box(
  width,
  height,
  bleed,
  slab(-20mm, -20mm, width + 40mm, height + 40mm, fill: style.ground),
  if is-lettered {
    let words(points) = lettered(
      12,
      size: points,
      fill: style.spine-ink,
      (title, ..authors).join("  ·  "),
    )
    context {
      let points = calc.min(0.55 * width, 18pt, 10pt * (0.84 * height / measure(words(10pt)).width))
      around(width / 2, height / 2, rotate(90deg, box(width: height, align(center, words(points)))))
    }
  },
)

#let bare-page = page.with(header: none, footer: none, background: none, columns: 1, margin: 0pt)

/// What the back says, as ordinary text.
#let plain-blurb(title, authors, cover) = block(width: 100%, above: 7mm, back-words(
  title,
  authors,
  cover,
  theme.size,
  50mm,
))

/// Whether there is a pitch, a fact or a content notice.
#let has-blurb(cover) = (cover.pitch + cover.facts + cover.content_notice).len() > 0

/// Whether a booklet has a back cover: the author's own, or one for what it has to say.
#let needs-back(cover) = (
  cover.own_page and not omits("back-cover") and ("back" in cover or has-blurb(cover))
)

/// Whether the back cover has gmpress's words on it.
#let has-blurb-on-back(cover) = (
  needs-back(cover) and not cover.at("back", default: (is_finished: false)).is_finished
)

/// The front cover as a page of a booklet. `room` is from `geometry`.
#let front-page(title, authors, cover, room) = {
  let (width, height, bleed, ..) = room.page
  let labels = place(anchor("cover") + anchor("front-cover"))
  bare-page(labels + front-cover(title, authors, cover, width, height, bleed))
}

/// The back cover as a page of a booklet. The label tells gmpress to put any blank pages before it.
#let back-page(title, authors, cover, room) = context {
  let (width, height, bleed, ..) = room.page
  if has-blurb-on-back(cover) and fitted-blurb(title, authors, cover, width, height) == none {
    page(columns: 1, plain-blurb(title, authors, cover))
  }
  bare-page(
    place[#metadata(none)<back-cover>#metadata(none)<end-of-body>]
      + back-cover(title, authors, cover, width, height, bleed),
  )
}
