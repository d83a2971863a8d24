# Ranges are the last inch of short, medium and long. Armor is in tenths of a point of 'Mech damage.
# Flak marks the weapons that flak or ablative armor saves against.
- {name: Pistol, ranges: [4, 6, 8], flak: true}
- {name: SMG, also: [submachine gun], ranges: [6, 9, 12], armor: 4}
- {name: Assault Rifle, ranges: [8, 12, 18], armor: 3, flak: true}
- {name: Rifle, ranges: [12, 18, 24], armor: 3}
- {name: Shotgun, ranges: [4, 6, 8]}
- {name: Laser Rifle, ranges: [16, 24, 36], armor: 4, flak: true}
- {name: Gyrojet Rifle, ranges: [24, 36, 48], armor: 4}
- {name: Flamer, ranges: [4, 6, 8], armor: 4, burns: true}
- {name: Rifle GL, also: [rifle grenade launcher], ranges: [6, 9, 12]}
- {name: Auto GL, also: [automatic grenade launcher], ranges: [12, 18, 24], armor: 4, support: true}
- {name: LAW, ranges: [18, 36, 48], armor: 5, support: true}
- {name: SRM, ranges: [18, 36, 48], armor: 20, support: true}
- {name: Light MG, also: [LMG, light machine gun], ranges: [18, 36, 48], armor: 4, shots: 2, support: true, flak: true}
- {name: Medium MG, also: [Med MG, MMG, medium machine gun], ranges: [18, 36, 48], armor: 4, shots: 3, support: true, flak: true}
- {name: Heavy MG, also: [HMG, heavy machine gun], ranges: [24, 48, 60], armor: 5, shots: 4, support: true}
- {name: Portable Laser, also: [Port Laser], ranges: [24, 54, 84], armor: 5, support: true}
- {name: Heavy Laser, ranges: [30, 60, 96], armor: 10, support: true}
- {name: Manpack PPC, ranges: [24, 36, 48], unprinted: true, support: true}

# Battle armor's table.
- {name: Laser Rifle, suit: true, ranges: [16, 24, 36], armor: 3, flak: true}
- {name: Flamer, suit: true, ranges: [6, 9, 12], armor: 10, burns: true}
- {name: Mech MG, also: [MG, machine gun], suit: true, ranges: [24, 48, 60], armor: 10}
- {name: Heavy Laser, suit: true, ranges: [30, 60, 96], armor: 10}
- {name: SRM, suit: true, ranges: [18, 36, 48], armor: 20}
