# The six scenarios. A battle that names only its scenario takes the deployment and the main objectives' goals from here.
- name: Stand-up Fight
  kind: battle
  briefing: >-
    Both sides have spent a week manoeuvring for advantage, and have arrived in the
    same field at the same time with none. They are very proud of their biggest
    machine. Headquarters would like it noted that it planned all of this.
  scenario: stand-up-fight
  map: random
  attacker:
    objectives:
      - {goal: destroy, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Their biggest machine, unit: heaviest, by: 7, pay: 100000}
  defender:
    objectives:
      - {goal: destroy, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Their biggest machine, unit: heaviest, by: 7, pay: 100000}

- name: Hide and Seek
  kind: hunt
  briefing: >-
    They went into the forest on Tuesday and have not come out. The foresters have
    stopped going in, and will not say why, though one of them has new boots. Walk
    in line, look behind every tree, and find out what they were sitting on.
  strength: 95%
  scenario: hide-and-seek
  map: deep-woods
  attacker:
    objectives:
      - {goal: destroy, pay: 300000}
    side-objectives:
      - {goal: scan, name: Find their cache, at: far left, by: 6, pay: 100000}
  defender:
    deploys: half
    objectives:
      - {goal: destroy, pay: 300000}

- name: Hold the Line
  kind: defense
  briefing: >-
    Behind you is a field hospital that needs a little longer than it has to get the
    last trucks moving. In front of you is rather more than you were told. Nobody is
    asking you to win. Be there when the surgeon says that she has finished.
  players: defender
  strength: 115%
  scenario: hold-the-line
  map: foothills
  attacker:
    objectives:
      - {goal: destroy, pay: 300000}
  defender:
    deploys: half
    objectives:
      - {goal: survive, name: Hold the line, turns: 8, pay: 300000}
    side-objectives:
      - {goal: survive, name: Keep a lance worth the name, share: half, pay: 100000}

- name: Breakthrough
  kind: assault
  briefing: >-
    The pocket closes tonight, and the valley road is the last way out of it. They
    know that as well as you do. Anything that stops to win a fight will still be here
    in the morning, when their artillery arrives.
  strength: 150%
  scenario: breakthrough
  map: long-valley
  turns: 8
  attacker:
    objectives:
      - {goal: reach, name: Break out, share: 75%, edge: enemy, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Silence their spotter, unit: lightest, pay: 100000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Close the pocket, pay: 300000}

- name: Chase
  kind: retreat
  briefing: >-
    The raid went perfectly until the man you had tied up in the signals hut turned
    out to have a second radio. Now the duty lance is on the road behind you, and
    some of it may know a short cut. Home is at the other end of the valley, and each of
    you is carrying a piece of what you came for.
  strength: 90%
  scenario: chase
  map: long-valley
  turns: 8
  attacker:
    deploys: ahead
    objectives:
      - {goal: reach, name: Get home, share: all, edge: home, pay: 300000}
    side-objectives:
      - {goal: destroy, name: Discourage the keenest, unit: fastest, pay: 100000}
  defender:
    deploys: edge
    objectives:
      - {goal: prevent, name: Run them down, pay: 300000}
    reinforcements:
      - {share: 25%, turn: 2, latest: 3, edge: enemy}

- name: Extraction
  kind: raid
  briefing: >-
    Our agent has been sitting in a culvert behind their lines for three days, with a
    briefcase and one sandwich. She will climb aboard whatever stops on top of her.
    She has asked us to say that she does not care how it handles.
  strength: 95%
  scenario: extraction
  map: random-plains
  turns: 14
  attacker:
    objectives:
      - {goal: capture, name: Fetch the agent, at: far centre, edge: home, pay: 300000}
    side-objectives:
      - {goal: scan, name: Look over their camp, at: far right, pay: 100000}
  defender:
    deploys: half
    objectives:
      - {goal: prevent, name: Keep the cordon, pay: 300000}
