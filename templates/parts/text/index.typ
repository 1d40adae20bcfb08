// The index. gmpress marks each mention of a term, and the pages are looked up here.

#import "../theme.typ": sans, size, theme

/// Marks a mention of the entry with this number.
#let mention(number) = [#metadata(number)<index-mention>]

/// Some places, one for each page and in order, as runs of pages that follow one another.
#let runs-of(places) = {
  let runs = ()
  for place in places.sorted(key: place => place.page()).dedup(key: place => place.page()) {
    if runs.len() > 0 and runs.last().last().page() + 1 == place.page() {
      runs.last().push(place)
    } else { runs.push((place,)) }
  }
  runs
}

#let page-link(place) = link(place, str(place.page()))

/// A term with its pages. Those that describe it come first, in bold.
#let entry-line(entry, mentions) = {
  let places-of(ids) = ids.map(id => query(label(id)).map(found => found.location())).flatten()
  let own = runs-of(places-of(entry.ids)).flatten()
  let own-pages = own.map(place => place.page())
  let others = (places-of(entry.headings) + mentions).filter(place => place.page() not in own-pages)
  let span(run) = if run.len() == 1 { page-link(run.first()) } else {
    box[#page-link(run.first())–#page-link(run.last())]
  }
  let pages = own.map(place => strong(page-link(place))) + runs-of(others).map(span)
  par(hanging-indent: 1em)[#entry.term #h(0.3em) #text(fill: theme.accent, pages.join(", "))]
}

/// The entries under one letter, which hangs in the margin beside them.
#let index-letter(node) = context {
  let numbers = node.entries.map(entry => entry.number)
  let (least, most) = (calc.min(..numbers), calc.max(..numbers))
  let mentions = ((),) * (most - least + 1)
  for mark in query(<index-mention>) {
    let number = mark.value
    if least <= number and number <= most { mentions.at(number - least).push(mark.location()) }
  }
  set par(justify: false, spacing: 0.5em)
  block(spacing: 0.8em, inset: (left: 1.7em), sans(size: size(9.5), {
    place(dx: -1.7em, text(weight: "bold", fill: theme.muted, node.letter))
    for entry in node.entries { entry-line(entry, mentions.at(entry.number - least)) }
  }))
}
