- name: 1st Aragon Borderers
  group: Unaffiliated
  rating: C
  supply: AFFC
  force:
    share: {one-in: 8, table: Clan Smoke Jaguar}
  battle:
    - may: {ability: off-map, one-in: 2, fewer-than-enemy: true}

- name: 1st Argyle Lancers
  group: Unaffiliated
  rating: D
  supply: LAAF
  force:
    lance-type: -3
  battle:
    - when: {if: [air-grounded]}
      initiative: {modifier: -1}

- name: 1st Capellan Dragoons
  group: Unaffiliated
  rating: D
  supply: AFFC
  battle:
    - initiative: {modifier: 4, fades-every: 2}

- name: 1st Federated Suns Armored Cavalry
  aliases: [1st FSAC, 1st FedSuns Armored Cavalry]
  group: Unaffiliated
  rating: A
  supply: AFFC
  force:
    lance-type: -2
  battle:
    - may: {ability: off-map}
    - may: {ability: banking}

- name: 1st Kestrel Grenadiers
  group: Unaffiliated
  rating: B
  supply: AFFC
  battle:
    - when: {roll: {dice: 1, from: 5, to: 6}}
      initiative: {modifier: -3}

- name: 1st Kittery Borderers
  group: Unaffiliated
  rating: D
  supply: AFFC
  battle:
    - when: {if: [enemy-capellan]}
      initiative: {modifier: 1}
    - when: {in: Capellan March}
      initiative: {modifier: 1}
    - when: {outside: Capellan March}
      initiative: {modifier: -1}

- name: 11th Avalon Hussars
  group: Avalon Hussars
  rating: B
  supply: AFFC
  cup:
    - while: command-unit
      arranges: true

- name: 17th Avalon Hussars
  group: Avalon Hussars
  rating: B
  supply: AFFC
  battle:
    - may: {ability: overrun}
    - may: {ability: banking}

- name: 20th Avalon Hussars
  group: Avalon Hussars
  rating: A
  supply: AFFC
  battle:
    - when: {role: defender}
      may: {ability: field-works, one-in: 2}
    - may: {ability: off-map, one-in: 4}

- name: 22nd Avalon Hussars
  group: Avalon Hussars
  rating: B
  supply: AFFC
  battle:
    - when: {roll: {dice: 2, from: 12, to: 12}}
      to-hit: {modifier: -1}
    - when: {roll: {dice: 2, from: 2, to: 2}}
      initiative: {modifier: -4}

- name: 39th Avalon Hussars
  group: Avalon Hussars
  rating: C
  supply: LAAF
  force:
    lance-type: -2
  battle:
    - when: {role: attacker}
      may: {ability: reserves}
    - when: {role: attacker, if: [most-in-reserve], unless: [reserve-entered]}
      initiative: {modifier: 3}

- name: 41st Avalon Hussars
  group: Avalon Hussars
  rating: A
  supply: AFFC
  character:
    - trait: {name: Well-Connected/Pro-Victor, points: 2, gained: while-assigned}
    - trait: {name: Stigma/Pro-Victor, points: -1, gained: while-assigned}

- name: 42nd Avalon Hussars
  group: Avalon Hussars
  rating: A
  supply: LAAF
  battle:
    - when: {if: [preplanned]}
      to-hit: {modifier: -1, attacks: [weapon], once: true}

- name: 1st Chisholm's Raiders
  group: Chisholm's Raiders
  rating: F
  supply: AFFC
  battle:
    - when: {unless: [command-lost]}
      to-hit: {modifier: -1, attacks: [physical]}
    - initiative: {modifier: -1, per-extra-lance: true}

- name: 2nd Chisholm's Raiders
  group: Chisholm's Raiders
  rating: C
  supply: AFFC
  force:
    lance-type: -2
  battle:
    - may: {ability: overrun}
    - may: {ability: sprint}

- name: 1st Ceti Hussars
  group: Ceti Hussars
  rating: C
  supply: AFFC
  battle:
    - may: {ability: forcing}
    - may: {ability: overrun}
    - grants: {ability: off-map, one-in: 4}

- name: 2nd Ceti Hussars
  group: Ceti Hussars
  rating: B
  supply: AFFC
  battle:
    - denies: overrun
    - denies: hidden

