package commands

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/minis"
	"adjutant/rules/unit"
	"adjutant/store"
)

// minisRoll completes a roll that works alone, for a game whose records the players keep.
func minisRoll(c *Command, run handler) *Command {
	return c.does(func(o *order) (Reply, error) {
		o.entryKind = store.RecordEntry
		return run(o)
	})
}

// minisMarkOptions declares the target of a shot rolled alone, and gives the way to read it.
func minisMarkOptions(c *Command) func(*order) (minis.Mark, error) {
	const usualSquad = 7
	line := minisLineOptions(c, true)
	kind := choice(c, "target", "Default: infantry", unit.Infantry, unit.BattleArmor, unit.Mech, unit.Vehicle)
	figures := c.number("target-figures", "How many stand in a line 12 inches long (default: 7)", 1, minis.MostFigures)
	dugIn := c.flag("dug-in", "The target is dug in")
	moved := c.inches("target-moved", "Inches that it moved")
	jumped := c.flag("target-jumped", "It jumped")
	side := minisSide(c)
	obscured := c.number("obscured", "Percent of a 'Mech that is hidden", 0, 99)
	return func(o *order) (m minis.Mark, err error) {
		m = minis.Mark{Figures: figures.or(o, usualSquad), DugIn: dugIn.get(o), Jumped: jumped.get(o)}
		if kind.or(o, unit.Infantry) != unit.Infantry {
			m.Design = attackTarget(string(kind.get(o)))
		}
		m.Line, err = line(o)
		m.Side, m.Obscured = side(o), obscured.get(o)
		err = cmp.Or(err, moved.into(o, &m.Moved))
		return m, err
	}
}

func minisShoot() *Command {
	c := newOrder("shoot", "Roll a squad's fire alone, with saves or Armor Damage", anyone)
	in := minisFigures(c)
	mark := minisMarkOptions(c)
	still := c.flag("still", "The figures did not move, so they shoot twice")
	flak := c.flag("flak", "The target wears flak or ablative armor")
	same := c.flag("same-terrain", "The firers are in the target's building, woods or rubble")
	return minisRoll(c, func(o *order) (Reply, error) {
		squad := minis.Squad{Troops: in.troops.or(o, minis.Foot)}
		if squad.Troops == minis.BattleArmor {
			squad.Suit = 1 // nothing shoots back, so any armor will do
		}
		m, err := mark(o)
		if err := cmp.Or(squad.Arm(in.figures.get(o), false), err); err != nil {
			return Reply{}, err
		}
		m.Flak, m.SameTerrain = flak.get(o), same.get(o)
		lines, damage, err := m.Shoot(&squad, !still.get(o), o.dice(), o.campaign.Settings)
		reply := Reply{Title: "Infantry fire at " + m.Range.String(), Lines: plainLines(lines...), Footer: houseFooter(o, minis.BaseToHit)}
		if o.campaign.Settings.House.Of(minis.ManpackPPC) > 0 {
			reply.Footer = houseFooter(o, minis.BaseToHit, minis.ManpackPPC)
		}
		if damage > 0 {
			reply.add(plain("Add the rest of the platoon's, or else use ").code("/minis armor total:%d target:%s", damage, m.Design.Kind))
		}
		return reply, err
	})
}

