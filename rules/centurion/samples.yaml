# House designs. The rules print no sheets, so every figure here but the weapons' own is this project's.
- name: Heavy grav tank
  kind: grav
  armor: 90/80/80/60/90/50
  shields: 6/5/5/4/5/3
  weapons: 150mm, laser 5/6, SMLM x2 hull-1, TVLG x4 hull-2, Vulcan-3
  gear: size A, thrust 8, ballistic 10, digging 4, smoke 4, TARL, integrated sensors
- name: Medium grav tank
  kind: grav
  armor: 70/60/60/40/70/40
  shields: 5/4/4/3/4/2
  weapons: 100mm, laser 3/6, TVLG x4 hull-1, Vulcan-2
  gear: size B, thrust 10, digging 3, smoke 3, TARL, integrated sensors
- name: Light grav tank
  kind: grav
  armor: 40/30/30/20/40/20
  shields: 4/3/3/2/3/2
  weapons: 50mm, laser 1.5/5, TVLG x2 hull-1
  gear: size C, thrust 14, digging 2, smoke 2, TARL, integrated sensors
- name: Grav APC
  kind: grav
  armor: 50/40/40/30/30/30
  shields: 4/3/3/3/3/2
  weapons: 25mm, AP laser, TVLG x4 hull-1
  gear: size C, thrust 12, carries 8, digging 2, smoke 2, TARL, combat sensors
# These two are the boxed game's, as read in a scan of its rulebook, with thrust doubled as these rules ask.
# Their gear and the shields of their turrets are house figures.
- name: Viper carrier
  kind: grav
  armor: 50/40/40/40/50/20
  shields: 5/4/4/5/4/4
  weapons: 25mm, SMLM x2, TVLG x2 hull-1, TVLG x2 hull-2
  gear: size C, thrust 16, carries 8, digging 2, smoke 2, TARL, integrated sensors
- name: Siege tank
  kind: grav
  armor: 90/60/60/70/90/40
  shields: 7/5/5/7/5/1
  weapons: 200mm, Vulcan-3, laser 1.5/3 hull-1, SMLM x2 hull-1, TVLG x4 hull-1, laser 1.5/3 hull-2, SMLM x2 hull-2, TVLG x4 hull-2
  gear: size B, thrust 8, digging 3, smoke 3, TARL, integrated sensors
- name: Air defence track
  kind: tracked
  armor: 30/20/20/20/20/10
  weapons: MDC 8, SAM x4 hull-1
  gear: size C, speed 10, radar 3, generator, combat sensors
- name: Scout car
  kind: wheeled
  armor: 10
  weapons: 30mm chain gun
  gear: size D, speed 16, carries 4, TARL, low-tech sensors
- name: Gunship
  kind: helicopter
  armor: 20/10/10/10/10/20
  weapons: 30mm chain gun, TVLG x4 hull-1, 50mm rockets x10 hull-2
  gear: size C, speed 32, payload 8, TARL, integrated sensors
- name: Strike jet
  kind: aircraft
  weapons: laser 1.5/4, SMLM x2, HAFE rocket x2, GLAD bomb
  gear: attack 8, combat 5, ECM 4, payload 20, TARL, integrated sensors
