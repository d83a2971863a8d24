# Names as the Field Manual prints them, and the designs that they mean.
WCT-4M Watchman: Watchman WTC-4M
DRT-3S1 Dart: Dart DRT-3S
CES-3D Caesar: Caesar CES-3R
ZPH-1A Tarantula: Tarantula ZPH-1
Warrior H8 Attack Helicopter: Warrior Attack Helicopter H-8
Pegasus Scout Hovertank: Pegasus Scout Hover Tank
Von Luckner Heavy Tank: Von Luckner Heavy Tank VNL-K65N
Schiltron B: Schiltron Mobile Fire-Support Platform B
