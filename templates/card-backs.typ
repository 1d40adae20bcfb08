// Card backs, one to a page. A back has the card's number, by which the GM finds it, and gives nothing away.

#import "parts/page.typ": *

#let data = json("/data.json")
#let room = geometry(data.page, margin: (x: 7mm, y: 7mm))
#let (width, height, ..) = room.page
#let light = if is-plain { black } else if is-modern { white } else { theme.trim.lighten(35%) }

#show: setup.with(data.title, data.authors, room, kind: "cards")
// One colour runs to the edge and the border stands well in, so a drifting printer does not show.
#set page(
  fill: if is-plain { none } else { theme.accent },
  background: if is-modern {
    for ring in range(1, 4) {
      place(center + horizon, circle(
        radius: ring * 0.14 * calc.min(width, height),
        stroke: 2pt + if ring == 1 { theme.trim } else { theme.accent.lighten(18%) },
      ))
    }
  } else {
    border(width, height, 5mm, color: light, corner: 4mm)
    place(center + horizon, rose(0.68 * calc.min(width, height), color: light))
  },
)

#for number in data.numbers {
  page(if number != none {
    let disc = circle(
      radius: 6.5mm,
      inset: 0pt,
      fill: if is-plain { white } else { theme.accent },
      stroke: if not is-modern { 0.8pt + light },
    )
    place(center + horizon, disc)
    place(center + horizon, sans(
      size: size(if number > 999 { 11 } else { 16 }),
      weight: "bold",
      fill: if is-plain { black } else { white },
      str(number),
    ))
  } else [])
}
