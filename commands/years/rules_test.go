package years_test

import (
	"fmt"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/campaign"
	"adjutant/rules/contract"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/economy"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/hex"
	"adjutant/rules/market"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

const ownID, enemyID rules.SheetID = 1, 2

// outfit plays a campaign on the rules alone, at a fifth of the cost of the commands. It calls them in the order that the
// commands do, and has no figure or choice of its own. Its balance is the sum of the payments that they report.
type outfit struct {
	t *testing.T
	contract.Career
	contract.Rosters
	campaign.Campaign
	depot *force.Depot
	dice  dice.Roller
	tally standing
}

func playOnRules(t *testing.T, s setting, depot *force.Depot) outcome {
	o := &outfit{t: t, depot: depot, dice: dicetest.Seeded(s.seed), Career: contract.Career{Force: rules.Ref{ID: ownID, Name: forceName}}}
	o.Settings = campaign.DefaultSettings()
	o.Settings.House = s.figures
	o.Calendar.Start = campaign.DefaultStart()
	o.muster(s)
	result := outcome{setting: s, first: o.standing()}
	_, err := o.Seek(o.Rosters, o.moment())
	must(t, err)
	for range s.months {
		o.acceptOffer()
		o.fight()
		o.spend()
		o.turnMonth()
	}
	result.last = o.standing()
	return result
}

func (o *outfit) standing() standing {
	s := o.tally
	s.appraise(o.Own, s.told)
	s.passTo(o.Calendar.Today())
	return s
}

func (o *outfit) roller(use string) dice.Roller {
	return o.dice.For("%s in month %d", use, o.Calendar.Months)
}

func (o *outfit) moment() contract.Moment {
	return contract.Moment{Campaign: o.Campaign, Dice: o.roller("contract")}
}

func (o *outfit) generator(use string) *force.Generator {
	return &force.Generator{Depot: o.depot, Figures: o.Settings.House, Dice: o.roller(use), Year: o.Calendar.Today().Year()}
}

func (o *outfit) note(facts ...rules.Fact) {
	for _, fact := range facts {
		o.tally.count(fact, o.Calendar.Today())
		if *transcript {
			o.t.Logf("month %d, %s: %.200v", o.Calendar.Months, o.Own.Strength(), fmt.Sprintf("%s %+v", fact.Kind(), fact))
		}
	}
}

func (o *outfit) muster(s setting) {
	o.Regiment = s.regiment
	own, err := o.generator("lance").Roll(force.Order{Regiment: s.regiment})
	must(o.t, err)
	own.Name, own.Owner = forceName, s.players[0]
	o.Own = &own
	for _, friend := range s.players[1:] {
		_, err := economy.TakeSeat(o.Own, friend, o.Settings.House)
		must(o.t, err)
	}
}

func (o *outfit) acceptOffer() {
	if o.Offers == nil || o.Own.Value() == 0 {
		return
	}
	enemy, err := o.Accept(o.Offers.Suggested, o.Rosters, o.generator("enemy"), o.moment())
	must(o.t, err)
	o.Enemy = &enemy
	o.Contract.Enemy.Force = rules.Ref{ID: enemyID, Name: enemy.Name}
}

// fight has the bot play both sides of the mission that waits, and takes the suggested spoils.
func (o *outfit) fight() {
	if o.Waiting() == nil {
		return
	}
	sortie, err := o.LaunchOnSilence(o.Rosters, o.moment())
	if err != nil {
		o.PutOff()
		return
	}
	b := o.playOut(sortie)
	ruling := aftermath.Ruling{}
	must(o.t, ruling.Close(b))
	sheets := aftermath.Sheets{Forces: map[rules.SheetID]*force.Force{ownID: o.Own, enemyID: o.Enemy}, Settings: o.Settings}
	report, err := aftermath.Settle(b, sheets, aftermath.Terms{})
	must(o.t, err)
	for _, line := range slices.Concat(report.Objectives, report.Salvage) {
		o.note(line.Fact)
	}
	o.note(o.Debrief(o.Examine(b, ruling.FieldHolder(b)), o.Rosters, o.moment())...)
	o.note(o.SettleSpoils(o.Rosters, o.moment())...)
	o.Own.NamePilots(o.roller("names"))
}

func (o *outfit) playOut(sortie contract.Sortie) *battle.Battle {
	missions := mission.BuiltIn()
	m := missions[slices.IndexFunc(missions, func(m mission.Mission) bool { return m.Name == sortie.Mission })]
	m = o.Contract.Priced(m, o.Settings.House)
	conditions, err := o.Contract.Conditions(m.Conditions)
	must(o.t, err)
	sides := map[regiment.Role][]battle.Entrant{
		sortie.Role:            {fielded.Muster(ownID, contract.Part(o.Own, sortie.Own), o.Regiment)},
		sortie.Role.Opponent(): {fielded.Muster(enemyID, contract.Part(o.Enemy, sortie.Enemy), regiment.Regiment{})},
	}
	game, moment := &battletech.Game{}, battle.Moment{Dice: o.roller("battle")}
	game.Board, game.MapName, err = hex.Map(m.Map, o.roller("map"))
	must(o.t, err)
	terms := battle.Terms{Key: "battle", Name: m.Name, Scenario: m.Scenario, Conditions: conditions, Settings: o.Settings, Gamemaster: "gm"}
	b, err := battle.New(terms, 0, game, sides[regiment.Attacker], sides[regiment.Defender])
	must(o.t, err)
	must(o.t, game.Undertake(b, m))
	must(o.t, b.Staff().HandToBot(sortie.Role.Opponent()))
	fielded.AppointOfficers(b, nil)
	b.Begin(moment)
	if b.Result == nil {
		_, err = b.Finale().PlayOut(moment)
		must(o.t, err)
	}
	if b.Result == nil {
		o.t.Fatalf("it stalls: %s has no result", m.Name)
	}
	return b
}

// spend takes each of the market's suggestions, and mends all that can be paid for.
func (o *outfit) spend() {
	figures := o.Settings.House
	for _, tag := range force.Tags(market.SuggestSales(o.Own)) { // a sale moves the other units
		o.note(market.Sell(o.Force, o.Own, rules.BuiltIn(o.Own.Find(string(tag))), figures))
	}
	bill := economy.Workshop{Campaign: o.Campaign, Force: o.Own}.MendWithin(o.Own.Units(), o.tally.told)
	o.note(economy.RepairsOrdered{Cost: bill.Total})
	stock, err := market.Roll(o.generator("market"), o.Own.Faction, o.Calendar.Months)
	must(o.t, err)
	var gone []market.Lot
	offered := func() market.Stock { return stock.OpenTo(economy.Rating(o.Own, o.Regiment), gone) }
	for {
		if pilot, seat := market.SuggestHire(o.Own, offered(), o.tally.told, figures); seat != nil {
			o.note(rules.BuiltIn(market.Hire(o.Force, seat, pilot, figures)))
			gone = append(gone, pilot.Lot)
		} else if machine, found := market.SuggestPurchase(o.Own, offered(), o.tally.told, figures); found {
			o.note(rules.BuiltIn(market.Buy(o.Force, o.Own, machine, o.Own.Owner)))
			economy.ReturnLoans(o.Own, force.Tags(o.Own.Units()))
			gone = append(gone, machine.Lot)
		} else {
			return
		}
	}
}

func (o *outfit) turnMonth() {
	o.Calendar.Months++
	if o.Own.Terms != nil {
		bay := market.Bay{Campaign: o.Campaign, Force: o.Own, Home: o.Own.Units(), Balance: o.tally.told}
		for _, chore := range append(bay.Recruit(o.roller("recruits")), bay.Mend()...) {
			o.note(chore)
		}
	}
	economy.FinishRepairs(o.Own, o.Own.Units(), o.Calendar.Today())
	economy.HealPilots(o.Own.Units(), o.Settings.House)
	economy.ReturnLoans(o.Own, force.Tags(o.Own.Units()))
	o.note(economy.Upkeep(ownID, o.Own, o.Settings.House))
	o.note(o.TurnMonth(o.Rosters, o.moment())...)
}
