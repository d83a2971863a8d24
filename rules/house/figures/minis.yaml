- name: minis-base-to-hit
  meaning: in 28mm, the number that a figure needs on D12 before modifiers
  default: 4
  min: 1
  max: 12
- name: minis-manpack-ppc
  meaning: in 28mm, the Armor Damage of a Manpack PPC; at 0 it cannot fire at armor
  default: 0
  min: 0
  max: 100
- name: minis-knee-height
  meaning: in 28mm, the inches that a 'Mech can step over
  default: 3
  min: 1
  max: 12
- name: minis-riders
  meaning: in 28mm, the squads that a vehicle carries, if it has fewer tons of troop space
  default: 1
  min: 0
  max: 12
- name: minis-escape-roll
  meaning: on a 28mm map, what a figure needs on a D6 to get clear of a collapse or of its carrier's wreck
  default: 3
  min: 1
  max: 6
