// Links to other places in the same document, and their page numbers.

#import "../theme.typ": sans, say, theme

/// Marks a place that `to` and `page-of` can find.
#let anchor(id) = [#metadata(none)#label(id)]

/// A link to a place in this document. `body` is given that place's page number.
#let to(id, body, otherwise: none) = context {
  let found = query(label(id))
  if found.len() == 0 and otherwise != none and query(<body>).len() > 0 { return otherwise }
  // The stand-in is as wide as a number, so that the first layout already has the final line
  // breaks.
  if found.len() == 0 { body("0") } else {
    link(found.first().location(), body(str(found.first().location().page())))
  }
}

/// A page number as it follows a name. Documents that have no page numbers hide its label.
#let page-ref(page) = [#box(sans(fill: theme.muted, weight: "regular", style: "normal", say(
  "page_ref",
  page,
)))<page-number>]

/// Makes every reference in `body` keep its page number, which has about this many `digits`. The
/// styles of Typst's own `ref`, which no template uses, carry that to `cited`.
#let always-numbered(digits, body) = {
  set ref(form: "page", supplement: "0" * digits)
  body
}

/// `words` as a link to a place, followed by `number` for its page unless that is this one.
#let cited(id, words, number: page => [ #page-ref(page)]) = context {
  let (found, is-always-numbered) = (query(label(id)), ref.form == "page")
  if found.len() == 0 {
    // The first layout knows no places yet. Its stand-in is as wide as a number.
    let stand-in = if is-always-numbered { ref.supplement.text } else { "0" }
    return if query(<body>).len() > 0 { words } else { words + number(stand-in) }
  }
  let target = found.first().location()
  let is-numbered = is-always-numbered or target.page() != here().page()
  link(target, words + if is-numbered { number(str(target.page())) })
}

/// A link to a place on another page that shows only its page number.
#let page-of(id) = cited(id, [], number: page-ref)
