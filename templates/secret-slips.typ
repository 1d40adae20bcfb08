// gm/secret-slips.pdf: each pregen's secret, to cut out, fold and hand over privately.

#import "parts/art/ornaments.typ": divider
#import "parts/layout/page.typ": display, geometry, height-of, masthead, setup, sheet-margin
#import "parts/rich.typ": inline
#import "parts/theme.typ": caption, sans, say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page, margin: sheet-margin)
#show: setup.with(data.title, data.authors, room, kind: "secret_slips")
#set text(size: size(12))

#let cut = (paint: theme.ink, thickness: 0.5pt, dash: "dashed")
#let fold = (paint: theme.line, thickness: 0.8pt, dash: "dotted")

/// Folded back along the middle, a slip shows its name on one side and its secret on the other.
#let slip(slip) = context {
  let mark = sans(size: size(8), fill: theme.muted, say("revision", slip.mark))
  let body = grid(
    columns: (1fr, 1fr),
    inset: (x: 6mm, y: 10mm),
    align: (center + horizon, left + horizon),
    stroke: (x, _) => if x == 1 { (left: fold) },
    display(16, slip.name) + block(above: 3mm, divider()),
    block(below: 2.5mm, caption(say("secret")) + h(1fr) + mark) + inline(slip.secret),
  )
  block(spacing: 0pt, stroke: cut, breakable: height-of(body, room.width) > 0.8 * room.height, body)
}

#masthead(data.title, say("secret_slips"))
#block(below: 6mm, sans(fill: theme.muted, say("secret_slips_help")))
#data.slips.map(slip).join()
