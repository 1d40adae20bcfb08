// players/map.pdf for a hexcrawl: a numbered grid to fill in. Even columns stand half a hex lower.

#import "parts/layout/page.typ": geometry, masthead, setup
#import "parts/theme.typ": sans, say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page, margin: (x: 14mm, y: 12mm))
#show: setup.with(data.title, data.authors, room, kind: "map")

#let (first, last) = (data.hexes.first(), data.hexes.last())
#let root-3 = calc.sqrt(3)

#masthead(data.title, say("map"))
#block(width: 100%, height: 1fr, layout(given => {
  let across = 1.5 * (last.column - first.column) + 2
  let down = root-3 * (last.row - first.row + 1.5)
  let radius = calc.min(given.width / across, given.height / down)
  let (width, height) = (2 * radius, root-3 * radius)
  let outline = polygon.regular(vertices: 6, size: width, stroke: 0.5pt + theme.muted)
  // Small hexes have room for a number only in every few.
  let every = calc.ceil(size(8) * 3 / width)
  for hex in data.hexes {
    let x = (given.width - across * radius) / 2 + 1.5 * radius * (hex.column - first.column)
    let y = height * (hex.row - first.row + if calc.even(hex.column) { 0.5 } else { 0 })
    place(dx: x, dy: y, outline)
    if calc.rem(hex.column, every) == 0 and calc.rem(hex.row, every) == 0 {
      let number = sans(size: size(8), fill: theme.muted, hex.label)
      place(dx: x - radius, dy: y + 1.2mm, box(width: 2 * width, align(center, number)))
    }
  }
}))
