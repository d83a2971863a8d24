- name: monthly-xp
  meaning: XP that every character earns each month
  default: 2
  min: 0
  max: 1000
