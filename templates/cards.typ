// Card faces, one to a page. gmpress places them on sheets.
// Text shrinks to 8 pt, and past that flows on to a further page, which becomes the back.

#import "parts/art/drawing.typ": around, at
#import "parts/design.typ"
#import "parts/faces.typ": color-of, inked-icon, marks, safe, sealed, style
#import "parts/game/stat-looks.typ": look-of
#import "parts/game/tiles.typ": tiles
#import "parts/icons.typ": draw-icon
#import "parts/layout/page.typ": height-of, setup
#import "parts/rich.typ": inline, led
#import "parts/text/fonts.typ": one-font
#import "parts/text/pictures.typ": picture
#import "parts/theme.typ": caption, font, is-large, sans, say, size, theme

#let data = json("/data.json")
#let title = data.title
#let (width, height) = (data.page.width * 1mm, data.page.height * 1mm)
#let is-small = calc.min(width, height) < 50mm
/// The space between the frame and the text.
#let padding = if is-small { 1.4mm } else { 2.3mm }
#let margin = (x: safe + padding, top: safe, bottom: safe + size(8) + 2.8mm)
#let framed = (width: width - 2 * safe, height: height - 2 * safe)
#let inner = (width: width - 2 * margin.x, height: height - margin.top - margin.bottom)
#let sizes = (
  (if width > 68mm and height > 100mm { (12, 11, 10, 9, 8) } else { (10, 9, 8.5, 8) })
    .map(size)
    .dedup()
)
/// An icon with less room than this goes in the band.
#let least-window = 0.17 * height

#show: setup.with(
  title,
  data.authors,
  (page: (width: width, height: height, margin: margin, bleed: data.page.bleed * 1mm)),
  kind: "cards",
)
#set par(leading: 0.48em, spacing: 0.8em)
#set text(hyphenate: false)

#let seal-side = if is-small { 4.6mm } else { 1.75 * size(10) }

/// The title and subtitle, in the largest type that suits the `room` across the band.
#let band-words(card, ink, room) = {
  let letters = room / (0.55 * size(12.5))
  let longest = calc.max(..card.title.split(" ").map(word => word.clusters().len()))
  let length = calc.max(card.title.clusters().len(), 1.9 * longest)
  let points = if length <= 1.15 * letters { 12.5 } else if length <= 2.3 * letters { 10.8 } else {
    9
  }
  set par(leading: 0.32 * size(points))
  (style.title)(points, text(hyphenate: longest > 1.2 * letters, card.title), ink)
  for line in (card.at("label", default: ""), card.subtitle).filter(line => (
    line not in ("", card.title)
  )) {
    block(above: 1.3mm, sans(size: size(8.5), fill: ink, line))
  }
}

/// The title on its band, after the card's number and before `icon`: its `height` and its `body`.
/// It needs a context.
#let head(card, icon) = {
  let color = color-of(card.kind)
  let ink = (style.band-ink)(color)
  let number = if card.kind == "discovery" {
    sealed(card.number, seal-side, (style.seal)(seal-side, color), (style.seal-ink)(color))
  }
  let sign = if icon != none and not is-small { draw-icon(icon, 1.1 * seal-side, fill: ink) }
  let room = (
    inner.width - (number, sign).filter(part => part != none).len() * (1.05 * seal-side + 1.6mm)
  )
  let words = block(
    width: room,
    inset: (left: if number == none { 0.8mm } else { 0mm }),
    band-words(card, ink, room),
  )
  let high = calc.max(seal-side + 4mm, measure(words).height + 4.8mm)
  let parts = (number, words, sign).filter(part => part != none)
  // A title that would fill the card cannot have a band.
  if high > 0.8 * inner.height {
    return (height: high, body: v(padding) + strong[#card.number. #card.title] + parbreak())
  }
  let body = block(width: 100%, height: high, spacing: 0pt, {
    at(-padding, 0pt, box(width: framed.width, height: high, (style.band)(
      framed.width,
      high,
      color,
    )))
    place(horizon, grid(columns: parts.len(), column-gutter: 1.6mm, align: horizon, ..parts))
  })
  (height: high, body: body)
}

/// The icon, as large as the text leaves room for.
#let window(card, high) = block(width: 100%, height: high, spacing: 0pt, {
  let color = color-of(card.kind)
  let ink = (style.icon-ink)(color)
  let side = 0.66 * calc.min(high, 0.84 * framed.width)
  at(-padding, 0pt, box(width: framed.width, height: high, clip: true, (style.window)(
    framed.width,
    high,
    color,
  )))
  around(inner.width / 2, high / 2, inked-icon(card.icon, side, ink))
})

/// A creature's stat block, with its tiles in their places.
#let creature(node) = {
  let rest = ()
  for part in node.parts {
    if part.type != "tiles" {
      rest.push(part)
      continue
    }
    inline(node + (parts: rest))
    tiles(part, look-of(node), inner.width, color-of("creature"))
    rest = ()
  }
  inline(node + (parts: rest))
}

/// The fonts for each `style` of card, with the scale at which they match the body's type.
#let typefaces = (
  letter: (("Caveat",), 1.3),
  typed: (("Special Elite", "Source Code Pro"), 1),
  telegram: (("Courier Prime", "Source Code Pro"), 1),
  newspaper: (("Old Standard TT",), 1),
)

