# The only figures of the stat cards that the infantry rules state.
infantry:
- weapon: Anti-Mech
  figures: {range: 1}
- mobility: Cavalry
  figures: {speed: 2}
- mobility: Battery
  figures: {speed: 0}
- mobility: Bunker
  figures: {speed: 0}
