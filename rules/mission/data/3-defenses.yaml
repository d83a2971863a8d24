# Missions in which the players defend.
- name: Last Boat Out
  kind: retreat
  briefing: >-
    The world was given up at a meeting to which you were not invited. One DropShip
    captain has agreed to touch down in the clearing, count to thirty with the ramp
    open, and leave. Be early and you will be standing in the open with everyone
    shooting at you. She has not said what happens if you are late.
  players: defender
  strength: 135%
  map: deep-woods
  turns: 8
  attacker:
    objectives:
      - {goal: prevent, name: Make them miss it, pay: 300000}
  defender:
    objectives:
      - {goal: reach, name: Catch the boat, at: "0908", share: half, from: 6, pay: 300000}
    side-objectives:
      - {goal: survive, name: Fill the berths, share: 75%, pay: 100000}

- name: The Tethered Goat
  kind: hunt
  briefing: >-
    The raiders will not come out for anything that looks like a fair fight. So your
    lightest machine is going to break down in the open, and complain about it on a
    channel that they listen to. Everyone else will be in the trees. The pilot has
    been told that it is an honour, and has asked for that in writing.
  players: defender
  strength: 110%
  map: random-forest
  turns: 9
  attacker:
    objectives:
      - {goal: destroy, name: The straggler, unit: lightest, pay: 300000}
  defender:
    deploys: middle
    objectives:
      - {goal: survive, name: Keep the goat alive, unit: lightest, turns: 9, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Spring the trap, share: half, pay: 150000}
    ambush: {share: 75%, mines: 3, near: centre}

- name: The Waterworks
  kind: defense
  briefing: >-
    Ninety thousand people drink what comes out of two concrete sheds. The enemy has
    worked out that knocking them down is cheaper than a siege. They were built by the
    Star League and will stand a good deal, but nobody need beat you to do it, only
    ignore you for long enough. Not all the attackers were seen on the south road.
  players: defender
  strength: 100%
  map: market-town
  terrain:
    - {at: "0703, 0904", is: "hardened building, CF 150"}
  turns: 8
  attacker:
    objectives:
      - {goal: destroy, name: The pump houses, at: "0703, 0904", pay: 300000}
    reinforcements:
      - {share: 25%, turn: 3, latest: 4, edge: flank}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Keep the taps running, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Discourage a second try, share: half, pay: 100000}

- name: Half of You Are Late
  kind: defense
  briefing: >-
    The order to concentrate at the bridge went to half the unit. The other half got
    an order about winter socks, and is now coming as fast as it can. Until it does,
    whoever is at the bridge is the defense. If they hold the crossing long enough to
    lift our charges, their whole brigade comes over it.
  players: defender
  strength: 90%
  map: river-crossing
  conditions: light rain
  turns: 9
  attacker:
    objectives:
      - {goal: hold, name: Lift the charges, at: "0808", within: 2, turns: 5, pay: 300000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Keep the bridge, pay: 300000}
    side-objectives:
      - {goal: survive, name: Nobody pays for the socks, share: 75%, pay: 100000}
    reinforcements:
      - {share: half, turn: 3, latest: 4}

- name: Firebreak
  kind: defense
  briefing: >-
    They could not get you out of the forest, so they have set light to it, and are
    walking up behind the smoke. The wind is in your face. The rangers' station has
    the only radio that reaches the valley farms, and needs a little longer to warn
    them all. Stay with it until the last one has answered.
  players: defender
  strength: 95%
  map: deep-woods
  conditions: light gale, wind from south
  terrain:
    - {at: "0211, 0512, 0611, 1112, 1210, 1311, 1410", is: "light woods, on fire"}
  turns: 10
  attacker:
    objectives:
      - {goal: prevent, name: Silence the station, pay: 300000}
  defender:
    deploys: half
    objectives:
      - {goal: hold, name: Stay with the radio, at: "0906", within: 2, turns: 7, pay: 300000}
    side-objectives:
      - {goal: scan, name: Call at the logging camp, at: "0209", within: 1, by: 5, pay: 100000}

- name: Nothing to Declare
  kind: defense
  briefing: >-
    A minister is leaving the planet with the pension fund, in the jump seat of the
    heaviest machine that his friends could find. His yacht will set down at one of
    two farms, and he has paid both farmers. You are the customs service. Some of you
    had better wait where he will not see you.
  players: defender
  strength: 110%
  map: long-valley
  turns: 10
  attacker:
    objectives:
      - {goal: escort, name: See the minister off, unit: heaviest, at: "2703, 2815", pay: 300000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Stop the minister, pay: 300000}
    side-objectives:
      - {goal: destroy, name: His lawyer, unit: lightest, pay: 100000}
    ambush: {share: half, near: "2006, 2111"}