/// All that stands between a card's head and its foot.
#let body(card) = {
  if card.art != none { picture(card.art) }
  if card.kind == "creature" {
    creature(..card.text)
  } else if card.at("style", default: "") in typefaces and not is-large {
    let (families, scale) = typefaces.at(card.style)
    let fonts = one-font(families + font("body"), card.alphabet)
    text(
      font: fonts,
      size: if fonts.first() in families { scale * 1em } else { 1em },
      inline(card.text),
    )
  } else { inline(card.text) }
  for row in card.rows {
    led(caption(fill: color-of(card.kind), row.term), row.blocks, notes: false)
  }
}

/// The box at the foot of a card: its task, or a line for the name of a role's player.
#let foot(card) = {
  let color = color-of(card.kind)
  if card.kind == "role" {
    let label = caption(fill: color, say("played_by"))
    block(
      width: 100%,
      above: 2.6mm,
      inset: (top: 3mm, bottom: 0.8mm),
      stroke: (bottom: 0.5pt + theme.ink),
      label,
    )
  } else if card.task.len() > 0 {
    let label = caption(fill: color, say(if card.kind == "character" { "voice" } else { "task" }))
    block(width: 100%, above: 2.2mm, inset: 1.6mm, ..(style.task)(color), {
      block(below: 0.55em, sticky: true, label)
      inline(card.task)
    })
  }
}

/// The line under the frame: the sort of card, then `note` or the title, then the revision mark.
#let footer(card, note) = {
  set text(font: font("label"), size: size(8), fill: theme.muted)
  let is-the-gms = card.kind in ("character", "creature")
  let mark = (if is-the-gms { say("for_gm") }, if card.mark != "" { say("revision", card.mark) })
  let mark = mark.filter(part => part != none).join[ · ]
  let taken = (if is-the-gms { 8.5 } else { 6.5 }) * size(8)
  let has-room = title.clusters().len() * 0.47 * size(8) < inner.width - taken
  let words = if note != none { note } else if has-room and title != "" { title } else if (
    card.kind == "discovery" and not is-small
  ) {
    say("discovery")
  }
  let sort = draw-icon(marks.at(card.kind), size(8), fill: color-of(card.kind))
  place(top, dy: -0.15em, sort)
  block(width: 100%, inset: (left: 1.3em))[#words#h(1fr)#mark]
}

/// The whole of a card that fits one face, or `none`. It needs a context.
#let one-face(card) = {
  let gap = 2.4mm
  let whole(card) = block(width: 100%, spacing: 0pt, body(card))
  let words(points) = text(size: points, whole(card) + foot(card))
  let spare(head, points) = (
    inner.height - head.height - gap - height-of(words(points), inner.width) - 0.6mm
  )
  let laid-out(top, points) = text(size: points, top + v(gap) + whole(card) + v(1fr) + foot(card))
  let bare = head(card, none)
  if card.icon != none and card.art == none {
    for points in sizes.slice(0, calc.min(2, sizes.len())) {
      let room = spare(bare, points)
      if room >= least-window {
        return laid-out(bare.body + window(card, calc.min(room, 1.05 * framed.width)), points)
      }
      if room < 0pt { break }
    }
  }
  let top = if card.icon == none { bare } else { head(card, card.icon) }
  let points = sizes.find(points => spare(top, points) >= 0pt)
  if points == none { return }
  let is-a-record = card.rows != () or card.kind == "creature"
  if card.art != none or is-a-record or spare(top, points) < 0.25 * height {
    return laid-out(top.body, points)
  }
  // A few words are set large, in the middle.
  let is-plain-text = card.text.all(node => node.type == "paragraph")
  let enlarged(share) = text(size: share * points, whole(card))
  let room = spare(top, points) + height-of(enlarged(1), inner.width) - 0.16 * height
  let share = if is-plain-text {
    (1.3, 1.15).find(share => height-of(enlarged(share), inner.width) < room)
  }
  let rule = block(width: 100%, spacing: 2.4mm, align(center, design.rule(
    width: 0.6 * inner.width,
  )))
  let words = enlarged(if share == none { 1 } else { share })
  text(size: points, top.body + v(1fr) + rule + words + rule + v(1fr) + foot(card))
}

#for card in data.cards {
  let color = color-of(card.kind)
  set page(
    fill: (style.ground)(color),
    background: place(center + horizon, box(..framed, (style.frame)(
      framed.width,
      framed.height,
      color,
    ))),
    footer-descent: 1.7mm,
  )
  context {
    // The label tells gmpress on which page each card begins.
    let start = place[#metadata(card.number)<card>]
    let face = one-face(card)
    if face != none { page(footer: footer(card, none), start + face) } else {
      let continued = if inner.width > 13 * size(8) { say("continued") }
      let is-titled = card.title.clusters().len() * 0.5 * size(8) < inner.width - 8.5 * size(8)
      let note = context {
        let is-later = counter(page).get().first() > 1
        // Only a discovery card shows its number, so the others are known again by their titles.
        if card.kind == "discovery" [*#card.number* · ] else if is-later and is-titled [
          *#card.title*
        ]
        if not is-later [→] else if card.kind == "discovery" or not is-titled { continued }
      }
      let (height: _, body: band) = head(card, card.icon)
      page(margin: margin + (top: safe + padding), footer: footer(card, note), text(size: size(8), {
        start + counter(page).update(1) + v(-padding) + band + v(2.4mm) + body(card) + foot(card)
      }))
    }
  }
}
