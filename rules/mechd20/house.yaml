# House cards. They keep the order that the rules describe: Rifles are shortest,
# weakest and smallest, Lasers the most precise, and SRMs long and bulky.
infantry:
- weapon: Anti-Mech
  figures: {bonus: 2, hits: 4, slots: 2}
- weapon: Flamer
  figures: {bonus: 2, range: 3, hits: 4, damage: 2, flame: 1, heat: 1, slots: 2}
- weapon: GEL
  figures: {bonus: 2, range: 4, hits: 3, damage: 2, slots: 2}
- weapon: Laser
  figures: {bonus: 3, range: 4, hits: 4, damage: 2, slots: 2}
- weapon: LRM
  figures: {bonus: 2, range: 14, hits: 5, damage: 2}
- weapon: Machine Gun
  figures: {bonus: 2, range: 3, hits: 4, damage: 2, vs-infantry: 2, slots: 2}
- weapon: Rifle
  figures: {bonus: 2, range: 2, hits: 4, damage: 1, slots: 1}
- weapon: SRM
  figures: {bonus: 2, range: 6, hits: 4, damage: 2, slots: 3}
- weapon: Targeting Laser
  figures: {bonus: 2, range: 10, hits: 1, slots: 2}
- mobility: Platoon
  figures: {speed: 1}
- mobility: Battery
  figures: {extra-hits: 1, extra-slots: 1}
- mobility: Jump
  figures: {speed: 1, jump: 3, extra-slots: 1}
machines:
- name: Scout Mech
  kind: mech
  mp: 9
  defence: 12
  sinks: 3
  piloting: 1
  left-slots: 1
  right-slots: 1
  armor: {head: 6, centre: 14, torso: 10, arm: 6, leg: 9}
  weapons:
  - {name: Laser, bonus: 2, range: 6, damage: 5, location: centre torso}
  - {name: Machine Gun, bonus: 2, range: 3, damage: 2, vs-infantry: 4, location: right arm}
- name: Line Mech
  kind: mech
  mp: 6
  defence: 10
  sinks: 6
  piloting: 1
  left-slots: 2
  right-slots: 2
  armor: {head: 9, centre: 26, torso: 20, arm: 14, leg: 20}
  weapons:
  - {name: Cannon, bonus: 2, range: 12, damage: 9, location: right arm}
  - {name: Missiles, bonus: 2, range: 8, hits: 3, damage: 2, location: left torso}
- name: Command Mech
  kind: mech
  mp: 5
  defence: 10
  sinks: 6
  piloting: 2
  c6: true
  left-slots: 2
  right-slots: 2
  armor: {head: 9, centre: 36, torso: 26, arm: 20, leg: 28}
  weapons:
  - {name: Cannon, bonus: 2, range: 12, damage: 9, location: right arm}
  - {name: Laser, bonus: 2, range: 6, damage: 5, location: left arm}
- name: Carrier
  kind: vehicle
  mp: 7
  defence: 10
  slots: 6
  armor: {hull: 30}
  weapons:
  - {name: Machine Gun, bonus: 1, range: 3, damage: 2, vs-infantry: 4}
targeting:
  [right leg, right leg, right arm, right arm, right arm, right torso, right torso, right torso, centre torso, centre torso,
   centre torso, left torso, left torso, left torso, left arm, left arm, left arm, left leg, left leg, head]
