- name: medium-lance-from
  meaning: lowest modified 2D6 that makes a lance medium
  default: 6
  min: -5
  max: 20
- name: heavy-lance-from
  meaning: lowest modified 2D6 that makes a lance heavy
  default: 9
  min: -5
  max: 20
- name: assault-lance-from
  meaning: lowest modified 2D6 that makes a lance assault
  default: 11
  min: -5
  max: 20
- name: match-percent
  meaning: how far, in percent, a matched force may be from the other's tonnage
  default: 5
  min: 0
  max: 50