# The penalty while the command unit lives is as printed.
- name: 3rd Ceti Hussars
  group: Ceti Hussars
  rating: C
  supply: AFFC
  battle:
    - when: {unless: [command-lost]}
      initiative: {modifier: -3}
    - to-hit: {modifier: -1, attacks: [artillery]}

- name: 1st Crucis Lancers
  group: Crucis Lancers
  rating: A
  supply: AFFC
  force:
    lance-type: 2
  battle:
    - initiative: {modifier: 1, per-losses: 2, most: 4}

- name: 2nd Crucis Lancers
  group: Crucis Lancers
  rating: C
  supply: LAAF
  force:
    share: {one-in: 8, table: Clan Wolf}
  battle:
    - may: {ability: hidden, one-in: 2}
    - piloting: {modifier: -1, for: [drop]}

- name: 3rd Crucis Lancers
  group: Crucis Lancers
  rating: A
  supply: AFFC
  force:
    share: {one-in: 8, table: Lyran Alliance, column: A}
  battle:
    - may: {ability: anti-mech-training, of: infantry}
    - may: {ability: field-guns, of: infantry}
    - may: {ability: hidden, of: infantry}

- name: 4th Crucis Lancers
  group: Crucis Lancers
  rating: C
  supply: LAAF
  battle:
    - when: {if: [random-maps]}
      initiative: {modifier: 2}
    - when: {if: [random-maps]}
      grants: {ability: choose-maps}
    - when: {if: [random-maps]}
      grants: {ability: choose-enemy-edge}

- name: 5th Crucis Lancers
  group: Crucis Lancers
  rating: B
  supply: AFFC
  character:
    - trait-roll: {at-most: 4, traits: [Addiction, Introvert, Quirk/Psychosis], points: -1}
    - trait: {name: Combat Sense, points: 4, gained: after-service, months: 12}
  battle:
    - when: {if: [enemy-terrorist]}
      initiative: {modifier: 2}
    - when: {if: [enemy-terrorist]}
      to-hit: {modifier: -1, attacks: [weapon]}

- name: 6th Crucis Lancers
  group: Crucis Lancers
  rating: B
  supply: LAAF
  battle:
    - when: {role: attacker, if: [urban]}
      denies: hidden

- name: 7th Crucis Lancers
  group: Crucis Lancers
  rating: A
  supply: LAAF
  battle:
    - when: {if: [random-maps, maps-ceded]}
      may: {ability: edge}
    - when: {if: [random-maps, maps-ceded]}
      grants: {ability: choose-maps}
    - when: {if: [random-maps, maps-ceded]}
      grants: {ability: choose-enemy-edge}

- name: 8th Crucis Lancers
  group: Crucis Lancers
  rating: B
  supply: AFFC
  battle:
    - when: {if: [enemy-combine]}
      initiative: {modifier: -3}
    - when: {if: [enemy-combine]}
      to-hit: {modifier: -1, attacks: [weapon]}

- name: Davion Assault Guards
  aliases: [Davion Assault Guards RCT]
  group: Davion Brigade of Guards
  rating: A
  supply: AFFC
  force:
    lance-type: 4
  battle:
    - may: {ability: forcing}
    - may: {ability: overrun}
    - may: {ability: sprint}

- name: Davion Heavy Guards
  aliases: [Davion Heavy Guards RCT]
  group: Davion Brigade of Guards
  rating: A
  supply: AFFC
  detachments: [Armor Brigade]
  force:
    lance-type: 3
  character:
    - trait: {name: Good Reputation, points: 2, gained: while-assigned}
    - trait: {name: Well-Connected/New Avalon, points: 2, gained: while-assigned}
    - detachment: Armor Brigade
      xp: {amount: 5, skills: [Tactics/Armor, Strategy]}
  battle:
    - may: {ability: forcing}
    - may: {ability: banking}
    - may: {ability: overrun}

- name: Davion Light Guards
  aliases: [Davion Light Guards RCT]
  group: Davion Brigade of Guards
  rating: A
  supply: AFFC
  force:
    lance-type: -3
  battle:
    - when: {if: [outnumbering], unless: [two-to-one]}
      initiative: {modifier: 1}
    - when: {if: [two-to-one]}
      initiative: {modifier: 3}

