package minis

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/minis"
	"adjutant/rules/unit"
	"adjutant/rules/words"
	"adjutant/store"
)

// minisRoll completes a roll that works alone, for a game whose records the players keep.
func minisRoll(c *slash.Command, run slash.Handler) *slash.Command {
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		call.EntryKind = store.RecordEntry
		return run(call)
	})
}

// minisMarkOptions declares the target of a shot rolled alone, and gives the way to read it.
func minisMarkOptions(c *slash.Command) func(*slash.Call) (minis.Mark, error) {
	const usualSquad = 7
	line := minisLineOptions(c, true)
	kind := slash.Choice(c, "target", "Default: infantry", unit.Infantry, unit.BattleArmor, unit.Mech, unit.Vehicle)
	figures := c.Number("target-figures", "How many stand in a line 12 inches long (default: 7)", 1, minis.MostFigures)
	dugIn := c.Flag("dug-in", "The target is dug in")
	moved := inchesOption(c, "target-moved", "Inches that it moved")
	jumped := c.Flag("target-jumped", "It jumped")
	side := minisSide(c)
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
	in := minisFigures(c)
	mark := minisMarkOptions(c)
	still := c.Flag("still", "The figures did not move, so they shoot twice")
	flak := c.Flag("flak", "The target wears flak or ablative armor")
	same := c.Flag("same-terrain", "The firers are in the target's building, woods or rubble")
	return minisRoll(c, func(call *slash.Call) (slash.Reply, error) {
		squad := minis.Squad{Troops: in.troops.Or(call, minis.Foot)}
		if squad.Troops == minis.BattleArmor {
			squad.Suit = 1 // nothing shoots back, so any armor will do
		}
		m, err := mark(call)
		if err := cmp.Or(squad.Arm(in.figures.Get(call), false), err); err != nil {
			return slash.Reply{}, err
		}
		m.Flak, m.SameTerrain = flak.Get(call), same.Get(call)
		lines, damage, err := m.Shoot(&squad, !still.Get(call), call.Dice(), call.Campaign.Settings)
		reply := slash.Reply{Title: "Infantry fire at " + m.Range.String(), Lines: words.Lines(lines...), Footer: cards.HouseFooter(call, minis.BaseToHit)}
		if call.Campaign.Settings.House.Of(minis.ManpackPPC) > 0 {
			reply.Footer = cards.HouseFooter(call, minis.BaseToHit, minis.ManpackPPC)
		}
		if damage > 0 {
			reply.Add(words.Plain("Add the rest of the platoon's, or else use ").Code("/minis armor total:%d target:%s", damage, m.Design.Kind))
		}
		return reply, err
	})
}

func attackCommand() *slash.Command {
	c := slash.NewOrder("attack", "Roll one weapon of a 'Mech or vehicle alone, in inches", slash.Anyone).Public()
	weapon := c.Text("weapon", "Such as AC/10 or LRM 15", slash.SearchLength).Required().CompletedBy(options.AttackWeapons)
	mark := minisMarkOptions(c)
	gunnery := c.Number("gunnery", "Default: 4", 0, 8)
	moved := slash.Choice(c, "moved", "How the attacker moved (default: not at all)", combat.Walk, combat.Run, combat.Jump)
	shots := c.Number("shots", "From an Ultra or Rotary autocannon", 1, 6)
	return minisRoll(c, func(call *slash.Call) (slash.Reply, error) {
		w, unknown := unit.WeaponIndex().Find(weapon.Get(call))
		m, err := mark(call)
		if err := cmp.Or(unknown, err); err != nil {
			return slash.Reply{}, err
		}
		if combat.Carrier(w) != unit.Mech {
			return slash.Reply{}, rules.Refuse("Troops fire on D12 in these rules. Use /minis shoot.")
		}
		paper := combat.Paper{Weapon: w, Gunnery: gunnery.Or(call, 4), Moved: moved.Get(call), Shot: combat.Shot{Shots: shots.Get(call)}}
		title := fmt.Sprintf("%s at %s", w.Name, m.Range)
		if m.Design == nil {
			lines, err := m.Gun(paper, call.Dice(), call.Campaign.Settings)
			return slash.Reply{Title: title, Lines: words.Lines(lines...)}, err
		}
		if err := m.Situate(&paper); err != nil {
			return slash.Reply{}, err
		}
		attack, outcome, err := paper.Fire(call.Dice(), call.Campaign.Settings)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := cards.AttackReply(call, attack, outcome)
		reply.Title = title
		return reply, nil
	})
}

