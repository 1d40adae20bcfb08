// players/map.pdf: the places and paths that are no secret, without their conditions.

#import "parts/map.typ": *

#let data = json("/data.json")
#show: setup.with(data.title, data.authors, geometry(data.page, margin: (x: 22mm, y: 15mm)), kind: "map")

#masthead(data.title, say("map"))
#if data.map != none {
  v(1fr)
  point-map(data.map)
  v(1fr)
} else {
  text(size: size(12), ruled((1fr, auto, 1fr, 1.5fr), (), data.routes.map(route => (
    route.from,
    if route.one_way [→] else [↔],
    route.to,
    route.label,
  ))))
}
