- name: battle-xp
  meaning: XP for each character who takes part in a battle
  default: 4
  min: 0
  max: 1000
- name: victory-xp
  meaning: more XP for each character on the winning side
  default: 2
  min: 0
  max: 1000
- name: kill-xp
  meaning: more XP for each enemy unit put out, shared among those who damaged it
  default: 2
  min: 0
  max: 1000
- name: hit-wound
  meaning: wound that each pilot hit gives a character, from 1 for grazing to 5 for deadly, or 0 for none
  default: 2
  min: 0
  max: 5
- name: prisoner-months
  meaning: months until a captured character is exchanged
  default: 2
  min: 0
  max: 120
