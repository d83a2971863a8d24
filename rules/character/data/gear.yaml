# Personal gear with rules of its own, from Field Manual: Federated Suns.
- name: Magshot Gauss Rifle
  also: [Magshot, Federated-Barrett Magshot]
  ratings: E/E/F
  cost: 8500
  notes: [Encumbering., "Off the suit it has a telescopic sight with infrared and range finding."]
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
- name: Infiltrator Mk. II
  also: [Infiltrator, Infiltrator Mk 2, Infiltrator II]
  ratings: E/E/F
  cost: 514000
  notes: [Full coverage., 1 m off every movement rate., "One primary and one secondary weapon, and no SRM launcher."]
  suit:
    armor: [8, 7, 6, 6]
    attributes: {STR: 3, DEX: -1, RFL: -1}
    stealth: 6
    spotting: 4
    mounted: -2
    braced: -4
- name: Cavalier
  notes: [Follows the usual rules for Inner Sphere battle armor.]
  suit: {}
