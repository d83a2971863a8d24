# A character written by hand, with only what matters filled in.
name: Mara Venn
age: 27
attributes: {STR: 4, DEX: 6, WIL: 7}
skills:
  Gunnery/Laser: 3
  Piloting/Mech: +2
xp: 12
held-xp: {Strategy: 5}
traits:
  - Wealth 2
  - {name: Enemy/Baron Orsk, secret: player}
  - {name: Owes a Favour, points: -2}
equipment:
  - Magshot
  - {name: Medkit, count: 2}
service:
  - {regiment: Clovis DMM, months: 30}
  - {regiment: Heavy Guards, detachment: Armor, from: 3061-06-01, months: 7}
