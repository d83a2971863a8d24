- name: Albion Training Cadres
  aliases: [Albion Military Academy Cadres]
  group: Academy and Training Units
  rating: B
  supply: AFFC
  detachments: [First Cadre, Second Cadre]
  character:
    - xp: {amount: 5, skills: [Leadership, "Tactics*"], split: true}
    - detachment: First Cadre
      entry: {attribute: WIL, minimum: 6}
    - detachment: First Cadre
      xp: {amount: 4, skills: ["Piloting*"]}
    - check: {skills: [Piloting], bonus: 1, when: tour-class, months: 24}

- name: NAIS Cadet Cadres
  aliases: [New Avalon Institute of Science Cadres]
  group: Academy and Training Units
  rating: B
  supply: AFFC
  detachments: [First Cadre, Second Cadre, Third Cadre]
  character:
    - detachment: First Cadre
      xp: {amount: 6, skills: ["Academic/*History*"]}
    - detachment: Third Cadre
      xp: {amount: -1}
    - detachment: Third Cadre
      trait: {name: Good Reputation, points: 1, gained: on-graduation, cancels: Bad Reputation}
  battle:
    - detachment: Second Cadre
      may: {ability: off-map}

- name: 1st Brockton Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  battle:
    - initiative: {modifier: -1}

- name: 1st Bell Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  battle:
    - when: {in: Valexa PDZ}
      initiative: {modifier: 1}

- name: 1st Conroe Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  battle:
    - breakdown: 3

- name: Filtvelt Academy Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  character:
    - check: {skills: [Tactics], bonus: 2, when: against-pirates}

# The printed rating is "Special". C is a house figure, for whatever the die does not decide.
- name: Goshen War College Training Battalion
  group: Academy and Training Units
  rating: C
  supply: AFFC
  force:
    column-by-die: true

- name: Kilbourne Academy Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  force:
    experience: -5
    skill: -2

- name: 1st Kittery Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  character:
    - trait: {name: Contact/Major Raul Bethune, points: 2, gained: on-assignment}

- name: Point Barrow Academy Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  force:
    once-a-lance: [{column: A}]

- name: Robinson Battle Academy Training Battalion
  group: Academy and Training Units
  rating: F
  supply: AFFC
  battle:
    - when: {if: [enemy-combine]}
      initiative: {modifier: -3}
    - when: {if: [enemy-combine]}
      to-hit: {modifier: -1, attacks: [physical]}

- name: Sakhara Academy Training Battalion
  group: Academy and Training Units
  rating: B
  supply: AFFC
  battle:
    - when: {if: [urban]}
      conduct: holds-back
    - when: {if: [urban]}
      initiative: {modifier: -2}

- name: Tikonov Martial Academy Training Group
  group: Academy and Training Units
  rating: F
  supply: AFFC
  battle:
    - breakdown: 4
