# Where a 'Mech is hit, by the side struck. The rear uses the front's column.
# The normal table is 2D6, from 2 to 12; a 2 also rolls for a critical hit. The others are 1D6.
normal:
  front: [center torso, right arm, right arm, right leg, right torso, center torso, left torso, left leg, left arm, left arm, head]
  left: [left torso, left leg, left arm, left arm, left leg, left torso, center torso, right torso, right arm, right leg, head]
  right: [right torso, right leg, right arm, right arm, right leg, right torso, center torso, left torso, left arm, left leg, head]
punch:
  front: [left arm, left torso, center torso, right torso, right arm, head]
  left: [left torso, left torso, center torso, left arm, left arm, head]
  right: [right torso, right torso, center torso, right arm, right arm, head]
kick:
  front: [right leg, right leg, right leg, left leg, left leg, left leg]
  left: [left leg, left leg, left leg, left leg, left leg, left leg]
  right: [right leg, right leg, right leg, right leg, right leg, right leg]
# A quad's front legs are written as arms.
quad-punch:
  front: [left arm, left torso, center torso, right torso, right arm, head]
  rear: [left leg, left torso, center torso, right torso, right leg, head]
  left: [left torso, left torso, center torso, left arm, left leg, head]
  right: [right torso, right torso, center torso, right arm, right leg, head]
quad-kick:
  front: [right arm, right arm, right arm, left arm, left arm, left arm]
  rear: [right leg, right leg, right leg, left leg, left leg, left leg]
  left: [left arm, left arm, left arm, left leg, left leg, left leg]
  right: [right arm, right arm, right arm, right leg, right leg, right leg]
# 2D6. Without a turret, a turret result hits the side struck.
vehicle:
  front: [front, front, front, right side, front, front, front, left side, turret, turret, turret]
  rear: [rear, rear, rear, left side, rear, rear, rear, right side, turret, turret, turret]
  left: [left side, left side, left side, front, left side, left side, left side, rear, turret, turret, turret]
  right: [right side, right side, right side, front, right side, right side, right side, rear, turret, turret, turret]
vtol:
  front: [front, rotor, rotor, right side, front, front, front, left side, rotor, rotor, rotor]
  rear: [rear, rotor, rotor, left side, rear, rear, rear, right side, rotor, rotor, rotor]
  left: [left side, rotor, rotor, front, left side, left side, left side, rear, rotor, rotor, rotor]
  right: [right side, rotor, rotor, front, right side, right side, right side, rear, rotor, rotor, rotor]
