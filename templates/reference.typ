// gm/reference.pdf: a scenario's travel and time, a journey's expedition sheet, or a rules text.

#import "parts/game/expedition.typ": expedition-sheet
#import "parts/game/items.typ": route-table
#import "parts/game/panels.typ": cost-table, rules-panel
#import "parts/game/time.typ": journey-log, log-height, time-panel, travel-parts
#import "parts/game/trackers.typ": agenda, clock
#import "parts/layout/page.typ": (
  best-split, fitting-size, geometry, gutter, height-of, masthead, setup, sheet-margin,
  side-by-side, topic,
)
#import "parts/layout/wide.typ": bands, entry, node-entries
#import "parts/rich.typ": inline
#import "parts/text/extent.typ": needs-page
#import "parts/theme.typ": sans, say, size, theme

#let data = json("/data.json")
#let room = geometry(data.page, margin: sheet-margin)
#show: setup.with(data.title, data.authors, room, kind: "reference")

/// A scenario's clocks, costs, connections and agenda, in the largest type that fits one page.
#let scenario-page(scenario) = {
  let titled(key, items, body) = if items.len() > 0 { topic(say(key)) + body }
  let page = {
    masthead(data.title, say("reference"))
    for tracker in scenario.clocks { clock(tracker, room.width, height: 12mm) }
    titled("costs", scenario.choices, cost-table(scenario))
    titled("connections", scenario.routes, route-table(scenario.routes))
    titled("agenda", scenario.agenda, agenda(scenario.agenda))
  }
  context {
    let fitting = if scenario.choices.len() < 60 {
      fitting-size(page, room.width, room.height, (10.5, 10, 9.5, 9, 8.5, 8))
    }
    text(size: if fitting == none { size(9) } else { fitting }, page)
  }
}

/// The rules, time and travel, with a journey log if there is any time or travel.
#let rules-pages() = {
  let has-log = (data.time != none or data.travel != none) and "expedition" not in data
  let time = if data.time != none { time-panel(data.time) }
  // A row of boxes needs the page's width, and a wheel alone does not.
  let is-time-wide = data.time != none and (data.time.small != none or data.panels.len() == 0)
  let opening = (inline(data.intro), if not is-time-wide { time }).filter(part => part != none)
  let parts = (
    opening + data.panels.map(rules-panel) + if data.travel != none { travel-parts(data.travel) }
  )
  let is-wide = room.has-columns and needs-page((data.intro, data.panels))
  let top = (
    masthead(data.title, if data.scenario != none { say("reference") } else if data.subtitle != "" {
      data.subtitle
    })
      + if is-time-wide { time }
  )
  let credits = if data.credits.len() + data.authors.len() > 0 {
    let words = [#data.authors.join(", ") #inline(data.credits)]
    block(above: 3mm, sans(size: size(8), fill: theme.muted, words))
  }
  context {
    let height-at(points) = {
      let height(body, width) = height-of(text(size: points)[#body], width)
      let (count, columns) = best-split(parts.map(part => height(part, room.column) + 4mm))
      (points: points, count: count, height: height(top + credits, room.width) + columns + 5mm)
    }
    // The best is one side with a log, then one side with the log on the other, then whatever it
    // takes.
    let (chosen, has-room) = (none, false)
    for points in if room.has-columns and not is-wide and parts.len() < 40 {
      (12, 11, 10.5, 10, 9.5, 9)
    } else { () } {
      let found = height-at(size(points))
      has-room = found.height + if has-log { log-height } else { 0mm } <= room.height
      if has-room or (chosen == none and found.height <= room.height) { chosen = found }
      if has-room { break }
    }
    set text(size: if chosen == none { size(10) } else { chosen.points })
    top
    if chosen != none { side-by-side(parts, chosen.count) } else if is-wide {
      let narrow(parts) = parts.map(part => entry(none, part))
      let entries = (
        node-entries(data.intro, set-node: inline)
          + narrow(if not is-time-wide { (time,) } else { () })
          + data.panels.map(panel => entry(panel, rules-panel(panel)))
          + if data.travel != none { narrow(travel-parts(data.travel)) }
      )
      bands(room, none, entries)
    } else if room.has-columns {
      columns(2, gutter: gutter, parts.join())
    } else { parts.join() }
    if has-log and chosen != none and not has-room {
      credits + pagebreak() + journey-log(data.time)
    } else {
      if has-log {
        (
          block(height: log-height, breakable: false, spacing: 0pt, [])
            + v(-log-height)
            + journey-log(data.time)
        )
      }
      credits
    }
  }
}

#let has-rules = data.panels.len() > 0 or data.travel != none
#if "expedition" in data {
  expedition-sheet(data.title, data.expedition, data.time, room)
  if data.scenario != none { pagebreak(weak: true) + scenario-page(data.scenario) }
  if has-rules { pagebreak(weak: true) + rules-pages() }
} else {
  if data.scenario != none { scenario-page(data.scenario) }
  if data.scenario == none or has-rules or data.time != none {
    pagebreak(weak: true)
    rules-pages()
  }
}
