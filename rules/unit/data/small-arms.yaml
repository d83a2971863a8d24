# What a platoon fires. Damage is in hundredths of a point for each trooper; reach is the width of each range bracket.
- {name: Rifle Platoon, per-trooper: 52, reach: 1}
- {name: Laser Platoon, per-trooper: 28, reach: 2}
- {name: Machine Gun Platoon, per-trooper: 56, reach: 1}
- {name: Flamer Platoon, per-trooper: 53, reach: 1}
- {name: SRM Platoon, per-trooper: 54, reach: 2}
- {name: LRM Platoon, per-trooper: 50, reach: 3}
- {name: Anti-Personnel Weapon, per-trooper: 52, reach: 1} # a suit's, which fires as a rifle platoon does
