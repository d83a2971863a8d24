package contracts

import (
	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/force"
	"adjutant/rules/names"
)

// amendOptions holds the options of /contract amend.
type amendOptions struct {
	months, battles, odds, pay, bonus, salvage, support, morale, reputation, reveal slash.Input[int]
	world, foe, commander, enemy, mission, weather                                  slash.Input[string]
}

func amendCommand() *slash.Command {
	c := slash.NewOrder("amend", "Overrule any part of a contract: its terms, its enemy, its next mission", slash.Gamemasters).Public()
	which := declareForce(c)
	o := amendOptions{
		months:     c.Number("months", "Months of pay in all", 1, contract.MostMonths),
		battles:    c.Number("battles", "Battles in all", 1, contract.MostBattles),
		pay:        c.Amount("pay", "C-bills a month", 0, contract.MostPay),
		bonus:      c.Amount("bonus", "C-bills for a victory", 0, contract.MostPay),
		salvage:    c.Amount("salvage", "C-bills' worth of wrecks in the whole contract", 0, contract.MostPay),
		support:    c.Number("support", "Percent of repairs that the employer pays", 0, 100),
		odds:       c.Number("odds", "The enemy's Battle Value, in percent of the force's", contract.LeastOdds, contract.MostOdds),
		morale:     c.Number("morale", "The enemy's morale. 0 is a rout, which ends the contract", 0, int(contract.HighestMorale)),
		reputation: c.Number("reputation", "The force's reputation", 0, contract.MostReputation),
		world:      c.Text("world", "Where it is fought", slash.NameLength).CompletedBy(completeWorld),
		foe:        slash.Choice(c, "foe", "Who the enemy is, for the regiments' clauses", contract.FoeNames()...),
		commander:  c.Text("commander", "The name of the enemy's commander", slash.NameLength),
		enemy: c.Text("enemy", "A force to be the enemy in place of the rolled one. Its name becomes public", slash.SearchLength).
			CompletedBy(slash.NamesIn(game.Forces())),
		reveal: c.Number("reveal", "How many more of the enemy's units the players learn of", 1, force.MaxUnits),
		mission: c.Text("mission", "The next mission. Its name and briefing become public", slash.SearchLength).
			CompletedBy(completeMission),
		weather: c.Text("weather", "Conditions for the mission that waits, such as: night, heavy rain", options.ListLength),
	}
	return c.Does(which.in(reported(o.amend)))
}

func completeWorld(_ *slash.Call, typed string) ([]string, error) {
	return names.Among("world", contract.WorldNames()).Suggest(typed, slash.MaxSuggestions), nil
}

func completeMission(call *slash.Call, typed string) ([]string, error) {
	tasks, err := liaison.Tasks(call.Session)
	return tasks.Suggest(typed, slash.MaxSuggestions), err
}

// given is nil for an option that was left out.
func given[T ~int | ~int64](call *slash.Call, option slash.Input[int]) *T {
	if !option.Given(call) {
		return nil
	}
	return new(T(option.Get(call)))
}

func (o amendOptions) amend(call *slash.Call, d *liaison.Dossier) ([]rules.Fact, error) {
	a := contract.Amendment{
		Months: given[int](call, o.months), Battles: given[int](call, o.battles), Odds: given[int](call, o.odds),
		Pay: given[rules.CBills](call, o.pay), Bonus: given[rules.CBills](call, o.bonus), Salvage: given[rules.CBills](call, o.salvage),
		Support: given[int](call, o.support), Morale: given[contract.Morale](call, o.morale), Reputation: given[int](call, o.reputation),
		World: o.world.Get(call), Foe: o.foe.Get(call), Commander: o.commander.Get(call),
		Weather: o.weather.Get(call), Reveal: given[int](call, o.reveal),
	}
	if known, ok := names.Among("world", contract.WorldNames()).Exact(a.World); ok {
		a.World = known
	}
	if o.mission.Given(call) {
		tasks, err := liaison.Tasks(call.Session)
		if err != nil {
			return nil, err
		}
		a.Task, err = tasks.Find(o.mission.Get(call))
		if err != nil {
			return nil, err
		}
	}
	return d.Amend(a, o.enemy.Get(call))
}
