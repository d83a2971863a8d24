- name: starting-attribute
  meaning: value of each attribute of a new character
  default: 5
  min: 1
  max: 10
- name: skill-target
  meaning: target number of a skill check or a shot, unless one is given
  default: 10
  min: 2
  max: 40
- name: attribute-target
  meaning: target number of an attribute check, unless one is given
  default: 15
  min: 2
  max: 40
- name: skill-learn-xp
  meaning: XP to learn a skill at +0
  default: 10
  min: 1
  max: 1000
- name: skill-raise-xp
  meaning: XP to raise any skill, times the new bonus, or 0 to go by its linked attributes
  default: 0
  min: 0
  max: 1000
- name: difficult-skill
  meaning: how much less a Difficult skill's linked attributes count when it is raised
  default: 2
  min: 0
  max: 20
- name: skill-point-xp
  meaning: XP toward a skill for each Life Path point earned in play
  default: 5
  min: 0
  max: 1000
- name: monthly-edge
  meaning: points of spent Edge that come back each month
  default: 1
  min: 0
  max: 10
- name: gunnery-base
  meaning: BattleTech Gunnery before the Gunnery bonus is taken off
  default: 7
  min: 0
  max: 12
- name: piloting-base
  meaning: BattleTech Piloting before the Piloting bonus is taken off
  default: 8
  min: 0
  max: 12
- name: untrained-rating
  meaning: BattleTech Gunnery or Piloting of a character without the skill
  default: 8
  min: 0
  max: 12
- name: range-band-step
  meaning: what each personal range band past short adds to the target number
  default: 3
  min: 0
  max: 10
- name: wound-step
  meaning: points of a hit's Damage Factor for each step of the wound, from a graze up
  default: 8
  min: 3
  max: 20
- name: power-pack
  meaning: power points in a personal weapon's full power pack
  default: 60
  min: 3
  max: 1000
- name: healing-steps
  meaning: steps of severity by which each of a character's wounds eases in a month
  default: 1
  min: 0
  max: 5
