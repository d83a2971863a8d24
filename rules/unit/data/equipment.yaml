# Equipment that has rules. An item with no slots takes as many as its unit needs.
# "also" gives other names that files use for it, and a final * stands for any ending.
- {name: Artemis IV, kind: artemis, slots: 1, also: [Artemis IV FCS]}
- {name: CASE, kind: case, slots: 1, inert: true}
- {name: Guardian ECM, kind: ecm, slots: 2, range: 6, also: [ECM]}
- {name: Clan ECM, kind: ecm, slots: 1, range: 6}
- {name: Suit ECM, kind: ecm, slots: 1, also: [BA ECM, Single-Hex ECM, ECM Light]}
- {name: Beagle Active Probe, kind: probe, slots: 2, range: 4, also: [Active Probe]}
- {name: Clan Active Probe, kind: probe, slots: 1, range: 5}
- {name: Light Active Probe, kind: probe, slots: 1, range: 3, also: [BA Active Probe]}
- {name: C3 Master, kind: c3 master, slots: 5, also: [C3 Master Computer]}
- {name: C3 Slave, kind: c3 slave, slots: 1, also: [C3 Slave Computer]}
- {name: C3i, kind: c3i, slots: 2, also: [Improved C3 CPU, C3i Computer]}
- {name: MASC, kind: masc}
- {name: Supercharger, kind: supercharger, slots: 1}
- {name: Triple-Strength Myomer, kind: tsm, inert: true}
- {name: Targeting Computer, kind: targeting computer}
- {name: Hatchet, kind: hatchet}
- {name: Sword, kind: sword}
- {name: Searchlight, kind: searchlight, slots: 1, also: [HH Searchlight]}
- {name: Parafoil, kind: parafoil, slots: 1}
- {name: Stealth Armor, kind: stealth armor, heat: 10}
- {name: A-Pod, kind: a-pod, slots: 1, also: [Anti-Personnel Pod]}

# The slots of these two are all that sets them apart.
- {name: XL Gyro, kind: construction}
- {name: Compact Gyro, kind: construction}

# Experimental equipment. The figures are house rules.
- {name: Angel ECM, kind: ecm, and: streak jammer, slots: 2, range: 6, house: true}
- {name: Electronic Warfare Equipment, kind: ecm, and: probe, slots: 4, range: 3, house: true}
- {name: Bloodhound Active Probe, kind: probe, slots: 3, range: 8, house: true}
- {name: Null Signature System, kind: null signature, heat: 10, spread: true, house: true, also: [Mek Null Signature System]}
- {name: Chameleon Shield, kind: chameleon, heat: 6, spread: true, house: true, also: [Chameleon Light Polarization*]}
- {name: Coolant Pod, kind: coolant pod, slots: 1, damage: 10, house: true}
- {name: CASE II, kind: case, and: case ii, slots: 1, inert: true, house: true}
- {name: Reflective Armor, kind: reflective armor, house: true}
- {name: Reactive Armor, kind: reactive armor, house: true}
- {name: Hardened Armor, kind: hardened armor, house: true}
- {name: Spikes, kind: spikes, slots: 1, house: true}
- {name: Torso-Mounted Cockpit, kind: torso cockpit, house: true}
- {name: Small Cockpit, kind: small cockpit, house: true}
- {name: Command Console, kind: command, and: console, initiative: 2, house: true,
   also: [Command Console Cockpit, Tank Cockpit Command Console]}
- {name: Command Communications, kind: command, initiative: 1, house: true}
- {name: Headquarters Communications, kind: command, initiative: 2, house: true}
- {name: Claw, kind: claw, to-hit: 1, tons-a-point: 7, house: true}
- {name: Mace, kind: melee weapon, to-hit: 1, tons-a-point: 4, house: true}
- {name: Lance, kind: melee weapon, to-hit: 1, tons-a-point: 5, house: true}
- {name: Backhoe, kind: melee weapon, to-hit: 1, damage: 6, house: true}
- {name: Flail, kind: melee weapon, damage: 9, house: true}
- {name: Small Vibroblade, kind: melee weapon, to-hit: -2, damage: 7, heat: 3, house: true}
- {name: Medium Vibroblade, kind: melee weapon, to-hit: -2, damage: 10, heat: 5, house: true}
- {name: Large Vibroblade, kind: melee weapon, to-hit: -2, damage: 14, heat: 7, house: true}

# Battle armor's own.
- {name: Armored Glove, kind: glove, suit: true}
- {name: Basic Manipulator, kind: manipulator, suit: true}
- {name: Mine-Clearing Manipulator, kind: manipulator, and: mine clearance, suit: true, house: true, also: [Basic Manipulator Mine Clearance]}
- {name: Battle Claw, kind: manipulator, suit: true}
- {name: Heavy Battle Claw, kind: manipulator, suit: true}
- {name: Magnetic Claw, kind: manipulator, and: magnetic claw, suit: true, house: true, also: [Battle Claw Magnets]}
- {name: Vibro-Claw, kind: manipulator, and: vibro-claw, suit: true, house: true, also: [Battle Claw Vibro, Heavy Battle Claw Vibro]}
- {name: Magnetic Clamps, kind: magnetic clamp, suit: true, also: [Magnetic Clamp, BA Magnetic Clamp]}
- {name: Improved Sensors, kind: probe, range: 2, suit: true, house: true}
- {name: Jump Booster, kind: jump booster, suit: true, house: true}
- {name: Partial Wing, kind: jump booster, suit: true, house: true}
- {name: Mimetic Armor, kind: camouflage, to-hit: 3, suit: true, house: true}
- {name: Camo System, kind: camouflage, to-hit: 2, suit: true, house: true, also: [Simple Camo]}
- {name: Fire-Resistant Armor, kind: fire-resistant, suit: true, house: true}
- {name: Mine Dispenser, kind: mine dispenser, suit: true, house: true}

# What has no use in a battle. Its slots can still be hit.
- {name: Anti-Personnel Mount, kind: utility, suit: true, also: [AP Mount]}
- {name: Modular Adaptor, kind: utility, suit: true, also: [MEA]}
- {name: Industrial Drill, kind: utility, suit: true}
- {name: Cutting Torch, kind: utility, suit: true}
- {name: Extended Life Support, kind: utility, suit: true}
- {name: Space Adaptation, kind: utility, suit: true, also: [Space Operations Adaptation]}
- {name: Heat Sensor, kind: utility, suit: true}
- {name: Cargo Lifter, kind: utility, suit: true}
- {name: Salvage Arm, kind: utility}
- {name: Remote Sensor Dispenser, kind: utility}
- {name: Recon Camera, kind: utility}
- {name: Communications Equipment, kind: utility, also: [Communications Equipment*]}
- {name: Drone Control System, kind: utility, also: [Drone Carrier Control System]}
- {name: Collapsible Command Module, kind: utility}
- {name: MASH Equipment, kind: utility}
- {name: Paramedic Equipment, kind: utility}
- {name: Cargo, kind: utility}
- {name: Hitch, kind: utility}
- {name: Lift Hoist, kind: utility, also: [Lift Hoist*]}
