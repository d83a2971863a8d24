# Personal gear with rules of its own. The Magshot and the Infiltrator are from Field Manual: Federated Suns.
# The rest was read in a scan of MechWarrior Third Edition (pp. 142-143, 153-154). What it had lost is listed under house.
- {name: Knife, cost: 8, house: [AP, cost], weapon: {skill: Blades, piercing: 1, dice: 1, type: M}}
- {name: Vibroblade, cost: 100, house: [cost], weapon: {skill: Blades, piercing: 3, dice: 2, type: M}}
- {name: Stunstick, cost: 200, house: [skill], weapon: {skill: Blades, piercing: 0, dice: 4, type: M, subdues: true}}
- name: Hold-out Pistol
  also: [Hold-out, Holdout]
  cost: 20
  house: [shots]
  weapon: {skill: Pistols, piercing: 3, dice: 3, type: B, ranges: [2, 5, 8, 20], shots: 2, reload: 1}
- name: Auto-pistol
  also: [Autopistol]
  cost: 50
  house: [shots]
  weapon: {skill: Pistols, piercing: 3, dice: 4, type: B, ranges: [5, 20, 45, 105], shots: 10, reload: 2}
- name: Revolver
  cost: 40
  house: [shots]
  weapon: {skill: Pistols, piercing: 4, dice: 4, type: B, ranges: [8, 18, 40, 90], shots: 6, reload: 1}
- name: Sternsnacht Pistol
  also: [Sternsnacht]
  cost: 200
  house: [shots, reload]
  weapon: {skill: Pistols, piercing: 3, dice: 6, type: B, ranges: [5, 15, 38, 70], shots: 3, reload: 1}
- name: Submachine Gun
  also: [SMG]
  cost: 80
  house: [AP, damage, shots, cost, reload]
  weapon: {skill: Submachine Guns, piercing: 3, dice: 2, type: B, ranges: [5, 16, 35, 80], shots: 50, reload: 5, burst: 10, recoil: 2}
- name: Automatic Rifle
  also: [Auto-rifle]
  cost: 80
  house: [shots, cost]
  weapon: {skill: Rifles, piercing: 4, dice: 4, type: B, ranges: [30, 75, 170, 415], shots: 30, reload: 2, burst: 15, recoil: 3}
- name: Federated Long Rifle
  also: [Federated Long]
  cost: 120
  house: [shots]
  weapon: {skill: Rifles, piercing: 4, dice: 5, type: B, ranges: [35, 85, 205, 450], shots: 10, reload: 3}
- name: Shotgun
  cost: 40
  house: [shots]
  weapon: {skill: Shotguns, piercing: 1, dice: 6, type: B, ranges: [4, 10, 20, 45], shots: 6, reload: 1}
- name: Portable Machine Gun
  also: [Portable MG]
  cost: 1000
  house: [shots, cost]
  encumbering: true
  weapon: {skill: Support Weapons, piercing: 5, dice: 4, type: B, ranges: [30, 85, 200, 460], shots: 75, reload: 10, burst: 15, recoil: 3}
- name: Laser Pistol
  cost: 750
  house: [AP, power, reload]
  weapon: {skill: Pistols, piercing: 4, dice: 3, type: E, ranges: [15, 35, 80, 225], power: 2, reload: 5}
- name: Laser Rifle
  cost: 1250
  house: [AP, power, reload]
  weapon: {skill: Rifles, piercing: 4, dice: 4, type: E, ranges: [60, 205, 465, 1100], power: 5, reload: 5}
- name: Blazer Rifle
  also: [Blazer]
  cost: 2190
  house: [power, reload]
  weapon: {skill: Rifles, piercing: 5, dice: 4, type: E, ranges: [65, 220, 485, 1180], power: 10, reload: 5}
- name: Magshot Gauss Rifle
  also: [Magshot, Federated-Barrett Magshot]
  ratings: E/E/F
  cost: 8500
  encumbering: true
  weapon:
    skill: Support Weapons
    piercing: 6
    dice: 7
    type: B
    ranges: [70, 280, 600, 1250]
    shots: 20
    power: 3
    reload: 10
    kilograms: 45
    sight: -2
    mounts: true

- {name: Leather Jacket, also: [Leather], cost: 50, house: [cost], armor: {values: [1, 1, 0, 1], covers: torso}}
- {name: Flak Vest, also: [Flak, Flak Armor], cost: 50, armor: {values: [1, 5, 1, 3], covers: torso}}
- {name: Ablative Vest, also: [Ablative], cost: 400, house: [explosive armor], armor: {values: [3, 1, 6, 1], covers: torso}}
- {name: Ablative-flak Vest, also: [Ablative-flak], cost: 300, armor: {values: [2, 4, 5, 2], covers: torso}}
- {name: Ballistic Plate Vest, also: [Ballistic Plate], cost: 600, armor: {values: [4, 6, 5, 4], covers: torso}}
- {name: Combat Helmet, also: [Helmet], cost: 200, armor: {values: [5, 6, 5, 2], covers: head}}

- name: Infiltrator Mk. II
  also: [Infiltrator, Infiltrator Mk 2, Infiltrator II]
  ratings: E/E/F
  cost: 514000
  notes: ["One primary and one secondary weapon, and no SRM launcher."]
  armor: {values: [8, 7, 6, 6], covers: full}
  suit:
    attributes: {STR: 3, DEX: -1, RFL: -1}
    movement: -1
    both-weapons: true
    stealth: 6
    spotting: 4
    mounted: -2
    braced: -4
- name: Cavalier
  ratings: E/E/F
  cost: 400000
  house: [melee armor, RFL]
  notes: ["Follows the usual rules for Inner Sphere battle armor: one primary weapon, or two secondary ones."]
  armor: {values: [9, 8, 7, 7], covers: full}
  suit: {attributes: {STR: 3, DEX: -2, RFL: -2}, movement: -2}
- name: Elemental Suit
  also: [Elemental]
  ratings: F/C/F
  cost: 500000
  notes: [One primary and one secondary weapon. It is worn without its SRM pack.]
  armor: {values: [9, 8, 8, 8], covers: full}
  suit: {attributes: {STR: 4, DEX: -1}, both-weapons: true}
