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
  meaning: to-hit modifier against a unit inside a building
  default: 2
  min: 0
  max: 6
- name: wall-damage
  meaning: damage for each class of building, to a unit that fails its roll to enter one
  default: 3
  min: 0
  max: 30
- name: fire-harm
  meaning: heat to a 'Mech, or damage to another unit, that ends a turn in a burning hex
  default: 5
  min: 0
  max: 15
