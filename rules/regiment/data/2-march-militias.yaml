- name: Alcyone Capellan March Militia
  aliases: [Alcyone CMM]
  group: Capellan March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {except: chase}
      may: {ability: minefields, one-in: 2}
    - when: {except: chase}
      may: {ability: pre-plots, one-in: 2}

- name: Kathil Capellan March Militia
  aliases: [Kathil CMM]
  group: Capellan March Militia
  rating: B
  supply: AFFC
  force:
    once-a-lance: [{column: A}]
  character:
    - trait: {name: Well-Connected/Kathil, points: 2, gained: on-assignment}
  battle:
    - initiative: {modifier: -1}

- name: New Syrtis Capellan March Militia
  aliases: [New Syrtis CMM]
  group: Capellan March Militia
  rating: C
  supply: AFFC
  force:
    once-a-lance: [{column: B}]
  battle:
    - when: {role: defender}
      may: {ability: hidden}

- name: Ridgebrook Capellan March Militia
  aliases: [Ridgebrook CMM]
  group: Capellan March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {role: defender}
      contest: {skill: Tactics, bonus: 4, most: 4}

- name: Sirdar Capellan March Militia
  aliases: [Sirdar CMM]
  group: Capellan March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {if: [ally-capellan], roll: {dice: 2, from: 2, to: 10}}
      conduct: attacks-capellans

- name: Valexa Capellan March Militia
  aliases: [Valexa CMM]
  group: Capellan March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {role: defender}
      may: {ability: hidden, of: infantry}
    - may: {ability: anti-mech-training, one-in: 2, of: infantry}

- name: Warren Capellan March Militia
  aliases: [Warren CMM]
  group: Capellan March Militia
  rating: D
  supply: AFFC
  battle:
    - may: {ability: overrun}

- name: Achernar Sarna March Militia
  aliases: [Achernar SMM]
  group: Capellan March Militia
  rating: D
  supply: AFFC
  battle:
    - to-hit: {modifier: -1, attacks: [weapon, physical], against: infantry}
    - breakdown: 2

- name: Nanking Sarna March Militia
  aliases: [Nanking SMM]
  group: Capellan March Militia
  rating: F
  supply: AFFC
  battle:
    - initiative: {modifier: -1}
    - when: {in: Nanking}
      to-hit: {modifier: -1, attacks: [physical]}

- name: Anjin Muerto Crucis March Militia
  aliases: [Anjin Muerto CMM]
  group: Crucis March Militia
  rating: D
  supply: AFFC
  battle:
    - when: {unless: [hover-or-jump]}
      initiative: {modifier: -1}

- name: Islamabad Crucis March Militia
  aliases: [Islamabad CMM]
  group: Crucis March Militia
  rating: F
  supply: AFFC
  character:
    - following: Messengers of Shiva
      tithe: {percent: 50, skill: Academic/Teachings of Shiva}
    - following: Messengers of Shiva
      cost: {attribute: WIL, xp: 15}
  battle:
    - when: {over-companies: 1}
      initiative: {modifier: -1}

- name: Kestrel Crucis March Militia
  aliases: [Kestrel CMM]
  group: Crucis March Militia
  rating: F
  supply: AFFC
  character:
    - xp: {amount: 5, skills: [Academic/Military History]}
  battle:
    - study: {skills: [Tactics, Academic/Military History], bonus: 4, initiative: 2}

- name: Malagrotta Crucis March Militia
  aliases: [Malagrotta CMM]
  group: Crucis March Militia
  rating: D
  supply: AFFC
  battle:
    - when: {if: [low-gravity]}
      piloting: {modifier: -2}

- name: Marlette Crucis March Militia
  aliases: [Marlette CMM]
  group: Crucis March Militia
  rating: F
  supply: AFFC
  force:
    once-a-lance: [{column: A}]
  battle:
    - may: {ability: forcing}
    - may: {ability: overrun}

- name: New Avalon Crucis March Militia
  aliases: [New Avalon CMM]
  group: Crucis March Militia
  rating: B
  supply: AFFC
  battle:
    - piloting: {modifier: -1, for: [pavement]}

- name: Remagen Crucis March Militia
  aliases: [Remagen CMM]
  group: Crucis March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {if: [night]}
      darkness: 1
    - when: {if: [dusk]}
      darkness: 0

- name: Tsamma Crucis March Militia
  aliases: [Tsamma CMM]
  group: Crucis March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {if: [held-fire-last-turn]}
      initiative: {modifier: 4}
    - when: {if: [held-fire]}
      to-hit: {modifier: -2, attacks: [physical]}

- name: Addicks Draconis March Militia
  aliases: [Addicks DMM]
  group: Draconis March Militia
  rating: C
  supply: AFFC
  battle:
    - may: {ability: hidden}

- name: Bremond Draconis March Militia
  aliases: [Bremond DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  battle:
    - may: {ability: banking}

- name: Bryceland Draconis March Militia
  aliases: [Bryceland DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  battle:
    - initiative: {modifier: -1}
    - when: {in: Bryceland PDZ}
      denies: hidden
  cup:
    - ignores: [Jam Transmission, "Hello, HQ?"]

- name: Clovis Draconis March Militia
  aliases: [Clovis DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  character:
    - trait: {name: Quirk/Hates the Draconis Combine, points: -2, gained: on-assignment}

- name: Dahar Draconis March Militia
  aliases: [Dahar DMM]
  group: Draconis March Militia
  rating: D
  supply: AFFC
  battle:
    - when: {unless: [urban]}
      initiative: {modifier: -1}
    - piloting: {modifier: -2, for: [aerospace-control]}

- name: Kilbourne Draconis March Militia
  aliases: [Kilbourne DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {up-to-companies: 2}
      may: {ability: overrun}
    - when: {over-companies: 2}
      initiative: {modifier: -1}

- name: Mayetta Draconis March Militia
  aliases: [Mayetta DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {over-companies: 3}
      absences: true

- name: Milligan Draconis March Militia
  aliases: [Milligan DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  battle:
    - to-hit: {modifier: -1, attacks: [air-to-ground], spotted: true}
    - when: {if-any: [air-grounded, no-air-cover]}
      initiative: {modifier: -2}

- name: Raman Draconis March Militia
  aliases: [Raman DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  force:
    share: {one-in: 4, table: Draconis Combine, column: F}

- name: Robinson Draconis March Militia
  aliases: [Robinson DMM]
  group: Draconis March Militia
  rating: F
  supply: AFFC
  battle:
    - when: {if: [ally-affc]}
      initiative: {modifier: -1}
