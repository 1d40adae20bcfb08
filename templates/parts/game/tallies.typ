// The clocks and supplies that were found in prose, drawn for a pencil.

#import "../theme.typ": is-large, sans, size, theme
#import "trackers.typ": checklist, counted-track, most-boxes, pips, tracker-name, wheel

/// A tally's name, and what the author says after its number.
#let described(tally) = {
  set par(justify: false)
  tracker-name(tally)
  if tally.note != "" [\ #sans(size: size(9), fill: theme.muted, tally.note)]
}

/// A wheel with the segments that are filled already.
#let dial(clock, side) = wheel(
  side,
  clock.size,
  _ => none,
  shade: index => if index < clock.filled { theme.muted } else { white },
  hub: sans(weight: "bold", size: size(10), str(clock.size)),
)

/// The clocks that have no steps, side by side.
#let dials(clocks, side) = if clocks.len() > 0 {
  block(above: 1.4em, grid(
    columns: (1fr,) * if is-large { 3 } else { 4 },
    column-gutter: 4mm,
    row-gutter: 6mm,
    align: center,
    ..clocks.map(clock => block(breakable: false, stack(
      spacing: 2.5mm,
      dial(clock, side),
      described(clock),
    ))),
  ))
}

/// A clock or a timeline, with a box to tick for each of its steps.
#let countdown(clock, ..boxes) = block(above: 1.4em, breakable: clock.size > 8, {
  block(below: 0.8em, sticky: true, described(clock))
  let words(step) = if step.when != "" [*#step.when* #h(0.4em)] + step.text
  checklist(clock.steps.map(step => (step.done, words(step))), ..boxes)
})

/// Each supply's name beside its track. A few units have a pip each, and more have small boxes.
#let supply-tracks(supplies, side) = {
  let are-few = supplies.all(supply => supply.size <= 12)
  let track(supply) = if are-few or supply.size > most-boxes {
    pips((min: 0, max: supply.size, start: supply.filled), side)
  } else { counted-track(supply.size, supply.filled) }
  grid(
    columns: (1fr, 3fr),
    column-gutter: 3mm,
    row-gutter: 4mm,
    ..supplies.map(supply => (described(supply), track(supply))).flatten(),
  )
}
