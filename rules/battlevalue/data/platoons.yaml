# An item is the first entry all of whose words are in its name, so a special model stands before its plain kind.

# What one trooper's weapon is worth. Two support weapons in a squad slow it.
arms:
  # Hand weapons and pistols
  - {name: Vibro Katana, value: 0.29, archaic: true}
  - {name: Vibro Blade, value: 0.19, archaic: true}
  - {name: Stunstick, value: 0.06, archaic: true}
  - {name: Stunner, value: 0.06}
  - {name: Tranq, value: 0.13}
  - {name: Blazer Pistol, value: 0.79}
  - {name: Sunbeam Pistol, value: 0.86}
  - {name: Needler Pistol, value: 0.21}
  - {name: Sternsnacht, value: 0.08}
  - {name: Pistol, value: 0.19}
  # Laser rifles
  - {name: Mauser IIC, value: 9.82}
  - {name: Mauser 1200, value: 5.32}
  - {name: Mauser 960, value: 4.75}
  - {name: M61A, value: 3.83}
  - {name: Starfire, also: [RifleER], value: 2.01}
  - {name: Marx, value: 1.86}
  - {name: Blazer, value: 1.79}
  - {name: Intek, value: 1.51}
  - {name: Maxell, value: 1.33}
  - {name: Ebony, value: 1.07}
  - {name: Pulse Laser Rifle, value: 0.76}
  - {name: Laser Rifle, value: 1.43}
  # Support lasers and particle cannon
  - {name: Hellbore, value: 3.22, support: true}
  - {name: Heavy Laser, value: 17.35, support: true}
  - {name: Pulse Laser, value: 5.81, support: true}
  - {name: Micro Laser, also: [LaserER Portable], value: 5.02, support: true}
  - {name: ERLaser, also: [LaserER], value: 8.21, support: true}
  - {name: Portable Laser, value: 4.37, support: true}
  - {name: Support Laser, value: 6.02, support: true}
  - {name: Portable Particle, value: 3.68, support: true}
  - {name: Particle, value: 11.32, support: true}
  - {name: Plasma, also: [MPPR], value: 8.08, support: true}
  # Gauss weapons and needlers
  - {name: King David, value: 4.87, support: true}
  - {name: David, value: 4.01, support: true}
  - {name: Grand Mauler, value: 3.22, support: true}
  - {name: ThunderstrokeII, value: 2.71}
  - {name: Thunderstroke, value: 0.79}
  - {name: Gauss SMG, also: [Gauss Submachine], value: 1.38}
  - {name: Support Needler, value: 6.13, support: true}
  - {name: Shredder, value: 0.31}
  - {name: Needler, value: 0.1}
  # Guns
  - {name: Gunther, also: [Shotgun], value: 0.3}
  - {name: Submachine, value: 0.23}
  - {name: Support Machine Gun, value: 4.8, support: true}
  - {name: Semi Machine Gun, value: 2.29, support: true}
  - {name: Light Machine Gun, value: 1.5, support: true}
  - {name: Machine Gun, value: 1.99, support: true}
  - {name: Bearhunter, value: 2.13, support: true}
  - {name: Autocannon, value: 2.35, support: true}
  - {name: Recoilless, also: [HRR], value: 2.91, support: true}
  - {name: AA Mk2, value: 4.14, support: true}
  - {name: AA Mk1, value: 0.7, support: true}
  # Launchers and flamers
  - {name: Mini Grenade, value: 0.1, support: true}
  - {name: Heavy Grenade Inferno, value: 2.11, support: true}
  - {name: Heavy Grenade, value: 5.38, support: true}
  - {name: Auto Inferno, value: 1.25, support: true}
  - {name: Auto Grenade, also: [AutoGL], value: 4.55, support: true}
  - {name: Compact Grenade, value: 0.49, support: true}
  - {name: Grenade, value: 2.48, support: true}
  - {name: Mortar, value: 4.09, support: true}
  - {name: VLAW, value: 1.47, support: true}
  - {name: Standard SRM, also: [SRM Two], value: 5.83, support: true}
  - {name: SRM, value: 2.91, support: true}
  - {name: LRM, value: 3.44, support: true}
  - {name: Heavy Flamer, value: 0.72, support: true}
  - {name: Flamer, value: 0.5, support: true}
  - {name: TAG, also: [Wire Guided], value: 0, support: true}
  # Rifles
  - {name: M42B, value: 3.12}
  - {name: Minolta, value: 1.79}
  - {name: G150, value: 1.64}
  - {name: TK Assault, value: 1.34}
  - {name: Gyroslug, also: [Federated Long], value: 1.07}
  - {name: Sniper, value: 0.92}
  - {name: Zeus, value: 0.67}
  - {name: Bolt Action, value: 0.43}
  - {name: Makeshift, value: 0.09}
  - {name: Auto Rifle, also: [Assault Rifle, Imperator], value: 1.59}

# Armor that divides damage, or that hides its wearer. Any other does neither.
armor:
  - {name: Word Blake, also: [WoB], divisor: 3}
  - {name: ComStar, divisor: 2}
  - {name: Clan Kit, divisor: 2}
  - {name: Lyran 3060, also: [Steiner 3060], divisor: 2}
  - {name: League 3035, also: [Marik 3035], divisor: 2}
  - {name: Ballistic Plate, divisor: 2, encumbering: true}
  - {name: Environment Hostile, divisor: 2, encumbering: true}
  - {name: Environment Marine, divisor: 2}
  - {name: Myomer Vest, divisor: 2}
  - {name: Sneak Camo IR ECM, stealth: 0.5}
  - {name: Sneak Camo, also: [DEST], stealth: 0.2}

# The usual armament of each stock platoon, for one whose own is not on record.
stock:
  Rifle Platoon: {primary: Auto Rifle}
  Laser Platoon: {primary: Laser Rifle}
  Machine Gun Platoon: {primary: Auto Rifle, secondary: Machine Gun}
  Flamer Platoon: {primary: Auto Rifle, secondary: Flamer}
  SRM Platoon: {primary: Auto Rifle, secondary: SRM}
  LRM Platoon: {primary: Auto Rifle, secondary: LRM}
