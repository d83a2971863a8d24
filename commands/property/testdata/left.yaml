name: Snare
turns: 6
attacker:
  objectives:
    - {goal: hold, at: centre, turns: 4, pay: 5000}
defender:
  ambush: {share: half, mines: 1, near: far left}
