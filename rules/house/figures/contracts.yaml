# Contracts and postings. No source gives any of this.

# Terms
- {name: contract-pay, meaning: "C-bills a month that a contract at even odds pays mercenaries", default: 500000, min: 0, max: 100000000}
- {name: contract-bonus, meaning: "C-bills that a contract at even odds pays for a victory", default: 800000, min: 0, max: 100000000}
- {name: contract-draw-percent, meaning: "percent of a contract's bonus that a draw earns", default: 50, min: 0, max: 100}
- {name: contract-defeat-percent, meaning: "percent of a contract's bonus that a defeat earns", default: 0, min: 0, max: 100}
- {name: contract-side-percent, meaning: "percent of a contract's bonus that each side objective earns", default: 25, min: 0, max: 100}
- {name: contract-salvage, meaning: "C-bills' worth of wrecks that a whole contract at even odds allows", default: 10000000, min: 0, max: 100000000}
- {name: contract-loss-percent, meaning: "percent of its worth that an employer pays for a machine that is left beyond repair", default: 45, min: 0, max: 45}
- {name: posting-pay-percent, meaning: "percent of a contract's pay and bonus that a regiment's posting brings", default: 80, min: 0, max: 1000}
- {name: posting-support, meaning: "more percent of repairs that the army pays at equipment rating C, and 5 more for each rating above", default: 20, min: 0, max: 100}
- {name: prisoner-ransom, meaning: "C-bills for exchanging a prisoner, and three times as much for a commander", default: 50000, min: 0, max: 100000000}
- {name: prisoner-tells, meaning: "enemy units that a prisoner reveals when questioned", default: 4, min: 1, max: 200}

# Reputation
- {name: reputation-pay, meaning: "more percent of pay, bonus and salvage for each point of reputation", default: 2, min: 0, max: 100}
- {name: reputation-support, meaning: "more percent of repairs paid for each point of reputation", default: 1, min: 0, max: 100}
- {name: reputation-success, meaning: "reputation gained by a contract that is won", default: 2, min: 0, max: 20}
- {name: reputation-failure, meaning: "reputation lost by a contract that is lost or abandoned", default: 1, min: 0, max: 20}

# The enemy
- {name: enemy-depth, meaning: "percent of a force's line-up that a contract's enemy has in reserve for each battle after the first", default: 85, min: 0, max: 200}
- {name: enemy-morale, meaning: "morale with which a contract's enemy begins, where 0 is a rout", default: 4, min: 1, max: 6}
- {name: enemy-purse, meaning: "C-bills a month that a contract's enemy has for repairs", default: 500000, min: 0, max: 100000000}
- {name: enemy-least-percent, meaning: "least Battle Value that a contract's enemy fields, in percent of the players'", default: 80, min: 10, max: 100}
- {name: enemy-most-percent, meaning: "most Battle Value that a contract's enemy fields, in percent of the players'", default: 120, min: 100, max: 300}

# Missions and silence
- {name: contract-units, meaning: "units that are suggested for a contract's mission, unless there are more players", default: 4, min: 1, max: 12}
- {name: contract-fit-percent, meaning: "percent of armor and structure that a unit needs to be suggested for a mission", default: 60, min: 0, max: 100}
- {name: contract-grace-months, meaning: "months past its term that a contract waits for a force that cannot fight", default: 2, min: 0, max: 24}
- {name: contract-answer-hours, meaning: "hours until silence takes the default for an offer, a mission, salvage or a prisoner", default: 48, min: 1, max: 720}
- {name: contract-aftermath-hours, meaning: "hours until the aftermath of a contract's battle confirms itself", default: 24, min: 1, max: 720}
