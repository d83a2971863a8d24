# Centurion's damage charts. A campaign's own file needs only the entries that it changes.

# A template is the widths of its rows, from the outermost in, centred on the column that is rolled.
templates:
  # These are the boxed game's, as a fan transcribed them.
  25mm APDS: [1, 3, 1]
  50mm APDS: [1, 3, 3]
  100mm APDS: [1, 3, 3, 5]
  150mm APDS: [1, 3, 3, 5, 3]
  200mm APDS: [1, 3, 5, 7, 5, 3]
  25mm HEAP: [1, 1, 1, 1]
  50mm HEAP: [3, 1, 1, 1]
  100mm HEAP: [3, 3, 1, 1, 1]
  150mm HEAP: [5, 3, 3, 1, 1, 1, 1]
  200mm HEAP: [5, 5, 3, 3, 1, 1, 1, 1]
  25mm Hammerhead: [1, 1, 3]
  50mm Hammerhead: [1, 1, 1, 3]
  100mm Hammerhead: [1, 1, 1, 1, 5]
  MDC 8: [5, 3]
  MDC 10: [5, 3, 1, 1]
  MDC 12: [5, 3, 3, 1]
  TVLG: [1, 1, 1, 5, 5]
  SMLM: [9, 5, 3, 1]
  # These are house shapes. A number in the name is the count of boxes.
  MDC 1: [1]
  MDC 3: [3]
  MDC 4: [3, 1]
  MDC 6: [5, 1]
  MDC 9: [5, 3, 1]
  PBC-4: [3, 1]
  PBC-6: [3, 3]
  PBC-8: [3, 3, 1, 1]
  PBC-10: [3, 3, 3, 1]
  PBC-12: [3, 3, 3, 3]
  PBC-14: [3, 3, 3, 3, 1, 1]
  IWF 1: [1]
  IWF 3: [3]
  IWF 5: [5]
  IWF 7: [5, 1, 1]
  IWF 9: [5, 3, 1]
  AP Laser: [1]

# What lies under each facing's armor, from the outermost row in. Every row has 10 boxes.
# Whatever gets past the last row destroys the vehicle. The layout is a house figure.
interiors:
  front:
    - ballistic protection x10
    - TS&R A x3, shield x4, TS&R B x3
    - shield x10
    - hull-1 x3, driver x4, hull-2 x3
    - hull-1 x3, driver x4, hull-2 x3
  left:
    - ballistic protection x10
    - left vane x6, shield x4
    - left vane x6, shield x4
    - shield x6, ammo x4
    - ballistic protection x6, ammo x4
  right:
    - ballistic protection x10
    - shield x4, right vane x6
    - shield x4, right vane x6
    - ammo x4, shield x6
    - ammo x4, ballistic protection x6
  stern:
    - ballistic protection x3, shield x4, ballistic protection x3
    - shield x10
    - powerplant x3, infantry x4, powerplant x3
    - powerplant x3, infantry x4, powerplant x3
    - powerplant x10
    - powerplant x10
    - ballistic protection x3, power coupling x4, ballistic protection x3
  turret:
    - ballistic protection x10
    - communications A x3, targeting x4, communications B x3
    - turret x4, TARL x2, turret x4
    - gunner x4, turret x2, commander x4
    - gunner x4, vehicle destroyed x2, commander x4
  bottom:
    - shield x2, digging cannon x6, shield x2
    - shield x10
    - helm x3, grav drive x4, helm x3
    - helm x2, grav drive x6, helm x2
    - helm x2, grav drive x6, helm x2
    - ammo x10

# Troopers killed by a hit, for damage rolls of -1, 0, 1 and so on up to 10. The figures are the boxed game's.
# A weapon that no row names takes the highest row that its damage reaches.
infantry:
  "20": {dead: [0, 0, 0, 0, 1, 2, 3, 3, 3, 3, 4, 5], for: [200mm Gauss]}
  "15": {dead: [0, 0, 0, 0, 0, 1, 2, 3, 3, 3, 3, 4], for: [150mm Gauss, IWF 7]}
  "12": {dead: [0, 0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 4]}
  "10": {dead: [0, 0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 3], for: [100mm Gauss]}
  "9": {dead: [0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 3], for: [IWF 5]}
  "8": {dead: [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 3]}
  "3": {dead: [0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 2, 2], for: [25mm Gauss, 50mm Gauss, IWF 3]}
  "2": {dead: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]}
  "1": {dead: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1], for: [IWF 1]}
  IWF 9: {dead: [0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4]}
  AP Laser: {dead: [0, 0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7]}
  Mortar: {dead: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5], for: [Medium mortar]}
  HAFE: {dead: [0, 1, 2, 2, 3, 3, 4, 5, 6, 6, 7, 8]}
  mines: {dead: [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8]}
