name: Trap
turns: 6
attacker:
  objectives:
    - {goal: hold, at: centre, turns: 4, pay: 5000}
  side-objectives:
    - {goal: scan, at: near centre, pay: 700}
defender:
  reinforcements:
    - {share: half, turn: 4, edge: flank}
