# The project's own designs. Each is legal under the construction rules: training_test.go adds up their weight.
# Armor is by location, with a torso's rear after its front. A 'Mech's slots are filled in the order given.
- chassis: Plover
  model: TR-1
  kind: mech
  tons: 25
  walk: 7
  jump: 4
  sinks: 10
  armor: {head: [8], center torso: [12, 4], side torso: [9, 3], arm: [6], leg: [10]}
  carries:
    center torso: [Medium Laser]
    right torso: [jump jet, jump jet, heat sink, heat sink]
    left torso: [jump jet, jump jet, heat sink]
    right arm: [Medium Laser]
    left arm: [Medium Laser, Small Laser]
- chassis: Terrier
  model: TR-2
  kind: mech
  tons: 35
  walk: 6
  sinks: 10
  armor: {head: [8], center torso: [15, 5], side torso: [12, 4], arm: [10], leg: [16]}
  carries:
    right torso: [SRM 4, SRM 4 ammo, heat sink]
    left torso: [heat sink]
    right arm: [Large Laser]
    left arm: [Medium Laser]
    center torso: [Small Laser]
- chassis: Ensign
  model: TR-4
  kind: mech
  tons: 50
  walk: 5
  jump: 5
  sinks: 12
  armor: {head: [9], center torso: [22, 7], side torso: [17, 5], arm: [15], leg: [20]}
  carries:
    center torso: [jump jet]
    right torso: [AC/5 ammo, heat sink, heat sink]
    left torso: [Medium Laser, Medium Laser]
    right arm: [AC/5]
    left arm: [Medium Laser]
    right leg: [jump jet, jump jet]
    left leg: [jump jet, jump jet]
    head: [Small Laser]
- chassis: Dray
  model: TR-5
  kind: mech
  motive: quad
  tons: 60
  walk: 4
  sinks: 14
  armor: {head: [9], center torso: [27, 8], side torso: [20, 6], arm: [24], leg: [24]}
  carries:
    center torso: [Medium Laser, Medium Laser]
    right torso: [LRM 15, LRM 15 ammo, LRM 15 ammo, heat sink, heat sink, heat sink]
    left torso: [LRM 15, LRM 15 ammo, LRM 15 ammo, heat sink, heat sink]
    head: [Small Laser]
- chassis: Provost
  model: TR-7
  kind: mech
  tons: 70
  walk: 4
  sinks: 14
  armor: {head: [9], center torso: [31, 10], side torso: [22, 7], arm: [22], leg: [28]}
  carries:
    center torso: [Medium Laser, Medium Laser]
    right torso: [AC/10 ammo, AC/10 ammo, CASE]
    left torso: [heat sink, heat sink, heat sink]
    right arm: [AC/10]
    left arm: [PPC]
    head: [Small Laser]
- chassis: Barbican
  model: TR-9
  kind: mech
  tons: 90
  walk: 3
  sinks: 17
  armor: {head: [9], center torso: [42, 13], side torso: [28, 10], arm: [30], leg: [36]}
  carries:
    center torso: [Medium Laser, Medium Laser]
    right torso: [AC/20, heat sink, heat sink]
    left torso: [SRM 6, SRM 6 ammo, AC/20 ammo, AC/20 ammo, AC/20 ammo, CASE]
    right arm: [Large Laser, heat sink]
    left arm: [PPC, Medium Laser]
    right leg: [heat sink, heat sink]
    left leg: [heat sink, heat sink]
- chassis: Drover Tank
  model: TV-5
  kind: vehicle
  motive: tracked
  engine: combustion
  tons: 60
  walk: 3
  armor: {front: [52], side: [40], rear: [28], turret: [48]}
  carries:
    turret: [AC/10, SRM 6]
    front: [Machine Gun, LRM 5]
    body: [AC/10 ammo, AC/10 ammo, SRM 6 ammo, LRM 5 ammo, Machine Gun ammo]
- chassis: Skiff Hovercraft
  model: TV-2
  kind: vehicle
  motive: hover
  engine: combustion
  tons: 25
  walk: 9
  armor: {front: [22], side: [17], rear: [12], turret: [20]}
  carries:
    turret: [SRM 4, SRM 4]
    front: [Machine Gun]
    body: [SRM 4 ammo, Machine Gun ammo]
- chassis: Midge VTOL
  model: TV-1
  kind: vtol
  motive: vtol
  engine: combustion
  tons: 20
  walk: 9
  armor: {front: [18], side: [13], rear: [10], rotor: [2]}
  carries:
    front: [LRM 5, SRM 2, Machine Gun]
    body: [LRM 5 ammo, SRM 2 ammo, Machine Gun ammo]
- chassis: Limber Artillery Carrier
  model: TV-4
  kind: vehicle
  motive: tracked
  engine: combustion
  tons: 50
  walk: 3
  armor: {front: [36], side: [28], rear: [20]}
  carries:
    front: [Sniper, Machine Gun]
    body: [Sniper ammo, Sniper ammo, Sniper ammo, Machine Gun ammo]
- chassis: Cadre Rifle Platoon
  kind: infantry
  motive: foot
  tons: 3
  walk: 1
  troopers: 28
  carries: {troops: [Rifle Platoon]}
- chassis: Cadre Gun Platoon
  kind: infantry
  motive: motorized
  tons: 6
  walk: 3
  troopers: 28
  carries: {troops: [Rifle Platoon, AC/5, AC/5 ammo]}

# The Field Manual's two suits.
- chassis: Infiltrator Mk. II
  printed: true
  kind: battle-armor
  motive: jump
  tons: 4
  walk: 1
  jump: 3
  troopers: 4
  anti-mech: 5
  stealth: [1, 1, 2]
  armor: {suit: [6]}
  carries: {troops: [Magshot, Suit ECM, Parafoil]}
- chassis: Cavalier
  printed: true
  kind: battle-armor
  motive: jump
  tons: 4
  walk: 1
  jump: 3
  troopers: 4
  anti-mech: 5
  armor: {suit: [9]}
  carries: {troops: [BA Small Laser]}
