# C-bills for one piece of equipment. What goes by the unit's weight or engine is worked out in parts.go.
printed:
  Artemis IV: 100000
  CASE: 50000
  Guardian ECM: 200000
  Clan ECM: 200000
  Suit ECM: 50000
  Beagle Active Probe: 200000
  Clan Active Probe: 200000
  Light Active Probe: 50000
  C3 Master: 1500000
  C3 Slave: 250000
  C3i: 750000
  Searchlight: 2000
  Parafoil: 3000
  A-Pod: 1500
  Basic Manipulator: 5000
  Battle Claw: 10000

# No source at hand gives these. Whatever is in neither list adds nothing to a price.
house:
  Angel ECM: 750000
  Electronic Warfare Equipment: 500000
  Bloodhound Active Probe: 500000
  Null Signature System: 1400000
  Chameleon Shield: 600000
  Coolant Pod: 50000
  CASE II: 175000
  Command Console: 500000
  Claw: 14000
  Mace: 130000
  Lance: 10000
  Backhoe: 50000
  Flail: 110000
  Small Vibroblade: 150000
  Medium Vibroblade: 400000
  Large Vibroblade: 750000
  Armored Glove: 2500
  Mine-Clearing Manipulator: 7500
  Heavy Battle Claw: 25000
  Magnetic Claw: 12500
  Vibro-Claw: 15000
  Magnetic Clamps: 2500
  Improved Sensors: 35000
  Jump Booster: 75000
  Partial Wing: 50000
  Camo System: 200000
  Mine Dispenser: 20000
