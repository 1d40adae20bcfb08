// Sets the author's text, which arrives as nodes. No string is ever read as markup.
// Written for template data version 2.

#import "art/ornaments.typ": tick
#import "design.typ"
#import "game/dial.typ": dial, ends-in-dial, with-dials
#import "game/glyphs.typ": glyph
#import "game/roll.typ": roll
#import "game/stat-block.typ": stat-block
#import "layout/keeping.typ": kept
#import "text/index.typ": index-letter, mention
#import "text/links.typ": anchor, cited, page-ref, to
#import "text/lists.typ": authors-list, term-rows
#import "text/nodes.typ": with-lead
#import "text/pictures.typ": picture
#import "text/tables.typ": authors-table
#import "theme.typ": font, hairline, is-large, is-plain, sans, say, slanted, smaller, theme

/// What sets text in each of the styles that a `styled` node can name.
#let styles = (
  bold: strong,
  italic: slanted,
  strike: strike,
  code: body => text(
    font: ("Source Code Pro",) + font("label"),
    size: smaller(0.82),
    hyphenate: false,
    body,
  ),
  mark: if is-plain { underline } else { highlight.with(fill: theme.trim.lighten(70%)) },
  super: if is-large { body => text(baseline: -0.3em, body) } else { super },
  sub: if is-large { body => text(baseline: 0.2em, body) } else { sub },
)

/// Stands before text that players' copies leave out.
#let gm-tag = box(
  inset: (x: 0.3em),
  outset: (y: 0.22em),
  radius: 1.5pt,
  stroke: 0.6pt + theme.accent,
  sans(size: smaller(0.72), weight: "bold", style: "normal", fill: theme.accent, say("gm")),
)

/// The box for text that the GM reads out.
#let read-aloud(body) = {
  set par(justify: false)
  design.read-aloud(say("read_aloud"), body)
}

/// The words of a box's title, if they are few enough to repeat on one line.
#let short-title(title) = {
  let words = title
    .map(piece => if type(piece) == str { piece } else { piece.at("text", default: "") })
    .join()
  if words != none and words.clusters().len() < 30 { words }
}

/// Sets a node or a list of them, and fails on a type that it does not know. Without `notes`,
/// footnotes and addresses stay in the line.
#let rich(node, notes: true) = {
  if type(node) == str { return node }
  if type(node) == array {
    return node
      .map(inner => if type(inner) == str { inner } else { rich(inner, notes: notes) })
      .join()
  }
  let inner(key) = rich(node.at(key), notes: notes)
  let note(body) = if notes { footnote(body) } else [ (#body)]
  let kind = node.type
  if kind == "paragraph" and ends-in-dial(node.text) {
    with-dials(node.text, words => rich(node + (text: words), notes: notes))
  } else if kind == "paragraph" {
    // Spaces in code would be stretched with the rest.
    set par(justify: false) if node.text.any(piece => (
      type(piece) != str and "code" in piece.at("styles", default: ())
    ))
    par[#inner("text")]
  } else if kind == "styled" {
    if node.at("for_gm", default: false) { gm-tag + h(0.25em) }
    // A tagged PDF can record only one line through or under some text.
    let styles = if "strike" in node.styles and is-plain {
      styles + (mark: highlight.with(fill: luma(88%)))
    } else {
      styles
    }
    node.styles.fold(node.text, (body, style) => styles.at(style)(body))
  } else if kind == "break" {
    linebreak()
  } else if kind == "mention" {
    mention(node.entry)
  } else if kind == "glyph" {
    glyph(node)
  } else if kind == "dial" {
    dial(node)
  } else if kind == "tick" {
    box(inset: (x: 0.12em), tick(done: node.done))
  } else if kind == "reference" and node.body == () {
    to(node.id, page => page, otherwise: […])
  } else if kind == "reference" {
    let in-brackets = node.at("in_brackets", default: false)
    let number(page) = if in-brackets [, #page-ref(page)] else [ (#page-ref(page))]
    // The ways out of a room are what a GM looks for in its text.
    let words = [#inner("body")]
    let words = if "location-" in node.id { strong(text(fill: theme.accent, words)) } else { words }
    cited(node.id, words, number: page => [#text(number(page))<page-number>])
  } else if kind == "link" {
    link(node.url, text(fill: theme.accent)[#inner("body")])
    if node.address != none { note(text(hyphenate: false, node.address)) }
  } else if kind == "note" {
    note(
      node
        .blocks
        .map(part => rich(if part.type == "paragraph" { part.text } else { part }, notes: false))
        .join[ ],
    )
  } else if kind == "subheading" {
    let words = sans(weight: "bold", fill: theme.accent, anchor(node.id) + inner("text"))
    block(sticky: true, above: 1.1em, below: 0.6em, words)
  } else if kind == "heading" {
    let (level, title, id, ..) = node
    [#heading(depth: level, outlined: level < 3, bookmarked: true, title)#label(id)]
  } else if kind == "list" {
    authors-list(node, rich.with(notes: notes))
  } else if kind == "rows" {
    term-rows(node.rows, rich.with(notes: notes))
  } else if kind == "quote" {
    block(inset: (left: 3mm, y: 0.8mm), stroke: (left: 1.2pt + theme.line), inner("blocks"))
  } else if kind == "read-aloud" {
    kept(node, read-aloud(inner("blocks")), title: say("read_aloud"))
  } else if kind == "stat-block" {
    let body = inner("anchors") + stat-block(node, rich.with(notes: false))
    if node.form == "card" { body } else {
      block(spacing: 1.2em, kept(node, body, title: short-title(node.name)))
    }
  } else if kind == "roll" {
    roll(node, rich.with(notes: false))
  } else if kind == "aside" and node.kind == "handout" {
    rich(node + (kind: "note"), notes: false)
  } else if kind == "aside" {
    set par(justify: false)
    let tag = if node.at("for_gm", default: false) { gm-tag + h(0.4em) }
    kept(node, design.aside(tag + inner("title"), inner("blocks")), title: short-title(node.title))
  } else if kind == "code" {
    block(
      width: 100%,
      inset: 2.2mm,
      fill: theme.tint,
      stroke: if is-plain { hairline },
      par(justify: false, (styles.code)(node.text)),
    )
  } else if kind == "table" {
    authors-table(node, (cell, is-heading) => rich(cell, notes: notes and not is-heading))
  } else if kind == "picture" {
    picture(node)
  } else if kind == "wide" {
    inner("blocks")
  } else if kind == "beside" {
    let columns = (node.share * 1fr, (1 - node.share) * 1fr)
    let both = grid(columns: columns, column-gutter: 4mm, inner("left"), inner("right"))
    set par(justify: false)
    block(width: 100%, spacing: 0.95em, kept(node, both))
  } else if kind == "index-letter" {
    index-letter(node)
  } else if kind == "anchor" {
    anchor(node.id)
  } else if kind == "rule" {
    align(center, design.rule())
  } else if kind not in ("page-break", "column-break") {
    panic("no rule sets a node of type " + kind)
  }
}

/// As `rich`, for cards, sheets and wherever else a footnote has no room.
#let inline = rich.with(notes: false)

/// Blocks whose first paragraph starts with `lead`.
#let led(lead, blocks, notes: true) = with-lead(lead, blocks, rich.with(notes: notes))
