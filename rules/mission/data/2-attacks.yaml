# Missions in which the players attack.
- name: Listening Posts
  kind: recon
  briefing: >-
    Something on the far side of the hills has known our supply timetable for a
    month, and keeps to it better than we do. Signals has narrowed it to three masts.
    Get close enough to record each one, then bring the tapes home. It is dark, and
    nobody will thank you for a fight.
  strength: 130%
  map: foothills
  conditions: night
  turns: 9
  attacker:
    objectives:
      - {goal: scan, name: Record the masts, at: "0303, 0902, 1504", within: 1, pay: 150000}
      - {goal: reach, name: Bring the tapes home, share: 75%, edge: home, pay: 150000}
    side-objectives:
      - {goal: survive, name: Leave no wreck to study, share: all, pay: 100000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Guard the masts, pay: 300000}

- name: The Paymaster
  kind: escort
  briefing: >-
    The garrison up the valley has not been paid since spring, and has begun to
    mention it. Eleven months' wages are bolted behind the seat of your slowest
    machine, with a clerk. The route is a close secret, known only to you, the clerk,
    and everybody in the bar where he had his leaving drinks.
  strength: 90%
  map: long-valley
  turns: 12
  attacker:
    objectives:
      - {goal: escort, name: Deliver the payroll, unit: slowest, edge: enemy, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Make the road safe, share: half, pay: 100000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Take the payroll, pay: 300000}
    ambush: {share: half, mines: 4, near: "2008, 2210"}

- name: The Colonel's Morning Ride
  kind: hunt
  briefing: >-
    Every day at dawn their colonel walks his own machine round the perimeter with
    one friend, because a commander should be seen. We have seen him. His bodyguard
    takes about half a minute to put down its coffee, and which gate it will come out
    of is anybody's guess. Intelligence would love a word with him first.
  strength: 110%
  map: random-plains
  conditions: dawn
  turns: 7
  attacker:
    objectives:
      - {goal: destroy, name: The colonel, unit: heaviest, pay: 300000}
    side-objectives:
      - {goal: capture, name: Take him alive, unit: heaviest, pay: 200000}
  defender:
    deploys: middle
    objectives:
      - {goal: prevent, name: Save the colonel, pay: 300000}
    reinforcements:
      - {share: half, turn: 3, latest: 4, edge: flank}

- name: A Match for the Tank Farm
  kind: raid
  briefing: >-
    Their whole offensive is sitting in three tanks behind a wire fence, waiting to
    be poured into trucks. Two will do. The night watch is small and the barracks is
    not, so be on your way before it has found its boots. The locals ask you to note
    that the wind is toward the town.
  strength: 140%
  map: foothills
  conditions: dusk
  terrain:
    - {at: "0602, 0903, 1103", is: heavy building}
  turns: 10
  attacker:
    objectives:
      - {goal: destroy, name: Burn the tanks, at: "0602, 0903, 1103", count: 2, pay: 200000}
      - {goal: reach, name: Get clear, share: 75%, edge: home, pay: 100000}
    side-objectives:
      - {goal: destroy, name: All three, at: "0602, 0903, 1103", pay: 100000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Guard the fuel, pay: 300000}
    reinforcements:
      - {share: half, turn: 3, latest: 4, edge: flank}

- name: Finders Keepers
  kind: raid
  briefing: >-
    A courier shuttle came down in the fog last night, and both sides have announced
    that it was carrying nothing of importance. Both sides have sent a lance. The
    strongbox is in the middle of the wreckage, and belongs to whoever is holding it
    when they get home.
  map: random-lakes
  conditions: light fog
  turns: 14
  attacker:
    objectives:
      - {goal: capture, name: The strongbox, at: centre, from: 3, pay: 300000}
    side-objectives:
      - {goal: scan, name: Look for the crew, at: left, pay: 100000}
  defender:
    objectives:
      - {goal: capture, name: The strongbox, at: centre, from: 3, pay: 300000}
    side-objectives:
      - {goal: scan, name: Look for the crew, at: left, pay: 100000}

- name: Thin Ice
  kind: assault
  briefing: >-
    They dropped the bridge in the autumn and have felt safe ever since. It has now
    been forty below for nine days. The engineers have drilled the river and say that
    it will bear a 'Mech, in the tone of people who will be watching from the bank.
    Take the toll house on the far side and stay there.
  strength: 95%
  map: river-crossing
  conditions: ice, light snow, -40 C
  terrain:
    - {at: "0809", is: depth 1 water}
  turns: 10
  attacker:
    objectives:
      - {goal: hold, name: The bridgehead, at: "0806", within: 2, turns: 3, pay: 300000}
    side-objectives:
      - {goal: scan, name: Survey the hill road, at: "1403", pay: 100000}
  defender:
    objectives:
      - {goal: prevent, name: Keep the north bank, pay: 300000}

- name: Wanted Alive
  kind: hunt
  briefing: >-
    Their quartermaster has been selling us fuel for a year, and his own side is about
    to do the accounts. He cannot be seen to defect, as his mother lives on their
    capital. So he must be captured, convincingly, in front of his escort, who are
    not in on it. He is in the slow one. He will shoot at you. Do not shoot back.
  strength: 110%
  map: random-forest
  turns: 6
  attacker:
    objectives:
      - {goal: capture, name: The quartermaster, unit: slowest, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Make it look good, share: half, pay: 100000}
  defender:
    objectives:
      - {goal: prevent, name: Keep the quartermaster, pay: 300000}

- name: The Proving Ground
  kind: recon
  briefing: >-
    They are testing something on the second moon, where they think nobody is
    looking. It resembles an ordinary machine with extra cables. Stay close to it
    until your recorders have had their fill, and leave it in one piece: we want them
    to go on spending money on it. Mind your legs. Everything runs faster up here
    than it was built to.
  strength: 130%
  map: random-hills
  conditions: gravity 0.7
  turns: 10
  attacker:
    objectives:
      - {goal: scan, name: Record the prototype, unit: heaviest, within: 3, turns: 3, pay: 200000}
      - {goal: reach, name: Back to the boat, share: half, edge: home, pay: 100000}
    side-objectives:
      - {goal: scan, name: The telemetry hut, at: far left, pay: 100000}
  defender:
    objectives:
      - {goal: prevent, name: Keep the secret, pay: 300000}

- name: Market Day
  kind: battle
  briefing: >-
    The town council will declare for whichever side is in charge at noon, and has
    had both flags ironed. Being in charge means the square, the railhead and the
    waterworks, or any two of them. The stallholders have been told to stay at home,
    and have put their prices up.
  strength: 90%
  map: market-town
  turns: 10
  attacker:
    objectives:
      - {goal: hold, name: Hold the town, at: "0309, 0809, 1409", count: 2, turns: 3, pay: 300000}
    side-objectives:
      - {goal: survive, name: Look like winners, share: 75%, pay: 100000}
  defender:
    objectives:
      - {goal: hold, name: Hold the town, at: "0309, 0809, 1409", count: 2, turns: 3, pay: 300000}
    side-objectives:
      - {goal: survive, name: Look like winners, share: 75%, pay: 100000}
