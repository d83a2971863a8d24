# The catalogue's equipment. A physical weapon's value is so much for each point of its damage, or else flat.
gear:
  Guardian ECM: {defense: 61}
  Clan ECM: {defense: 61}
  Angel ECM: {defense: 100}
  Electronic Warfare Equipment: {defense: 39}
  Beagle Active Probe: {defense: 10}
  Clan Active Probe: {defense: 12}
  Light Active Probe: {defense: 7}
  Bloodhound Active Probe: {defense: 25}
  A-Pod: {defense: 1}
  Spikes: {defense: 4}
  Hatchet: {tons-a-point: 5, a-point: 1.5}
  Sword: {tons-a-point: 10, extra-points: 1, a-point: 1.725}
  Mace: {tons-a-point: 4, a-point: 1}
  Lance: {tons-a-point: 5, a-point: 1}
  Claw: {tons-a-point: 7, a-point: 1.275}
  Backhoe: {offense: 8}
  Flail: {offense: 11}
  Small Vibroblade: {offense: 12}
  Medium Vibroblade: {offense: 18} # a house figure
  Large Vibroblade: {offense: 24}
  Vibro-Claw: {offense: 1}
  Magnetic Claw: {offense: 1.5}

# What a design lists as not automated. An item is the first entry all of whose words are in its name.
extras:
  - {name: Chainsaw, offense: 7}
  - {name: Dual Saw, offense: 9}
  - {name: Combine, offense: 5}
  - {name: Pile Driver, offense: 5}
  - {name: Mining Drill, offense: 6}
  - {name: Rock Cutter, offense: 6}
  - {name: Spot Welder, offense: 5}
  - {name: Wrecking Ball, offense: 8}
  - {name: Vehicular Mine Dispenser, offense: 8}
  - {name: Fluid Gun Ammo, offense: 1}
  - {name: Fluid Gun, offense: 6}
  - {name: Bulldozer, defense: 10}
  - {name: Mine Sweeper, defense: 30}
  - {name: Heavy Bridge, defense: 20}
  - {name: Large Shield, defense: 263}
  - {name: Small Shield, defense: 50}