- name: 1st Davion Guards
  aliases: [1st Davion Guards RCT]
  group: Davion Brigade of Guards
  rating: A
  supply: AFFC
  character:
    - trait: {name: Good Reputation, points: 2, gained: while-assigned}
    - trait: {name: Well-Connected/Federated Suns, points: 2, gained: while-assigned}
  cup:
    - swap: {command: Luck of the Fox, count: 1, special: true}

- name: 2nd Davion Guards
  aliases: [2nd Davion Guards RCT]
  group: Davion Brigade of Guards
  rating: B
  supply: AFFC
  force:
    share: {one-in: 8, table: Clan Jade Falcon}
  battle:
    - when: {except: chase}
      may: {ability: pre-plots, count: 15}
    - to-hit: {modifier: -1, attacks: [artillery], spotted: true}
    - when: {if-any: [no-artillery, air-grounded, no-air-cover]}
      initiative: {modifier: -2}

- name: 3rd Davion Guards
  aliases: [3rd Davion Guards RCT]
  group: Davion Brigade of Guards
  rating: C
  supply: AFFC
  character:
    - trait: {name: Bad Reputation, points: -1, gained: on-assignment}
    - trait: {name: Stigma/Hesperus Secessionist, points: -1, gained: on-assignment}
    - trait: {name: Well-Connected/Federated Suns, points: 4, gained: while-assigned}
  cup:
    - swap: {command: "Alpha Strike!", count: 2}
    - swap: {command: Stand and Shoot, count: 2}

- name: 4th Davion Guards
  aliases: [4th Davion Guards RCT]
  group: Davion Brigade of Guards
  rating: B
  supply: LAAF
  force:
    share: {one-in: 8, table: Clan Wolf}
  character:
    - check: {skills: [Tactics, Strategy], bonus: 3, when: before-scenario}
  battle:
    - when: {if: [random-maps]}
      grants: {ability: choose-maps}
    - when: {if: [random-maps]}
      may: {ability: choose-edge}

- name: 5th Davion Guards
  aliases: [5th Davion Guards RCT]
  group: Davion Brigade of Guards
  rating: A
  supply: AFFC
  battle:
    - woods-mp: 1

- name: 4th Deneb Light Cavalry
  aliases: [4th DLC]
  group: Deneb Light Cavalry
  rating: C
  supply: LAAF
  cup:
    - while: command-unit
      roll: {drawn: "Hello, HQ?", from: 2, to: 6}

- name: 8th Deneb Light Cavalry
  aliases: [8th DLC]
  group: Deneb Light Cavalry
  rating: D
  supply: LAAF
  character:
    - trait: {name: Well-Connected/Free Skye Movement, points: 4, gained: while-assigned}
  battle:
    - when: {over-companies: 2}
      initiative: {modifier: -1}
    - breakdown: 2

- name: 10th Deneb Light Cavalry
  aliases: [10th DLC]
  group: Deneb Light Cavalry
  rating: C
  supply: AFFC
  battle:
    - may: {ability: off-map}
    - may: {ability: hidden, one-in: 2}

- name: 12th Deneb Light Cavalry
  aliases: [12th DLC]
  group: Deneb Light Cavalry
  rating: D
  supply: AFFC
  battle:
    - piloting: {modifier: -1, for: [drop]}
    - may: {ability: low-drop}

- name: 15th Deneb Light Cavalry
  aliases: [15th DLC]
  group: Deneb Light Cavalry
  rating: C
  supply: AFFC
  character:
    - trait: {name: Stigma/Katherine Supporter, points: -1, gained: on-assignment}
  battle:
    - may: {ability: overrun}

- name: 1st FedCom RCT
  aliases: [1st Federated Commonwealth RCT]
  group: Federated Commonwealth Corps
  rating: B
  supply: AFFC
  cup:
    - while: battalions-apart
      roll: {from: 1, to: 1}
    - while: battalions-together
      roll: {from: 1, to: 1, becomes: "Hello, HQ?"}

- name: 3rd FedCom RCT
  aliases: [3rd Federated Commonwealth RCT]
  group: Federated Commonwealth Corps
  rating: B
  supply: AFFC
  force:
    once-a-lance: [{column: A}]
  battle:
    - when: {role: defender}
      may: {ability: minefields}
    - may: {ability: hidden, one-in: 4}

