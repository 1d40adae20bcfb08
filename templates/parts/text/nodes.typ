// Questions about nodes, and small changes to them, that a layout needs.

/// A guessed name without its mark, which only its heading has.
#let plainly(name) = name.trim("[?]", at: end).trim()

/// Takes the name off a stat block that stands under a heading with the same `name`.
#let unnamed(node, name) = {
  if node.type != "stat-block" or node.name.any(piece => type(piece) != str) { return node }
  let folded(words) = lower(words.replace("\u{200b}", ""))
  let (inner, outer) = (folded(node.name.sum(default: "")), folded(name))
  if outer == inner or outer.starts-with(inner + ",") { node + (name: ()) } else { node }
}

/// Takes the label off a handout whose `heading` begins with it.
#let unlabelled(node, heading) = {
  if node.type != "aside" or node.kind != "handout" or node.title.len() != 1 { return node }
  let label = node.title.first()
  let is-said = type(label) == str and heading.split(regex("[:.(–—-]")).first().trim() == label
  if is-said { node + (title: ()) } else { node }
}

/// Whether a node is a picture with a page to itself, or holds one.
#let fills-page(node) = if node.type == "wide" { node.blocks.any(fills-page) } else {
  node.type == "picture" and "across" in node and node.across.full_page
}

/// The same blocks with each table and its title as one, so that no column ends between them.
#let with-titles(blocks) = {
  let joined = ()
  for node in blocks {
    let title = ()
    while (
      node.type == "table" and joined.len() > 0 and joined.last().type in ("subheading", "anchor")
    ) {
      title.insert(0, joined.pop())
    }
    joined.push(if title.len() > 0 { (type: "wide", blocks: title + (node,)) } else { node })
  }
  joined
}

/// Whether a block is a line or two that introduce the `next` one, a table or a handout.
/// It does not take the whole list, because Typst hashes all the arguments of every call.
#let leads-to-table(node, next) = (
  node.type == "paragraph" and next != none
    and (next.type == "table" or next.type == "aside" and next.kind == "handout")
    and node.extent.length < 196
)

/// Blocks whose first paragraph starts with `lead`. `set-nodes` sets the text.
#let with-lead(lead, blocks, set-nodes) = if blocks.len() > 0 {
  if blocks.first().type == "paragraph" {
    par[#lead#h(0.25em) #set-nodes(blocks.first().text)] + set-nodes(blocks.slice(1))
  } else {
    block(sticky: true, lead) + set-nodes(blocks)
  }
}
