infantry:
- name: Snipers
  weapon: laser
  mobility: BATTERY
  figures: {Health: 4, damage: 5}
  hits-by-troops: [0, 1, 1, 3]
targeting: [Head, center torso, center torso, center torso, left torso, left torso, left torso, right torso, right torso, right torso,
  left arm, left arm, left arm, right arm, right arm, right arm, right leg, right leg, left leg, left leg]
