# yaml-language-server: $schema={{ schema }}
# Build this with `gmpress build`.
format: 1
title: {{ title }}
kind: rules
audience: gm # or players

# Units are drawn as a day wheel and a journey log.
time:
  - { name: Watch, minutes: 480, parts: [early, late, dark] }

# Distances and times are computed from these.
travel:
  unit: miles
  per: Watch
  paces:
    - { name: On foot, distance: 12 }
    - { name: Mounted, distance: 18 }
  terrain:
    - { name: Road, times: 1 }
    - { name: Hills, times: 1/2 }

# Each section is a panel. A numbered list becomes a checklist.
sections:
  - title: In one watch
    rows:
      - { term: March, text: Cover the distance in the table. }
      - { term: Forage, text: Find food for one day. }
      - { term: Sleep, text: Needed once a day. }
  - title: Making camp
    text: |
      1. Choose a site.
      2. Eat a day's food.
      3. Say who keeps watch.
