# The stock opponents, all house figures. An attribute that is not listed is 4. The first weapon in range is in hand.
- name: Guard
  skills: {Pistols: 1, Blades: 1, Perception: 1}
  gear: [Auto-pistol, Stunstick, Flak Vest]
- name: Thug
  attributes: {STR: 6, BOD: 6, INT: 3, WIL: 3}
  skills: {Pistols: 0, Blades: 2, Brawling: 2}
  gear: [Knife, Hold-out Pistol, Leather Jacket]
- name: Trooper
  attributes: {STR: 5, BOD: 5, RFL: 5, WIL: 5}
  skills: {Rifles: 2, Blades: 1, First Aid: 1, Perception: 1, Tactics/Infantry: 1}
  gear: [Automatic Rifle, Knife, Flak Vest, Combat Helmet]
- name: Assassin
  attributes: {BOD: 5, DEX: 7, RFL: 7, INT: 6, WIL: 6}
  skills: {Pistols: 4, Blades: 4, Acrobatics: 2, Stealth: 4, Perception: 3, Tactics/Infantry: 1}
  gear: [Laser Pistol, Vibroblade, Ablative-flak Vest]
