# What stands for any game that has no file. docs/guide/stat-blocks.md describes the keys of `game`.
game:
  name: an unknown game
  look: plain
  stats:
    [level, lvl, movement, move, speed, init(iative), strength, dexterity, constitution,
     intelligence, wisdom, charisma, morale, CTRL, to hit, attack bonus, BAB, CMB, CMD]
  worded: [attack(s), damage, size, skills, weapon(s), special]
  health: [hit points, hitpoints, HP, health, wounds, hits, stamina, endurance, vitality, life( points), ❤, ♥]
  defence: [armo(u)r class, AC, defence, defense, 🛡]
