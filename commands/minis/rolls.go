package minis

import (
	"cmp"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/minis"
	"adjutant/rules/table"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// markOptions declares the target of a shot rolled alone, and gives the way to read it.
func markOptions(c *slash.Command) func(*slash.Call) (minis.Mark, error) {
	const usualSquad = 7
	line := lineOptions(c, true)
	kind := slash.Choice(c, "target", "Default: infantry", unit.Infantry, unit.BattleArmor, unit.Mech, unit.Vehicle)
	figures := c.Number("target-figures", "How many stand in a line 12 inches long (default: 7)", 1, minis.MostFigures)
	dugIn := c.Flag("dug-in", "The target is dug in")
	moved := inchesOption(c, "target-moved", "Inches that it moved")
	jumped := c.Flag("target-jumped", "It jumped")
	side := sideOption(c)
	obscured := c.Number("obscured", "Percent of a 'Mech that is hidden", 0, 99)
	return func(call *slash.Call) (m minis.Mark, err error) {
		m = minis.Mark{Figures: figures.Or(call, usualSquad), DugIn: dugIn.Get(call), Jumped: jumped.Get(call)}
		if kind.Or(call, unit.Infantry) != unit.Infantry {
			m.Design = options.AttackTarget(string(kind.Get(call)))
		}
		m.Line, err = line(call)
		m.Side, m.Obscured = side(call), obscured.Get(call)
		err = cmp.Or(err, moved.into(call, &m.Moved))
		return m, err
	}
}

func shootCommand() *slash.Command {
	c := slash.NewOrder("shoot", "Roll a squad's fire alone, with saves or Armor Damage", slash.Anyone).Public()
	in := declareFigures(c)
	mark := markOptions(c)
	still := c.Flag("still", "The figures did not move, so they shoot twice")
	flak := c.Flag("flak", "The target wears flak or ablative armor")
	same := c.Flag("same-terrain", "The firers are in the target's building, woods or rubble")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		squad := minis.Squad{Troops: in.troops.Or(call, minis.Foot)}
		if squad.Troops == minis.BattleArmor {
			squad.Suit = 1 // nothing shoots back, so any armor will do
		}
		m, err := mark(call)
		if err := cmp.Or(squad.Arm(in.figures.Get(call), false), err); err != nil {
			return slash.Reply{}, err
		}
		m.Flak, m.SameTerrain = flak.Get(call), same.Get(call)
		facts, damage, err := m.Shoot(&squad, !still.Get(call), call.Dice(), call.Campaign.Settings)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := cards.TitledRollReply(call, firedAlone{Range: m.Range}, facts...)
		reply.Footer = cards.HouseFooter(call, minis.BaseToHit)
		if call.Campaign.Settings.House.Of(minis.ManpackPPC) > 0 {
			reply.Footer = cards.HouseFooter(call, minis.BaseToHit, minis.ManpackPPC)
		}
		if damage > 0 {
			advice := words.Plain("Add the rest of the platoon's, or else use ")
			reply.Add(advice.Code("/minis armor total:%d target:%s", damage, m.Design.Kind))
		}
		return reply, err
	})
}

func attackCommand() *slash.Command {
	c := slash.NewOrder("attack", "Roll one weapon of a 'Mech or vehicle alone, in inches", slash.Anyone).Public()
	weapon := c.Text("weapon", "Such as AC/10 or LRM 15", slash.SearchLength).Required().CompletedBy(options.AttackWeapons)
	mark := markOptions(c)
	gunnery := c.Number("gunnery", "Default: 4", 0, 8)
	moved := slash.Choice(c, "moved", "How the attacker moved (default: not at all)", combat.Walk, combat.Run, combat.Jump)
	shots := c.Number("shots", "From an Ultra or Rotary autocannon", 1, 6)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, unknown := unit.WeaponIndex().Find(weapon.Get(call))
		m, err := mark(call)
		if err := cmp.Or(unknown, err); err != nil {
			return slash.Reply{}, err
		}
		if combat.Carrier(w) != unit.Mech {
			return slash.Reply{}, rules.Refuse("Troops fire on D12 in these rules. Use /minis shoot.")
		}
		paper := combat.Paper{Weapon: w, Gunnery: gunnery.Or(call, 4), Moved: moved.Get(call), Shot: combat.Shot{Shots: shots.Get(call)}}
		headline := firedAlone{Weapon: w.Name, Range: m.Range}
		if m.Design == nil {
			facts, err := m.Gun(paper, call.Dice(), call.Campaign.Settings)
			if err != nil {
				return slash.Reply{}, err
			}
			return cards.TitledRollReply(call, headline, facts...)
		}
		if err := m.Situate(&paper); err != nil {
			return slash.Reply{}, err
		}
		attack, outcome, err := paper.Fire(call.Dice(), call.Campaign.Settings)
		if err != nil {
			return slash.Reply{}, err
		}
		return cards.AttackReply(call, headline, attack, outcome)
	})
}

