# The economy's prices, times and odds that no source gives.

# Pay, upkeep and healing
- {name: pay-enlisted, meaning: "C-bills a month for the lowest enlisted rank, or for service with no rank", default: 500, min: 0, max: 10000000}
- {name: pay-officer, meaning: "C-bills a month for an officer with 1 point of Rank", default: 1500, min: 0, max: 10000000}
- {name: pay-per-rank, meaning: "C-bills a month for each point of Rank past the first", default: 250, min: 0, max: 10000000}
- {name: upkeep-mech, meaning: "C-bills a month for each ton of 'Mech", default: 20, min: 0, max: 10000000}
- {name: upkeep-vehicle, meaning: "C-bills a month for each ton of vehicle", default: 10, min: 0, max: 10000000}
- {name: upkeep-suit, meaning: "C-bills a month for each battle armor suit", default: 200, min: 0, max: 10000000}
- {name: upkeep-trooper, meaning: "C-bills a month for each infantry trooper", default: 10, min: 0, max: 10000000}
- {name: healing-hits, meaning: "hits that a pilot recovers from in a month", default: 2, min: 0, max: 5}

# Repairs. A figure marked "listed" replaces the price list only in a campaign that enters it.
- {name: repair-armor, meaning: "C-bills to replace a point of armor", default: 625, min: 0, max: 10000000, listed: true}
- {name: repair-armor-minutes, meaning: "minutes to replace a point of armor", default: 15, min: 0, max: 100000}
- {name: repair-structure, meaning: "C-bills to mend a point of internal structure", default: 2000, min: 0, max: 10000000}
- {name: repair-structure-minutes, meaning: "minutes to mend a point of internal structure", default: 120, min: 0, max: 100000}
- {name: repair-rebuild, meaning: "C-bills to rebuild a destroyed location, besides its structure", default: 20000, min: 0, max: 10000000}
- {name: repair-rebuild-minutes, meaning: "minutes to rebuild a destroyed location, besides its structure", default: 2400, min: 0, max: 100000}
- {name: repair-critical, meaning: "C-bills to mend a critical slot, or one fault of a vehicle", default: 5000, min: 0, max: 10000000, listed: true}
- {name: repair-critical-minutes, meaning: "minutes to mend a critical slot, or one fault of a vehicle", default: 240, min: 0, max: 100000}
- {name: repair-core, meaning: "C-bills to mend a slot of engine, gyro or cockpit, or a vehicle's engine or hull", default: 50000, min: 0, max: 10000000, listed: true}
- {name: repair-core-minutes, meaning: "minutes to mend a slot of engine, gyro or cockpit, or a vehicle's engine or hull", default: 960, min: 0, max: 100000}
- {name: repair-suit, meaning: "C-bills to replace a lost battle armor suit", default: 400000, min: 0, max: 10000000, listed: true}
- {name: repair-suit-minutes, meaning: "minutes to replace a lost battle armor suit", default: 480, min: 0, max: 100000}
- {name: repair-trooper, meaning: "C-bills to replace a lost infantry trooper", default: 1000, min: 0, max: 10000000, listed: true}
- {name: repair-trooper-minutes, meaning: "minutes to replace a lost infantry trooper", default: 60, min: 0, max: 100000}
- {name: reload-minutes, meaning: "minutes to reload a bin", default: 30, min: 0, max: 100000}
- {name: repair-hours, meaning: "hours of work that each unit can get in a month", default: 160, min: 1, max: 10000}

# Standard ammunition
- {name: ammo-ac-2, meaning: "C-bills for a ton of AC/2 ammunition", default: 1000, min: 0, max: 10000000, listed: true}
- {name: ammo-ac-5, meaning: "C-bills for a ton of AC/5 ammunition", default: 4500, min: 0, max: 10000000, listed: true}
- {name: ammo-ac-10, meaning: "C-bills for a ton of AC/10 ammunition", default: 6000, min: 0, max: 10000000, listed: true}
- {name: ammo-ac-20, meaning: "C-bills for a ton of AC/20 ammunition", default: 10000, min: 0, max: 10000000, listed: true}
- {name: ammo-lb-x, meaning: "C-bills for a ton of LB-X ammunition", default: 12000, min: 0, max: 10000000, listed: true}
- {name: ammo-ultra, meaning: "C-bills for a ton of Ultra autocannon ammunition", default: 12000, min: 0, max: 10000000, listed: true}
- {name: ammo-gauss, meaning: "C-bills for a ton of Gauss ammunition", default: 20000, min: 0, max: 10000000, listed: true}
- {name: ammo-machine-gun, meaning: "C-bills for a ton of machine gun ammunition", default: 1000, min: 0, max: 10000000, listed: true}
- {name: ammo-flamer, meaning: "C-bills for a ton of vehicle flamer ammunition", default: 1000, min: 0, max: 10000000, listed: true}
- {name: ammo-lrm, meaning: "C-bills for a ton of LRM ammunition", default: 30000, min: 0, max: 10000000, listed: true}
- {name: ammo-mrm, meaning: "C-bills for a ton of MRM ammunition", default: 5000, min: 0, max: 10000000, listed: true}
- {name: ammo-srm, meaning: "C-bills for a ton of SRM ammunition", default: 27000, min: 0, max: 10000000, listed: true}
- {name: ammo-streak, meaning: "C-bills for a ton of Streak ammunition", default: 54000, min: 0, max: 10000000, listed: true}
- {name: ammo-atm, meaning: "C-bills for a ton of ATM ammunition", default: 75000, min: 0, max: 10000000, listed: true}
- {name: ammo-narc, meaning: "C-bills for a ton of Narc ammunition", default: 6000, min: 0, max: 10000000, listed: true}
- {name: ammo-anti-missile, meaning: "C-bills for a ton of anti-missile ammunition", default: 2000, min: 0, max: 10000000, listed: true}
- {name: ammo-artillery, meaning: "C-bills for a ton of artillery ammunition", default: 10000, min: 0, max: 10000000, listed: true}
- {name: ammo-rocket, meaning: "C-bills for the rockets of one launcher", default: 1000, min: 0, max: 10000000}
- {name: ammo-fragment-pod, meaning: "C-bills for one M-Pod charge", default: 6000, min: 0, max: 10000000}
- {name: ammo-mortar, meaning: "C-bills for a ton of mortar ammunition", default: 28000, min: 0, max: 10000000}
- {name: ammo-plasma, meaning: "C-bills for a ton of plasma ammunition", default: 10000, min: 0, max: 10000000}
- {name: ammo-taser, meaning: "C-bills for a ton of taser ammunition", default: 2000, min: 0, max: 10000000}
- {name: ammo-cannon, meaning: "C-bills for a ton of hyper-velocity ammunition", default: 20000, min: 0, max: 10000000}
- {name: ammo-volley, meaning: "C-bills for one volley of battle armor missiles", default: 500, min: 0, max: 10000000}

