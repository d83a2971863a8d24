package centurion

import (
	"cmp"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
)

// rule makes a gamemaster's change to the battle. Their window closes once nothing waits in it.
func rule(call *slash.Call, b *turns.Battle, ruling battle.Ruling, misread error) (slash.Reply, error) {
	if !call.Viewer().Gamemaster {
		return slash.Reply{}, rules.Refuse("In a battle, only a gamemaster can use /%s. Name no unit to roll it alone.",
			call.Request.Command)
	}
	if misread != nil {
		return slash.Reply{}, misread
	}
	return b.Rule(call, ruling, turns.RulingStyle{Title: b.Name, WithCredit: true})
}

func damageCommand() *slash.Command {
	c := slash.NewOrder("damage", "Gamemaster: enter damage. Alone: roll internal damage", slash.Anyone).Public()
	unit := anyUnitOption(c, "unit", "The unit hit").Secret()
	armor := c.Text("armor", "Boxes lost: 12, or front 12, turret 4", slash.SearchLength)
	systems := c.Text("systems", "gunner 2, powerplant 3 of 12", options.ListLength).
		CompletedBy(options.CompleteList(suggestWords(centurion.Systems())))
	troopers := c.Number("troopers", "A squad's losses", 0, centurion.FullSquad)
	destroyed := c.Flag("destroyed", "It is destroyed")
	fought := func(call *slash.Call, b *turns.Battle, _ *planned.Game) (slash.Reply, error) {
		tag, badUnit := tagOf(call, b, unit)
		hits, err := centurion.ReadSystemHits(systems.Get(call))
		found := centurion.Finding{Armor: armor.Get(call), Systems: hits, Troopers: troopers.Get(call), Destroyed: destroyed.Get(call)}
		return rule(call, b, centurion.HitRuling{Unit: tag, Finding: found}, cmp.Or(requireOptions(call, unit.Option), badUnit, err))
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		hits, err := centurion.ReadSystemHits(systems.Get(call))
		if len(hits) == 0 {
			return slash.Reply{}, cmp.Or(err,
				rules.Refuse("Give the systems: that are hit, such as gunner 2. In a battle, name the unit: too."))
		}
		charts, err := chartsHere(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return report(call, centurion.InternalDamage(hits, charts, call.Dice()))
	}
	return c.Does(inBattleOrAlone(anyGiven(unit.Name, armor.Name, troopers.Name, destroyed.Name), nil, fought, alone))
}

func blastCommand() *slash.Command {
	const bestPilot = 10
	c := slash.NewOrder("blast", "Gamemaster: say who a blast catches. Alone: its effect", slash.Anyone).Public()
	round := wordOption(c, "round", "nuclear, gravitic, HELL, HAFE-I…", centurion.AreaRounds())
	caught := c.Text("caught", "Tags and inches: B1 0, B2 2; or none", options.ListLength).Secret()
	at := placeOption(c, "at", "On a map: its place")
	points := c.Number("points", "A warhead's strength", 1, centurion.LargestWarhead)
	distance := rangeOption(c)
	vacuum := c.Flag("vacuum", "No atmosphere")
	shield := shieldOption(c)
	pilot := c.Number("pilot", "Alone: its pilot number", 1, bestPilot)
	read := func(call *slash.Call) (centurion.Blast, error) {
		kind, err := round.find(call)
		return centurion.Blast{Round: kind, Points: points.Get(call), Vacuum: vacuum.Get(call)}, err
	}
	fought := func(call *slash.Call, b *turns.Battle, _ *planned.Game) (slash.Reply, error) {
		blast, err := read(call)
		if at.Given(call) {
			err = cmp.Or(err, aloneOf(call, at.Name, caught.Name))
		}
		return rule(call, b, centurion.BlastRuling{Blast: blast, Caught: caught.Get(call), At: at.Get(call)}, err)
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		blast, err := read(call)
		charts, unread := chartsHere(call)
		if err := cmp.Or(requireOptions(call, round.Option), err, unread, blast.Check()); err != nil {
			return slash.Reply{}, err
		}
		victim := centurion.Victim{
			Distance: distance.Get(call), Shields: centurion.AllRound(shield.Get(call)), Pilot: pilot.Get(call),
			Figures: call.Campaign.Settings.House, Charts: charts,
		}
		return report(call, blast.At(victim, call.Dice()))
	}
	return c.Does(inBattleOrAlone(anyGiven(caught.Name, at.Name), []string{distance.Name, shield.Name, pilot.Name}, fought, alone))
}

func minesCommand() *slash.Command {
	c := slash.NewOrder("mines", "Gamemaster: a unit crosses a place. Alone: roll a mine", slash.Anyone).Public()
	kind := slash.Choice(c, "type", "Alone: the kind of mine", centurion.MineKinds()...)
	unit := anyUnitOption(c, "unit", "The unit")
	at := c.Text("at", "The place it crosses", slash.NameLength).Secret()
	shield := shieldOption(c)
	infantry := c.Flag("infantry", "Alone: against a squad")
	fought := func(call *slash.Call, b *turns.Battle, _ *planned.Game) (slash.Reply, error) {
		tag, err := tagOf(call, b, unit)
		misread := cmp.Or(requireOptions(call, unit.Option, at.Option), err)
		return rule(call, b, centurion.CrossingRuling{Unit: tag, At: at.Get(call)}, misread)
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		charts, unread := chartsHere(call)
		if err := cmp.Or(requireOptions(call, kind.Option), unread); err != nil {
			return slash.Reply{}, err
		}
		victim := centurion.Victim{
			Soft: infantry.Get(call), Shields: centurion.AllRound(shield.Get(call)), Figures: call.Campaign.Settings.House, Charts: charts,
		}
		return report(call, kind.Get(call).Against(victim, call.Dice()))
	}
	return c.Does(inBattleOrAlone(anyGiven(unit.Name, at.Name), []string{kind.Name, shield.Name, infantry.Name}, fought, alone))
}
