package commands

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

func attackReply(o *order, a combat.Attack, out combat.Outcome) Reply {
	reply := Reply{Title: fmt.Sprintf("%s fires %s at %s, range %d", o.user.Name, a.Name(), attackNoun(a.Target.Design), a.Situation.Range)}
	reply.add(attackNumberLines(a.Number)...)
	if out.Roll == 0 {
		reply.add(plain("It cannot hit, so it is not fired. No heat or ammunition is spent."))
		return reply
	}
	verdict := "miss"
	if out.Hit {
		verdict = "hit"
	} else if a.Weapon.Family == unit.Streak {
		verdict = "miss, no lock, so it does not fire"
	}
	reply.add(attackRollLine(o, verdict))
	if out.Jammed {
		reply.add(attackJamLine(o, a))
	}
	reply.add(attackEffectLines(a, out)...)
	reply.add(attackCostLine(out.Heat, out.Rounds))
	reply.Footer = strings.Join(a.Notes(out), " ")
	return reply
}

func attackNoun(d *unit.Design) string {
	switch {
	case d.Stealth != [3]int{}:
		return "Infiltrators"
	case d.Kind.IsTroops():
		return d.Kind.Noun()
	default:
		return "a " + d.Kind.Noun()
	}
}

func attackNumberLines(number rules.Modifiers) []Text {
	return []Text{
		plain("Needs ").bold("%d", number.Total()).plain(" (%.0f%%)", 100*combat.Odds(number.Total())),
		plain("Gunnery %d, %s", number[0].Value, number[1:]),
	}
}

// attackRollLine shows the to-hit dice, which are the order's first.
func attackRollLine(o *order, verdict string) Text {
	return plain("Rolled %s: ", o.rolls()[0]).bold("%s", verdict)
}

func attackJamLine(o *order, a combat.Attack) Text {
	line := bold("The gun jams")
	if !combat.Clearable(a.Weapon, o.campaign.Settings.RapidFire) {
		return line.plain(" for the rest of the battle. This burst still fires.")
	}
	return line.plain(". This burst still fires. To clear it, spend a turn standing or walking, with no firing or spotting, and roll ").
		code("/roll 2d6 vs %d", a.Attacker.Gunnery+3).plain(". A critical hit meanwhile explodes one shot.")
}

func attackCostLine(heat, rounds int) Text {
	if rounds == 0 {
		return plain("Heat %d, no ammunition used", heat)
	}
	return plain("Heat %d, %s used", heat, rules.Count(rounds, "round"))
}

func attackEffectLines(a combat.Attack, out combat.Outcome) (lines []Text) {
	if out.Cluster != nil {
		lines = append(lines, plain("Cluster roll %s", out.Cluster))
	}
	if out.AimRoll > 0 {
		lines = append(lines, plain("Aim roll %d (6 to 8 is on the mark)", out.AimRoll))
	}
	if out.Burst > 0 {
		lines = append(lines, plain("Anti-infantry dice: %d", out.Burst))
	}
	if out.TargetHeat > 0 {
		lines = append(lines, bold("%d heat", out.TargetHeat).plain(" to the target"))
	}
	if a.Target.Design.Kind == unit.Infantry && out.Damage > 0 {
		ground := "out of the open"
		if a.Situation.Open {
			ground = "in the clear"
		}
		return append(lines, bold("%s lost", rules.Count(out.Damage, "trooper")).plain(", %s", ground))
	}
	if out.Damage > 0 {
		lines = append(lines, bold("%d damage", out.Damage).plain("%s:", attackGrouping(out.Hits)))
	}
	for _, hit := range out.Hits {
		lines = append(lines, attackHitLine(a, hit))
	}
	return lines
}

// attackGrouping reads ", in groups of 5 and 4", or ", in 6 groups of 2" where they are alike.
func attackGrouping(hits []combat.Hit) string {
	var sizes []string
	alike := true
	for _, hit := range hits {
		if hit.Covered {
			return ""
		}
		sizes, alike = append(sizes, fmt.Sprint(hit.Points)), alike && hit.Points == hits[0].Points
	}
	switch {
	case len(hits) < 2:
		return ""
	case alike:
		return fmt.Sprintf(", in %d groups of %d", len(hits), hits[0].Points)
	default:
		return ", in groups of " + rules.AllOf(sizes)
	}
}

func attackHitLine(a combat.Attack, hit combat.Hit) Text {
	place := a.Target.Design.Place(hit.Location)
	if hit.Rear && hit.Location.IsTorso() {
		place = "rear " + place
	}
	line := plain("• %d to ", hit.Points)
	if a.Weapon.Family == unit.Narc {
		line = plain("• Pod on the ")
	} else if hit.Points == 0 {
		line = plain("• Fire on the ")
	}
	line = line.bold("%s", place)
	if hit.Roll > 0 {
		line = line.plain(" (roll %d)", hit.Roll)
	}
	switch {
	case hit.Covered:
		return line.plain(": hits the cover instead")
	case hit.Critical:
		line = line.plain(": roll for a critical hit")
	case hit.Piercing != 0 && hit.Points == 0:
		line = line.plain(": roll for a critical hit at %d", hit.Piercing)
	case hit.Piercing != 0:
		line = line.plain(": if the armor holds, roll for a critical hit at %d", hit.Piercing)
	}
	if hit.Motive {
		line = line.plain("; roll for motive damage")
	}
	return line
}

func attackSalvoReply(o *order, p combat.Paper, s combat.Salvo) Reply {
	reply := Reply{
		Title:  fmt.Sprintf("%s fires %s at a hex, range %d", o.user.Name, p.Weapon.Name, p.Situation.Range),
		Footer: "Artillery aims at a hex, so the target and its terrain add nothing. Each earlier miss there that a spotter saw is modifier:-1.",
	}
	reply.add(attackNumberLines(s.Number)...)
	if s.Miss.Hexes == 0 {
		reply.add(attackRollLine(o, "hit"))
	} else {
		direction := []string{"north", "north-east", "south-east", "south", "south-west", "north-west"}[s.Miss.Direction]
		reply.add(attackRollLine(o, "miss"), plain("The shell scatters %s, to a distance of %d", direction, s.Miss.Hexes))
	}
	if s.Flight > 0 {
		reply.add(plain("It lands after %s", rules.Count(s.Flight, "turn")))
	}
	for ring, damage := range p.Weapon.Rings() {
		where := []string{"in the hex", "1 hex away", "2 hexes away"}[ring]
		reply.add(plain("• ").bold("%d damage", damage).plain(" %s, in groups of 5", where))
	}
	reply.add(attackCostLine(p.Weapon.Heat, 1))
	return reply
}
