- name: table-turn-limit
  meaning: turns after which a 28mm, Mech D20 or Centurion battle on a map is decided
  default: 15
  min: 1
  max: 200
- name: table-break-percent
  meaning: share of its strength at which a side breaks, in a 28mm, Mech D20 or Centurion battle on a map
  default: 25
  min: 0
  max: 90
