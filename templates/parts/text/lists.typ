// The author's lists, and rows of terms with their text.

#import "../art/ornaments.typ": tick
#import "../game/dial.typ": ends-in-dial, with-dials
#import "../theme.typ": sans, theme

/// A list node. `set-nodes` sets the text of its items.
#let authors-list(node, set-nodes) = {
  // An item of one paragraph is set bare, which keeps the list tight.
  let bare(item) = if (
    item.len() == 1 and item.first().type == "paragraph" and not ends-in-dial(item.first().text)
  ) {
    item.first().text
  } else { item }
  let items = node.items.map(item => [#set-nodes(bare(item))])
  let opens-with-tick(item) = (
    item.len() > 0
      and item.first().type == "paragraph"
      and type(item.first().text.at(0, default: "")) == dictionary
      and item.first().text.first().type == "tick"
  )
  set par(justify: false)
  if node.start != none {
    let sign = if node.checklist and not node.items.all(opens-with-tick) { tick() + h(0.45em) }
    let number(count) = sign + sans(weight: "bold", fill: theme.accent, node.labels.at(count - 1))
    enum(numbering: number, ..items)
  } else if node.items.all(opens-with-tick) {
    list(marker: [], body-indent: 0pt, ..items)
  } else {
    list(
      marker: if node.checklist and not node.items.any(opens-with-tick) { tick() } else {
        text(fill: theme.trim)[•]
      },
      ..items,
    )
  }
}

/// Rows whose text runs on from a bold term. `set-nodes` sets that text.
#let term-rows(rows, set-nodes) = {
  set par(justify: false)
  for row in rows {
    let term = sans(weight: "bold", fill: theme.accent, row.term)
    let (first, rest) = if row.blocks.len() > 0 and row.blocks.first().type == "paragraph" {
      (row.blocks.first().text, row.blocks.slice(1))
    } else { ((), row.blocks) }
    let line(words) = par(hanging-indent: 1em)[#term#h(0.3em) #set-nodes(words)]
    let opening = if ends-in-dial(first) { with-dials(first, line) } else { line(first) }
    block(spacing: 0.7em, opening + set-nodes(rest))
  }
}
