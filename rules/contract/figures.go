package contract

import "adjutant/rules/house"

// The house figures of this package.
const (
	monthlyPay        house.Figure = "contract-pay"
	victoryBonus      house.Figure = "contract-bonus"
	drawPercent       house.Figure = "contract-draw-percent"
	defeatPercent     house.Figure = "contract-defeat-percent"
	sidePercent       house.Figure = "contract-side-percent"
	salvageAllowance  house.Figure = "contract-salvage"
	lossPercent       house.Figure = "contract-loss-percent"
	postingPayPercent house.Figure = "posting-pay-percent"
	postingSupport    house.Figure = "posting-support"
	prisonerRansom    house.Figure = "prisoner-ransom"
	prisonerTells     house.Figure = "prisoner-tells"

	reputationPay     house.Figure = "reputation-pay"
	reputationSupport house.Figure = "reputation-support"
	reputationSuccess house.Figure = "reputation-success"
	reputationFailure house.Figure = "reputation-failure"

	enemyDepth        house.Figure = "enemy-depth"
	enemyMorale       house.Figure = "enemy-morale"
	enemyPurse        house.Figure = "enemy-purse"
	enemyLeastPercent house.Figure = "enemy-least-percent"
	enemyMostPercent  house.Figure = "enemy-most-percent"

	usualUnits  house.Figure = "contract-units"
	fitPercent  house.Figure = "contract-fit-percent"
	graceMonths house.Figure = "contract-grace-months"
	answerHours house.Figure = "contract-answer-hours"

	// AftermathHours is how long a decided battle of a contract waits for a gamemaster.
	AftermathHours house.Figure = "contract-aftermath-hours"
)

// House stands for all of this package's figures in a footer.
const House house.Group = "the terms of contracts"