- name: 5th FedCom RCT
  aliases: [5th Federated Commonwealth RCT]
  group: Federated Commonwealth Corps
  rating: C
  supply: AFFC
  battle:
    - when: {if: [outnumbered]}
      initiative: {modifier: -3}
    - when: {if: [outnumbered]}
      to-hit: {modifier: -1, attacks: [weapon]}

- name: 6th FedCom RCT
  aliases: [6th Federated Commonwealth RCT]
  group: Federated Commonwealth Corps
  rating: B
  supply: AFFC
  force:
    lance-type: -2
  battle:
    - when: {if: [random-maps]}
      may: {ability: choose-maps}
    - when: {if: [random-maps]}
      may: {ability: choose-edge}
    - when: {if-any: [ice, heavy-snow]}
      piloting: {modifier: -2}

- name: 7th FedCom RCT
  aliases: [7th Federated Commonwealth RCT]
  group: Federated Commonwealth Corps
  rating: C
  supply: AFFC
  battle:
    - when: {if: [enemy-katherine]}
      to-hit: {modifier: -1, attacks: [weapon]}
    - when: {if: [enemy-katherine]}
      initiative: {modifier: -2}

- name: 8th FedCom RCT
  aliases: [8th Federated Commonwealth RCT]
  group: Federated Commonwealth Corps
  rating: D
  supply: AFFC
  character:
    - trait: {name: Stigma/Katherine Supporter, points: -1, gained: on-assignment}
  battle:
    - when: {if: [outnumbering]}
      initiative: {modifier: 1}

- name: 1st New Ivaarsen Chasseurs
  group: New Ivaarsen Chasseurs
  rating: C
  supply: AFFC
  battle:
    - when: {if: [enemy-combine]}
      to-hit: {modifier: -1, attacks: [physical]}
    - to-hit: {modifier: -1, attacks: [strafing]}
    - when: {if-any: [air-grounded, no-air-cover]}
      initiative: {modifier: -1}

- name: 2nd New Ivaarsen Chasseurs
  group: New Ivaarsen Chasseurs
  rating: A
  supply: AFFC
  character:
    - xp: {amount: 5, every: 2, skills: [Strategy]}

- name: 1st Robinson Rangers
  group: Robinson Rangers
  rating: C
  supply: AFFC
  battle:
    - may: {ability: reserves, one-in: 2}
    - when: {if: [half-in-reserve], unless: [reserve-entered]}
      initiative: {modifier: 2}
    - when: {if: [half-entered]}
      may: {ability: sprint}

- name: 2nd Robinson Rangers
  group: Robinson Rangers
  rating: D
  supply: LAAF
  force:
    once-a-lance: [{table: Lyran Alliance, column: A}, {table: Federated Suns, column: A}]
  battle:
    - to-hit: {modifier: 1, attacks: [weapon], range: long}
    - to-hit: {modifier: -1, attacks: [physical]}
    - piloting: {modifier: -2, for: [pavement, building]}

- name: 3rd Robinson Rangers
  group: Robinson Rangers
  rating: A
  supply: AFFC
  battle:
    - when: {if: [in-fours]}
      piloting: {modifier: -2}

- name: 5th Syrtis Fusiliers
  group: Syrtis Fusiliers
  rating: C
  supply: AFFC
  battle:
    - initiative: {modifier: -1}
    - to-hit: {modifier: -1, attacks: [weapon], range: long}
    - to-hit: {modifier: -1, attacks: [weapon, anti-mech], by: infantry}

- name: 6th Syrtis Fusiliers
  group: Syrtis Fusiliers
  rating: C
  supply: AFFC
  battle:
    - when: {role: defender, if: [random-maps]}
      may: {ability: choose-maps}
    - when: {role: defender, if: [random-maps]}
      may: {ability: hidden, one-in: 4}

- name: 8th Syrtis Fusiliers
  group: Syrtis Fusiliers
  rating: C
  supply: AFFC
  force:
    lance-type: -2
    share: {one-in: 4, table: Capellan Confederation, column: C}
  battle:
    - may: {ability: off-map}
    - may: {ability: forcing}