func minisAttack() *Command {
	c := newOrder("attack", "Roll one weapon of a 'Mech or vehicle alone, in inches", anyone)
	weapon := c.text("weapon", "Such as AC/10 or LRM 15", searchLength).required().completedBy(attackWeapons)
	mark := minisMarkOptions(c)
	gunnery := c.number("gunnery", "Default: 4", 0, 8)
	moved := choice(c, "moved", "How the attacker moved (default: not at all)", combat.Walk, combat.Run, combat.Jump)
	shots := c.number("shots", "From an Ultra or Rotary autocannon", 1, 6)
	return minisRoll(c, func(o *order) (Reply, error) {
		w, unknown := unit.WeaponIndex().Find(weapon.get(o))
		m, err := mark(o)
		if err := cmp.Or(unknown, err); err != nil {
			return Reply{}, err
		}
		if combat.Carrier(w) != unit.Mech {
			return Reply{}, rules.Refuse("Troops fire on D12 in these rules. Use /minis shoot.")
		}
		paper := combat.Paper{Weapon: w, Gunnery: gunnery.or(o, 4), Moved: moved.get(o), Shot: combat.Shot{Shots: shots.get(o)}}
		title := fmt.Sprintf("%s at %s", w.Name, m.Range)
		if m.Design == nil {
			lines, err := m.Gun(paper, o.dice(), o.campaign.Settings)
			return Reply{Title: title, Lines: plainLines(lines...)}, err
		}
		if err := m.Situate(&paper); err != nil {
			return Reply{}, err
		}
		attack, outcome, err := paper.Fire(o.dice(), o.campaign.Settings)
		if err != nil {
			return Reply{}, err
		}
		reply := attackReply(o, attack, outcome)
		reply.Title = title
		return reply, nil
	})
}

func minisArmor() *Command {
	const mostTotal = 5000
	c := newOrder("armor", "Turn a platoon's total of Armor Damage into damage points", anyone)
	total := c.number("total", "The Armor Damage of all its hits on one target", 0, mostTotal).required()
	kind := choice(c, "target", "Also roll where the damage lands", unit.Mech, unit.Vehicle, unit.BattleArmor)
	side := minisSide(c)
	return minisRoll(c, func(o *order) (Reply, error) {
		points := minis.ArmorPoints(total.get(o))
		reply := say(plain("Armor Damage %d gives ", total.get(o)).bold("%s", rules.Count(points, "point")).plain(" of damage."))
		if points == 0 {
			return reply, nil
		}
		if !kind.given(o) {
			var groups []string
			for _, size := range combat.Groups(points, minis.ArmorGroup(false)) {
				groups = append(groups, fmt.Sprint(size))
			}
			reply.add(plain("On a 'Mech or vehicle: %s of %s. On battle armor: each point to a trooper at random.", rules.Count(len(groups), "group"), rules.AllOf(groups)))
			return reply, nil
		}
		design := attackTarget(string(kind.get(o)))
		harm := combat.Harm{Points: points, Group: minis.ArmorGroup(design.Kind == unit.BattleArmor), Side: side(o)}
		// A hit's line asks only what it struck, and that it is no Narc pod.
		struck := combat.Attack{Target: &combat.Fighter{Condition: &combat.Condition{}, Design: design}, Weapon: &unit.Weapon{}}
		for _, hit := range harm.OnPaper(o.dice(), design) {
			reply.add(attackHitLine(struck, hit))
		}
		return reply, nil
	})
}

