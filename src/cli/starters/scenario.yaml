# yaml-language-server: $schema={{ schema }}
# Build this with `gmpress build`, and see how it plays with `gmpress routes`.
format: 1
title: {{ title }}
players: 3
minutes: 45
# Players see the title, the pitch and the content notice. Prose values hold Markdown.
pitch: The village bell has lost its clapper, and the wedding is at noon.
content_notice: Heights, and one indignant bird.
truth: A jackdaw has carried off the bright pin that holds the clapper.
read_aloud: The sexton hauls on the rope. Far above you, the bell swings in perfect silence.
agenda:
  - { title: The silent bell, minutes: 10 }
  - { title: The search, minutes: 25 }
  - { title: Noon, minutes: 10 }
roles:
  - { name: Timekeeper, text: Cross off each hour as it is spent. }

# Clocks and resources are numbers; flags are true or false.
state:
  - { label: Hours left, kind: clock, start: 4, min: 0, max: 4 }
  - { label: Buttons, kind: resource, start: 2, min: 0, max: 2 }
  - { label: Pin recovered, kind: flag, start: false }

locations:
  - name: Belfry
    read_aloud: The clapper lies on the boards beside a single grey feather.
    gm: The pin is gone. Nothing else is broken.
    choices:
      - title: Search the boards
        ask: Who dares to look along the ledge?
        spend: { Hours left: 1 }
        reveal: [A grey feather]
        result: Scratches lead to the louvre that faces the orchard.
      - title: Hang the clapper
        requires: Pin recovered is true
        spend: { Hours left: 1 }
        result: The pin slides home.
        closure: A full peal # ends the game with this ending
  - name: Orchard
    read_aloud: Something glints in the crown of the oldest pear tree.
    choices:
      - title: Trade with the jackdaw
        ask: Whose coat can spare its buttons?
        spend: { Hours left: 1, Buttons: 2 }
        set: { Pin recovered: true }
        result: The bird drops the pin and takes the better bargain.

connections:
  - { from: Belfry, to: Orchard, label: Cross the churchyard }

characters:
  - name: Odile
    role: Sexton
    goal: Ring the bell on time, as she always has.
    voice: “Forty years, and never once late.”

# A card's answer is for the GM, and is never printed on the card.
cards:
  - title: A grey feather
    text: Ash grey at the root, and glossy black at the tip.
    task: "Whose is it? [ ] owl [ ] jackdaw [ ] dove"
    answer: A jackdaw's. They nest in the orchard.

# An event fires once, as soon as its trigger holds.
events:
  - title: The guests arrive
    trigger: Hours left at most 1
    text: Fiddles strike up in the lane.

# No closure names the second ending, so the GM may call it at any time.
endings:
  - { title: A full peal, requires: Pin recovered is true, text: The whole valley hears it. }
  - { title: Pots and pans, text: The village makes its own noise. }

# Claims are proved on every check.
expect:
  - { ending: A full peal, from: { Hours left: 2 }, reachable: true }
