package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/turn"
)

// centurionRuling makes a gamemaster's change to the battle. Their window closes once nothing waits in it.
func centurionRuling(o *order, f *fight, g *centurion.Game, change func(*battle.Report) error) (Reply, error) {
	if !o.viewer.Gamemaster {
		return Reply{}, rules.Refuse("In a battle, only a gamemaster can use /%s. Name no unit to roll it alone.", o.request.Command)
	}
	report, err := f.Umpire().ByHand(f.moment(o), change)
	if err != nil {
		return Reply{}, err
	}
	if !slices.ContainsFunc(report.Lines, func(l rules.Event) bool { return !l.Audience.Secret() }) {
		return centurionSecretRuling(o, f, report)
	}
	reply := f.publish(o, report)
	reply.Title = f.Name
	f.credit(&reply)
	if f.Result != nil {
		f.summon(o, &reply)
	}
	if err := f.log(o, "The gamemaster's entry: %s", reply.Lines[0]); err != nil {
		return reply, err
	}
	if f.Result == nil && f.Step.Name == centurion.Damage && !g.Waiting(f.Battle) {
		return reply, f.closeAndPost(o, turn.ByGamemaster)
	}
	return reply, f.closeIfReady(o)
}

// centurionSecretRuling answers the gamemaster alone, when all that happened concerns a hidden unit.
func centurionSecretRuling(o *order, f *fight, report *battle.Report) (Reply, error) {
	f.publish(o, report)
	o.audience = report.Lines[0].Audience
	reply := Reply{Title: f.Name, Private: true}
	for _, line := range report.Lines {
		reply.add(reportLine(o, line))
	}
	return reply, f.log(o, "The gamemaster's entry: %s", reply.Lines[0])
}

func centurionDamage() *Command {
	c := newOrder("damage", "Gamemaster: enter a hit's result. Alone: roll internal damage", anyone)
	unit := centurionAnyUnit(c, "unit", "The unit hit").secret()
	armor := c.text("armor", "Boxes lost: 12, or front 12, turret 4", searchLength)
	systems := c.text("systems", "gunner 2, powerplant 3 of 12", listLength).completedBy(completeList(centurionSuggest(centurion.Systems())))
	troopers := c.number("troopers", "A squad's losses", 0, centurion.FullSquad)
	destroyed := c.flag("destroyed", "It is destroyed")
	return c.does(centurionEither(centurionGiven(unit.Name, armor.Name, troopers.Name, destroyed.Name), nil, func(o *order, f *fight, g *centurion.Game) (Reply, error) {
		return centurionRuling(o, f, g, func(r *battle.Report) error {
			tag, badUnit := centurionTag(o, f, unit)
			hits, err := centurion.ReadSystemHits(systems.get(o))
			if err := cmp.Or(centurionNeeds(o, unit.Option), badUnit, err); err != nil {
				return err
			}
			return g.Enter(f.Battle, f.Unit(tag), centurion.Finding{Armor: armor.get(o), Systems: hits, Troopers: troopers.get(o), Destroyed: destroyed.get(o)}, o.dice(), r)
		})
	}, func(o *order) (centurion.Account, error) {
		hits, err := centurion.ReadSystemHits(systems.get(o))
		if len(hits) == 0 {
			return centurion.Account{}, cmp.Or(err, rules.Refuse("Give the systems: that are hit, such as gunner 2. In a battle, name the unit: too."))
		}
		return centurion.InternalDamage(hits, o.dice())
	}))
}

func centurionBlast() *Command {
	const bestPilot = 10
	c := newOrder("blast", "Gamemaster: say who a blast catches. Alone: its effect", anyone)
	round := centurionWordOption(c, "round", "nuclear, gravitic, HELL, HAFE-I…", centurion.AreaRounds())
	caught := c.text("caught", "Tags and inches: B1 0, B2 2; or none", listLength).secret()
	points := c.number("points", "A warhead's strength", 1, centurion.LargestWarhead)
	distance := centurionRange(c)
	vacuum := c.flag("vacuum", "No atmosphere")
	shield := centurionShield(c)
	pilot := c.number("pilot", "Alone: its pilot number", 1, bestPilot)
	read := func(o *order) (centurion.Blast, error) {
		kind, err := round.find(o)
		return centurion.Blast{Round: kind, Points: points.get(o), Vacuum: vacuum.get(o)}, err
	}
	return c.does(centurionEither(centurionGiven(caught.Name), []string{distance.Name, shield.Name, pilot.Name}, func(o *order, f *fight, g *centurion.Game) (Reply, error) {
		return centurionRuling(o, f, g, func(r *battle.Report) error {
			blast, err := read(o)
			if err != nil {
				return err
			}
			return g.Measure(f.Battle, blast, caught.get(o), o.dice(), r)
		})
	}, func(o *order) (centurion.Account, error) {
		blast, err := read(o)
		if err := cmp.Or(centurionNeeds(o, round.Option), err, blast.Check()); err != nil {
			return centurion.Account{}, err
		}
		victim := centurion.Victim{Distance: distance.get(o), Shields: centurion.AllRound(shield.get(o)), Pilot: pilot.get(o), Figures: o.campaign.Settings.House}
		return blast.At(victim, o.dice()), nil
	}))
}

func centurionMines() *Command {
	c := newOrder("mines", "Gamemaster: a unit crosses a place. Alone: roll a mine", anyone)
	kind := choice(c, "type", "Alone: the kind of mine", centurion.MineKinds()...)
	unit := centurionAnyUnit(c, "unit", "The unit")
	at := c.text("at", "The place it crosses", nameLength).secret()
	shield := centurionShield(c)
	infantry := c.flag("infantry", "Alone: against a squad")
	return c.does(centurionEither(centurionGiven(unit.Name, at.Name), []string{kind.Name, shield.Name, infantry.Name}, func(o *order, f *fight, g *centurion.Game) (Reply, error) {
		return centurionRuling(o, f, g, func(r *battle.Report) error {
			tag, err := centurionTag(o, f, unit)
			if err := cmp.Or(centurionNeeds(o, unit.Option, at.Option), err); err != nil {
				return err
			}
			return g.Cross(f.Battle, f.Unit(tag), at.get(o), o.dice(), r)
		})
	}, func(o *order) (centurion.Account, error) {
		if err := centurionNeeds(o, kind.Option); err != nil {
			return centurion.Account{}, err
		}
		return kind.get(o).Against(centurion.Victim{Soft: infantry.get(o), Shields: centurion.AllRound(shield.get(o)), Figures: o.campaign.Settings.House}, o.dice()), nil
	}))
}
