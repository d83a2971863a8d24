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
  meaning: how far, in percent, a matched force may be from the strength that it aims at
  default: 5
  min: 0
  max: 50
- name: forecast-battles
  meaning: how many battles the bot fights to compare two lances; larger forces get fewer
  default: 60
  min: 2
  max: 100
- name: easy-percent
  meaning: the strength of an easy match, in percent of the other force's
  default: 75
  min: 10
  max: 500
- name: hard-percent
  meaning: the strength of a hard match, in percent of the other force's
  default: 125
  min: 10
  max: 500
- name: deadly-percent
  meaning: the strength of a deadly match, in percent of the other force's
  default: 150
  min: 10
  max: 500