func armorCommand() *slash.Command {
	const mostTotal = 5000
	c := slash.NewOrder("armor", "Turn a platoon's total of Armor Damage into damage points", slash.Anyone).Public()
	total := c.Number("total", "The Armor Damage of all its hits on one target", 0, mostTotal).Required()
	kind := slash.Choice(c, "target", "Also roll where the damage lands", unit.Mech, unit.Vehicle, unit.BattleArmor)
	side := sideOption(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		points := minis.ArmorPoints(total.Get(call))
		headline := armorTotalled{Total: total.Get(call), Points: points}
		if points == 0 {
			return cards.RollReply(call, headline)
		}
		if !kind.Given(call) {
			groups := combat.Groups(points, minis.ArmorGroup(false))
			reply, err := cards.RollReply(call, headline)
			reply.Add(words.Plain("On a 'Mech or vehicle: %s of %s. On battle armor: each point to a trooper at random.",
				rules.Count(len(groups), "group"), cards.GroupSizes(groups)))
			return reply, err
		}
		design := options.AttackTarget(string(kind.Get(call)))
		harm := combat.Harm{Points: points, Group: minis.ArmorGroup(design.Kind == unit.BattleArmor), Side: side(call)}
		return cards.RollReply(call, headline, cards.HitFacts(design, harm.OnPaper(call.Dice(), design))...)
	})
}

func blastCommand() *slash.Command {
	const largestRack = 40
	c := slash.NewOrder("blast", "What a hit by a 'Mech's weapon does to infantry", slash.Anyone).Public()
	weapon := c.Text("weapon", "Such as LRM, SRM 6, AC/10 or Gauss Rifle", slash.SearchLength).
		Required().CompletedBy(options.AttackWeapons)
	hits := c.Number("hits", "How many missiles hit (default: rolled)", 1, largestRack)
	near := c.Text("near", "Inches from the figure struck to the others, to count losses", slash.SearchLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		launcher, unknown := minis.FindLauncher(weapon.Get(call))
		neighbours, err := table.ParseDistances(near.Get(call))
		if err := cmp.Or(unknown, err); err != nil {
			return slash.Reply{}, err
		}
		missiles, mustRoll, err := launcher.Missiles(hits.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		w := launcher.Weapon.Weapon()
		var facts []rules.Fact
		if mustRoll {
			roll := call.Dice().Roll(2, 6, "cluster hits")
			missiles = combat.ClusterHits(w.Rack, roll.Total())
			facts = append(facts, missilesRolled{Faces: roll.Faces})
		}
		blast, err := minis.BlastOf(w, combat.Short, missiles)
		if err != nil {
			return slash.Reply{}, err
		}
		read := blastRead{Launcher: launcher, HitRolls: minis.HitRolls(w), Blast: blast}
		if w.Is(unit.Missile) {
			read.Missiles = &missiles
		}
		facts = append(facts, read)
		if near.Given(call) {
			facts = append(facts, figuresCaught{Figures: 1 + blast.Caught(neighbours)})
		}
		reply, err := cards.RollReply(call, facts[0], facts[1:]...)
		if blast.House != "" {
			reply.Footer = "House rule: " + blast.House.String() + "."
		}
		return reply, err
	})
}

func saveCommand() *slash.Command {
	c := slash.NewOrder("save", "Roll the saves of figures in flak or ablative armor", slash.Anyone).Public()
	weapon := c.Text("weapon", "The infantry weapon that hit", slash.SearchLength).Required().
		CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
			return minis.Arms(false).Suggest(typed, slash.MaxSuggestions), nil
		})
	hits := c.Number("hits", "Default: 1", 1, minis.MostFigures)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		arm, err := minis.Arms(false).Find(weapon.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		facts, lost := minis.Saves(arm, hits.Or(call, 1), call.Dice())
		return cards.TitledRollReply(call, savesRolled{Arm: arm.Name, Lost: lost}, facts...)
	})
}

func moraleCommand() *slash.Command {
	c := slash.NewOrder("morale", "Roll a squad's morale check or rally alone", slash.Anyone).Public()
	experience := slash.Choice(c, "experience", "Default: regular", minis.Experiences()...)
	size := c.Number("figures", "How many it began the turn with", 1, minis.MostFigures)
	lost := c.Number("lost", "How many it has lost this turn", 0, minis.MostFigures)
	rally := c.Flag("rally", "A broken squad tries to rally")
	broken := c.Flag("broken", "It is already broken")
	mech := c.Flag("mech", "A 'Mech is in sight")
	artillery := c.Flag("artillery", "It is under artillery fire")
	fire := c.Flag("fire", "A flamer or fire has struck it")
	suited := c.Flag("battle-armor", "It is battle armor")
	indoors := c.Flag("building", "It is in a building")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if size.Given(call) != lost.Given(call) || lost.Get(call) > size.Get(call) {
			return slash.Reply{}, rules.Refuse("Give both figures: and no more than that many lost:, or neither.")
		}
		var facts []rules.Fact
		if size.Given(call) && !rally.Get(call) {
			threshold := moraleThreshold{Strength: size.Get(call), Losses: minis.MoraleLosses(size.Get(call))}
			if lost.Get(call) < threshold.Losses {
				reply, err := cards.RollReply(call, threshold)
				reply.Add(words.Bold("No check is needed."))
				return reply, err
			}
			facts = append(facts, threshold)
		}
		nerve := minis.Nerve{
			Experience: experience.Or(call, minis.Regular), Broken: broken.Get(call),
			BattleArmor: suited.Get(call), InBuilding: indoors.Get(call),
			Stress: minis.Stress{Mech: mech.Get(call), Artillery: artillery.Get(call), Fire: fire.Get(call)},
		}
		facts = append(facts, nerve.Check(rally.Get(call), call.Dice())...)
		return cards.RollReply(call, facts[0], facts[1:]...)
	})
}
