- name: 1st Border Foxes
  rating: B
  supply: AFFC
  battle:
    - may: {ability: hidden}
