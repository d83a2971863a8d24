- name: deployment-depth
  meaning: rows from its home edge in which a side deploys
  default: 3
  min: 1
  max: 25
- name: hold-turns
  meaning: turns for which a defender must hold the line
  default: 10
  min: 1
  max: 200
- name: escape-percent
  meaning: share of its units that an attacker must get off the map in a breakthrough or chase
  default: 50
  min: 1
  max: 100
- name: turn-limit
  meaning: turns after which a battle on a map is decided on what is left
  default: 30
  min: 1
  max: 200
- name: building-cover
  meaning: to-hit modifier against a unit inside a building, on top of the damage that the building absorbs
  default: 0
  min: 0
  max: 6
- name: wall-damage
  meaning: damage for each class of building, to a unit that fails its roll to enter one; at 0 it takes a tenth of the CF
  default: 0
  min: 0
  max: 30
- name: fire-harm
  meaning: heat to a 'Mech that ends a turn in a burning hex
  default: 5
  min: 0
  max: 15
- name: fire-turns
  meaning: turns for which light woods burn, and half those for heavy woods
  default: 4
  min: 1
  max: 200
- name: air-sorties
  meaning: strikes that a side with air cover can call in a battle
  default: 3
  min: 0
  max: 30
- name: air-to-hit
  meaning: number that an air strike needs, before the target's movement and cover
  default: 6
  min: 2
  max: 12
- name: air-control
  meaning: number that fighters need after a pass to fly again
  default: 7
  min: 2
  max: 12
- name: air-strike-damage
  meaning: damage of an air strike on one unit
  default: 20
  min: 1
  max: 100
- name: air-strafe-damage
  meaning: damage of a strafing run to each unit that it hits
  default: 15
  min: 1
  max: 100
- name: forced-withdrawal
  meaning: 1 if a crippled unit must make for its home edge whatever its orders, or 0 to leave that to its player
  default: 0
  min: 0
  max: 1
