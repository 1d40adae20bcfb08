// gm/roster.pdf: everyone in the story, with what they want and what they hide.

#import "parts/layout/page.typ": fitting-size, geometry, masthead, note-lines, setup, sheet-margin
#import "parts/rich.typ": inline
#import "parts/text/tables.typ": ruled
#import "parts/theme.typ": say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page, margin: sheet-margin)
#show: setup.with(data.title, data.authors, room, kind: "roster")

/// Each column's key and label. One that the notes say nothing for is left out.
#let fields = (("who", "roster_who"), ("wish", "roster_wish"), ("secret", "secret")).filter(
  ((key, _)) => data.people.any(person => person.at(key) != ()),
)

/// A column's share of the width, which grows with its text, but more slowly.
#let share((key, _)) = {
  let lengths = data.people.map(person => person.at(key).map(node => node.extent.length))
  calc.sqrt(lengths.flatten().sum() / data.people.len() + 20) * 1fr
}

#let sheet = {
  masthead(data.title, [#say("roster") · #say("for_gm")])
  ruled(
    (5fr, ..fields.map(share), auto),
    (say("roster_name"), ..fields.map(field => say(field.at(1))), say("page")),
    data.people.map(person => (
      text(weight: "bold", fill: theme.accent, person.name),
      ..fields.map(((key, ..)) => [#inline(person.at(key))]),
      if person.page == none [] else { str(person.page) },
    )),
    align: (left,) * (fields.len() + 1) + (right,),
    pad: if data.people.len() > 12 { 1.2mm } else { 2.4mm },
  )
}

#context {
  let sizes = if data.people.len() < 70 { (11.5, 10.5, 9.5, 8.5) } else { () }
  let fitting = fitting-size(sheet, room.width, room.height, sizes)
  text(size: if fitting == none { size(9.5) } else { fitting }, sheet)
}
#note-lines
