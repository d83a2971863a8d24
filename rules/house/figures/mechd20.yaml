- name: d20-climb-cost
  meaning: Mech D20, extra MP for each level climbed
  default: 1
  min: 0
  max: 10
- name: d20-adjacent-penalty
  meaning: Mech D20, an Anti-Mech unit's penalty from an adjacent hex
  default: 2
  min: 0
  max: 20
- name: d20-critical-from
  meaning: Mech D20, the lowest natural D20 at which a hit scores a critical (21 for none)
  default: 20
  min: 1
  max: 21
- name: d20-leg-slots
  meaning: Mech D20, the critical slots in a leg, among which a critical falls
  default: 6
  min: 2
  max: 20
- name: d20-c6-bonus
  meaning: Mech D20, the bonus for a C6 link to another unit
  default: 1
  min: 0
  max: 20
- name: d20-paint-bonus
  meaning: Mech D20, a C6 network's bonus against a target that its Targeting Laser has hit
  default: 2
  min: 0
  max: 20
- name: d20-stand-cost
  meaning: Mech D20, the MP that a prone 'Mech spends to try to stand
  default: 1
  min: 0
  max: 10
- name: d20-stand-roll
  meaning: Mech D20, what a prone 'Mech needs on D20 plus piloting to stand
  default: 10
  min: 1
  max: 40
- name: d20-cover
  meaning: Mech D20 on a map, what each step of cover takes off an attack roll
  default: 2
  min: 0
  max: 10
- name: d20-fall-damage
  meaning: Mech D20 on a map, the damage to its legs in one turn at which a 'Mech rolls to keep its feet
  default: 8
  min: 1
  max: 999
