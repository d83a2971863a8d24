# The three offers, easiest first. One name is drawn for each. All the figures are house figures.
#   odds: the enemy's Battle Value, in percent of what the force fields. pay: in percent of the house figure.
#   salvage: in percent of the house figure. support: percent of repairs paid. Each is drawn from its list.
- postings: [Garrison duty, Cadre duty, Depot guard]
  contracts: [Garrison contract, Security contract, Cadre contract]
  odds: 85
  pay: 80
  salvage: [0, 60, 80]
  support: [50, 60, 70]
- postings: [Line duty, Relief duty, Search and destroy]
  contracts: [Relief contract, Retainer, Hunting contract]
  odds: 100
  pay: 100
  salvage: [80, 100, 120]
  support: [40, 50, 60]
- postings: [Spearhead, Counterattack, Forlorn hope]
  contracts: [Assault contract, Raiding contract, Hazard contract]
  odds: 115
  pay: 130
  salvage: [120, 150, 180]
  support: [30, 40, 50]
