# Ready-made forces, so that a game needs no sheet to be entered. Each unit is a sample or a kind, with any changes.
- name: Platoon
  units:
    - {type: Heavy grav tank}
    - {type: Medium grav tank}
    - {type: Light grav tank}
- name: Battle group
  units:
    - {type: Heavy grav tank}
    - {type: Medium grav tank}
    - {type: Grav APC}
    - {type: bounce infantry, weapons: TVLGs}
    - {type: Gunship}
    - {type: Strike jet}
    - {type: artillery}
- name: Garrison
  units:
    - {type: Siege tank}
    - {type: Medium grav tank}
    - {type: Light grav tank}
    - {type: Air defence track}
    - {type: infantry, weapons: TVLGs, gear: minefields 3}
    - {type: infantry, weapons: mortars}
    - {type: light artillery, gear: rounds 2}
