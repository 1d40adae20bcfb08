// gm/print-list.pdf: each file, who gets it, and how to print it.

#import "parts/art/ornaments.typ": tick
#import "parts/layout/page.typ": geometry, masthead, setup, sheet-margin
#import "parts/text/tables.typ": ruled
#import "parts/theme.typ": say, size

#let data = json("/data.json")
#show: setup.with(
  data.title,
  data.authors,
  geometry(data.page, margin: sheet-margin),
  kind: "print_list",
)
#set text(size: size(if data.files.len() > 22 { 9 } else { 11.5 }))

#masthead(data.title, say("print_list"))
#par(say("print_list_help"))
#ruled(
  (auto, 1.2fr, auto, auto, auto, 1.3fr),
  ([], say("file"), say("who"), say("pages"), say("copies"), say("sides")),
  data
    .files
    .sorted(key: file => int(file.for_players))
    .map(file => (
      tick(side: 1.1em),
      strong(file.path) + if file.part == "cut-outs" and file.for_players [ \ #say("cut_outs_help")],
      say(if file.for_players { "for_players" } else { "for_gm" }),
      str(file.pages),
      str(file.copies),
      [#say(if file.flip == none { "one_side" } else {
          "both_sides_" + file.flip
        })#if file.exact [, #say("print_exact")]],
    )),
  align: (left, left, left, center, center, left).map(side => side + horizon),
  pad: if data.files.len() > 14 { 1.2mm } else { 3mm },
)
