name: Winter Camp
stage: 4
time: 6 months
dice: 2D6
events:
  - {roll: 2-12, title: Rain, text: It rains.}