# Requisitions
- {name: supply-target-a, meaning: "lowest 2D6 that brings a requisition at equipment rating A", default: 4, min: 2, max: 12}
- {name: supply-months-a, meaning: "months until a requisition is first rolled for at equipment rating A", default: 1, min: 1, max: 24}
- {name: supply-target-b, meaning: "lowest 2D6 that brings a requisition at equipment rating B", default: 5, min: 2, max: 12}
- {name: supply-months-b, meaning: "months until a requisition is first rolled for at equipment rating B", default: 1, min: 1, max: 24}
- {name: supply-target-c, meaning: "lowest 2D6 that brings a requisition at equipment rating C", default: 7, min: 2, max: 12}
- {name: supply-months-c, meaning: "months until a requisition is first rolled for at equipment rating C", default: 2, min: 1, max: 24}
- {name: supply-target-d, meaning: "lowest 2D6 that brings a requisition at equipment rating D", default: 8, min: 2, max: 12}
- {name: supply-months-d, meaning: "months until a requisition is first rolled for at equipment rating D", default: 2, min: 1, max: 24}
- {name: supply-target-f, meaning: "lowest 2D6 that brings a requisition at equipment rating F", default: 10, min: 2, max: 12}
- {name: supply-months-f, meaning: "months until a requisition is first rolled for at equipment rating F", default: 3, min: 1, max: 24}
- {name: supply-tries, meaning: "monthly rolls before a requisition is turned down and refunded", default: 3, min: 1, max: 24}

# Salvage and loans
- {name: salvage-cap, meaning: "C-bills that one battle's salvage may be worth with no contract, or 0 for no limit", default: 0, min: 0, max: 1000000000}
- {name: scrap-percent, meaning: "percent of its price that a machine beyond repair is worth", default: 10, min: 0, max: 50}
- {name: loaner-tons, meaning: "most tons of a machine that is lent to a player who has lost theirs, or 0 for no loans", default: 55, min: 0, max: 100}

# The market and refits
- {name: sale-percent, meaning: "percent of its worth that a working unit sells for", default: 50, min: 0, max: 50}
- {name: wreck-percent, meaning: "percent of its worth that a wreck sells for", default: 25, min: 0, max: 50}
- {name: hire-fee, meaning: "C-bills to sign a 4/5 pilot, doubled for each point of skill better", default: 20000, min: 0, max: 10000000}
- {name: bay-percent, meaning: "percent of its spare money that a force under contract spends on chores that nobody has seen to", default: 100, min: 0, max: 100}
- {name: refit-hours, meaning: "hours of work for each part that a refit adds or takes out", default: 20, min: 0, max: 10000}
- {name: refit-core-hours, meaning: "hours of work to replace an engine, a gyro, the structure or the myomer", default: 160, min: 0, max: 10000}
- {name: refit-wage, meaning: "C-bills for each hour of a refit", default: 250, min: 0, max: 10000000}

# Downtime
- {name: work-wage, meaning: "C-bills for a month of outside work", default: 400, min: 0, max: 1000000}
- {name: work-skill-wage, meaning: "C-bills more for each level of the worker's best trade", default: 150, min: 0, max: 1000000}
- {name: bay-hours, meaning: "hours that a helper puts into a repair in a month", default: 40, min: 0, max: 1000}
- {name: bay-skill-hours, meaning: "hours more for each level of the helper's Technician skill", default: 20, min: 0, max: 1000}
- {name: bay-wage, meaning: "C-bills that each of a helper's hours saves on a repair", default: 250, min: 0, max: 100000}
- {name: scout-units, meaning: "enemy units that a month of scouting finds, before skill", default: 2, min: 0, max: 100}