func armorCommand() *slash.Command {
	const mostTotal = 5000
	c := slash.NewOrder("armor", "Turn a platoon's total of Armor Damage into damage points", slash.Anyone).Public()
	total := c.Number("total", "The Armor Damage of all its hits on one target", 0, mostTotal).Required()
	kind := slash.Choice(c, "target", "Also roll where the damage lands", unit.Mech, unit.Vehicle, unit.BattleArmor)
	side := minisSide(c)
	return minisRoll(c, func(call *slash.Call) (slash.Reply, error) {
		points := minis.ArmorPoints(total.Get(call))
		reply := slash.Say(words.Plain("Armor Damage %d gives ", total.Get(call)).Bold("%s", rules.Count(points, "point")).Plain(" of damage."))
		if points == 0 {
			return reply, nil
		}
		if !kind.Given(call) {
			var groups []string
			for _, size := range combat.Groups(points, minis.ArmorGroup(false)) {
				groups = append(groups, fmt.Sprint(size))
			}
			reply.Add(words.Plain("On a 'Mech or vehicle: %s of %s. On battle armor: each point to a trooper at random.", rules.Count(len(groups), "group"), rules.AllOf(groups)))
			return reply, nil
		}
		design := options.AttackTarget(string(kind.Get(call)))
		harm := combat.Harm{Points: points, Group: minis.ArmorGroup(design.Kind == unit.BattleArmor), Side: side(call)}
		// A hit's line asks only what it struck, and that it is no Narc pod.
		struck := combat.Attack{Target: &combat.Fighter{Condition: &combat.Condition{}, Design: design}, Weapon: &unit.Weapon{}}
		for _, hit := range harm.OnPaper(call.Dice(), design) {
			reply.Add(cards.AttackHitLine(struck, hit))
		}
		return reply, nil
	})
}

func blastCommand() *slash.Command {
	const largestRack = 40
	c := slash.NewOrder("blast", "What a hit by a 'Mech's weapon does to infantry", slash.Anyone).Public()
	weapon := c.Text("weapon", "Such as LRM, SRM 6, AC/10 or Gauss Rifle", slash.SearchLength).Required().CompletedBy(options.AttackWeapons)
	hits := c.Number("hits", "How many missiles hit (default: rolled)", 1, largestRack)
	near := c.Text("near", "Inches from the figure struck to the others, to count losses", slash.SearchLength)
	return minisRoll(c, func(call *slash.Call) (slash.Reply, error) {
		w, sized, unknown := minis.FindGun(weapon.Get(call))
		neighbours, err := minis.ParseDistances(near.Get(call))
		if err := cmp.Or(unknown, err); err != nil {
			return slash.Reply{}, err
		}
		var reply slash.Reply
		name, struck := string(w.Name), hits.Get(call)
		if !sized {
			name = strings.ToUpper(string(w.Family))
		}
		switch salvo := w.Is(unit.Missile) && w.Rack > 0; {
		case !w.Is(unit.Missile) && hits.Given(call):
			return reply, rules.Refuse("The %s fires no missiles. Leave out hits:.", name)
		case !salvo:
		case struck > w.Rack:
			return reply, rules.Refuse("At most %d missiles can hit from one %s.", w.Rack, name)
		case struck == 0 && !sized:
			return reply, rules.Refuse("The radius depends on how many missiles hit. Give hits:, or the launcher's size to roll for it.")
		case struck == 0 && w.Family == unit.Streak:
			struck = w.Rack
		case struck == 0:
			struck = combat.ClusterHits(w.Rack, call.Dice().D6(2, "cluster hits"))
			reply.Add(words.Plain("Cluster roll %s.", call.Rolls()[0]))
		}
		if w.Is(unit.Missile) {
			name += ", " + rules.Count(struck, "hit")
		}
		blast, err := minis.BlastOf(w, combat.Short, struck)
		if rolls := minis.HitRolls(w); rolls > 1 {
			reply.Add(words.Plain("%s: ", name).Bold("%d shots", rolls).Plain(", each with its own hit roll. A hit takes %s, with no save.", blast))
		} else {
			reply.Add(words.Plain("%s: ", name).Bold("%s", blast).Plain(", with no save."))
		}
		if near.Given(call) {
			reply.Add(words.Plain("It takes ").Bold("%s", rules.Count(1+blast.Caught(neighbours), "figure")).Plain(", with the one struck."))
		}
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
	return minisRoll(c, func(call *slash.Call) (slash.Reply, error) {
		arm, err := minis.Arms(false).Find(weapon.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		lines, lost := minis.Saves(arm, hits.Or(call, 1), call.Dice())
		return slash.Reply{Title: fmt.Sprintf("%s: %s lost", arm.Name, rules.Count(lost, "figure")), Lines: words.Lines(lines...)}, nil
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
	return minisRoll(c, func(call *slash.Call) (slash.Reply, error) {
		var reply slash.Reply
		if size.Given(call) != lost.Given(call) || lost.Get(call) > size.Get(call) {
			return reply, rules.Refuse("Give both figures: and no more than that many lost:, or neither.")
		}
		if due := minis.MoraleLosses(size.Get(call)); size.Given(call) && !rally.Get(call) {
			reply.Add(words.Plain("A squad of %d checks morale when it has lost %d in a turn.", size.Get(call), due))
			if lost.Get(call) < due {
				reply.Add(words.Bold("No check is needed."))
				return reply, nil
			}
		}
		nerve := minis.Nerve{
			Experience: experience.Or(call, minis.Regular), Broken: broken.Get(call), BattleArmor: suited.Get(call), InBuilding: indoors.Get(call),
			Stress: minis.Stress{Mech: mech.Get(call), Artillery: artillery.Get(call), Fire: fire.Get(call)},
		}
		reply.Add(words.Lines(nerve.Check(rally.Get(call), call.Dice())...)...)
		return reply, nil
	})
}