func minisBlast() *Command {
	const largestRack = 40
	c := newOrder("blast", "What a hit by a 'Mech's weapon does to infantry", anyone)
	weapon := c.text("weapon", "Such as LRM, SRM 6, AC/10 or Gauss Rifle", searchLength).required().completedBy(attackWeapons)
	hits := c.number("hits", "How many missiles hit (default: rolled)", 1, largestRack)
	near := c.text("near", "Inches from the figure struck to the others, to count losses", searchLength)
	return minisRoll(c, func(o *order) (Reply, error) {
		w, sized, unknown := minis.FindGun(weapon.get(o))
		neighbours, err := minis.ParseDistances(near.get(o))
		if err := cmp.Or(unknown, err); err != nil {
			return Reply{}, err
		}
		var reply Reply
		name, struck := string(w.Name), hits.get(o)
		if !sized {
			name = strings.ToUpper(string(w.Family))
		}
		switch salvo := w.Is(unit.Missile) && w.Rack > 0; {
		case !w.Is(unit.Missile) && hits.given(o):
			return reply, rules.Refuse("The %s fires no missiles. Leave out hits:.", name)
		case !salvo:
		case struck > w.Rack:
			return reply, rules.Refuse("At most %d missiles can hit from one %s.", w.Rack, name)
		case struck == 0 && !sized:
			return reply, rules.Refuse("The radius depends on how many missiles hit. Give hits:, or the launcher's size to roll for it.")
		case struck == 0 && w.Family == unit.Streak:
			struck = w.Rack
		case struck == 0:
			struck = combat.ClusterHits(w.Rack, o.dice().D6(2, "cluster hits"))
			reply.add(plain("Cluster roll %s.", o.rolls()[0]))
		}
		if w.Is(unit.Missile) {
			name += ", " + rules.Count(struck, "hit")
		}
		blast, err := minis.BlastOf(w, combat.Short, struck)
		if rolls := minis.HitRolls(w); rolls > 1 {
			reply.add(plain("%s: ", name).bold("%d shots", rolls).plain(", each with its own hit roll. A hit takes %s, with no save.", blast))
		} else {
			reply.add(plain("%s: ", name).bold("%s", blast).plain(", with no save."))
		}
		if near.given(o) {
			reply.add(plain("It takes ").bold("%s", rules.Count(1+blast.Caught(neighbours), "figure")).plain(", with the one struck."))
		}
		if blast.House != "" {
			reply.Footer = "House rule: " + blast.House + "."
		}
		return reply, err
	})
}

func minisSave() *Command {
	c := newOrder("save", "Roll the saves of figures in flak or ablative armor", anyone)
	weapon := c.text("weapon", "The infantry weapon that hit", searchLength).required().
		completedBy(func(_ *order, typed string) ([]string, error) {
			return minis.Arms(false).Suggest(typed, maxSuggestions), nil
		})
	hits := c.number("hits", "Default: 1", 1, minis.MostFigures)
	return minisRoll(c, func(o *order) (Reply, error) {
		arm, err := minis.Arms(false).Find(weapon.get(o))
		if err != nil {
			return Reply{}, err
		}
		lines, lost := minis.Saves(arm, hits.or(o, 1), o.dice())
		return Reply{Title: fmt.Sprintf("%s: %s lost", arm.Name, rules.Count(lost, "figure")), Lines: plainLines(lines...)}, nil
	})
}

func minisMorale() *Command {
	c := newOrder("morale", "Roll a squad's morale check or rally alone", anyone)
	experience := choice(c, "experience", "Default: regular", minis.Experiences()...)
	size := c.number("figures", "How many it began the turn with", 1, minis.MostFigures)
	lost := c.number("lost", "How many it has lost this turn", 0, minis.MostFigures)
	rally := c.flag("rally", "A broken squad tries to rally")
	broken := c.flag("broken", "It is already broken")
	mech := c.flag("mech", "A 'Mech is in sight")
	artillery := c.flag("artillery", "It is under artillery fire")
	fire := c.flag("fire", "A flamer or fire has struck it")
	suited := c.flag("battle-armor", "It is battle armor")
	indoors := c.flag("building", "It is in a building")
	return minisRoll(c, func(o *order) (Reply, error) {
		var reply Reply
		if size.given(o) != lost.given(o) || lost.get(o) > size.get(o) {
			return reply, rules.Refuse("Give both figures: and no more than that many lost:, or neither.")
		}
		if due := minis.MoraleLosses(size.get(o)); size.given(o) && !rally.get(o) {
			reply.add(plain("A squad of %d checks morale when it has lost %d in a turn.", size.get(o), due))
			if lost.get(o) < due {
				reply.add(bold("No check is needed."))
				return reply, nil
			}
		}
		nerve := minis.Nerve{
			Experience: experience.or(o, minis.Regular), Broken: broken.get(o), BattleArmor: suited.get(o), InBuilding: indoors.get(o),
			Stress: minis.Stress{Mech: mech.get(o), Artillery: artillery.get(o), Fire: fire.get(o)},
		}
		reply.add(plainLines(nerve.Check(rally.get(o), o.dice())...)...)
		return reply, nil
	})
}
