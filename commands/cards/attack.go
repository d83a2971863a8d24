package cards

import (
	"fmt"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func AttackReply(call *slash.Call, a combat.Attack, out combat.Outcome) slash.Reply {
	reply := slash.Reply{Title: fmt.Sprintf("%s fires %s at %s, range %d", call.User.Name, a.Name(), attackNoun(a.Target.Design), a.Situation.Range)}
	reply.Add(attackNumberLines(a.Number)...)
	if out.Roll == 0 {
		reply.Add(words.Plain("It cannot hit, so it is not fired. No heat or ammunition is spent."))
		return reply
	}
	verdict := "miss"
	if out.Hit {
		verdict = "hit"
	} else if a.Weapon.Family == unit.Streak {
		verdict = "miss, no lock, so it does not fire"
	}
	reply.Add(attackRollLine(call, verdict))
	if out.Jammed {
		reply.Add(attackJamLine(call, a))
	}
	reply.Add(attackEffectLines(a, out)...)
	reply.Add(attackCostLine(out.Heat, out.Rounds))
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

func attackNumberLines(number rules.Modifiers) []words.Text {
	return []words.Text{
		words.Plain("Needs ").Bold("%d", number.Total()).Plain(" (%.0f%%)", 100*combat.Odds(number.Total())),
		words.Plain("Gunnery %d, %s", number[0].Value, number[1:]),
	}
}

// attackRollLine shows the to-hit dice, which are the order's first.
func attackRollLine(call *slash.Call, verdict string) words.Text {
	return words.Plain("Rolled %s: ", call.Rolls()[0]).Bold("%s", verdict)
}

func attackJamLine(call *slash.Call, a combat.Attack) words.Text {
	line := words.Bold("The gun jams")
	if !combat.Clearable(a.Weapon, call.Campaign.Settings.RapidFire) {
		return line.Plain(" for the rest of the battle. This burst still fires.")
	}
	return line.Plain(". This burst still fires. To clear it, spend a turn standing or walking, with no firing or spotting, and roll ").
		Code("/roll 2d6 vs %d", a.Attacker.Gunnery+3).Plain(". A critical hit meanwhile explodes one shot.")
}

func attackCostLine(heat, rounds int) words.Text {
	if rounds == 0 {
		return words.Plain("Heat %d, no ammunition used", heat)
	}
	return words.Plain("Heat %d, %s used", heat, rules.Count(rounds, "round"))
}

func attackEffectLines(a combat.Attack, out combat.Outcome) (lines []words.Text) {
	if out.Cluster != nil {
		lines = append(lines, words.Plain("Cluster roll %s", out.Cluster))
	}
	if out.AimRoll > 0 {
		lines = append(lines, words.Plain("Aim roll %d (6 to 8 is on the mark)", out.AimRoll))
	}
	if out.Burst > 0 {
		lines = append(lines, words.Plain("Anti-infantry dice: %d", out.Burst))
	}
	if out.TargetHeat > 0 {
		lines = append(lines, words.Bold("%d heat", out.TargetHeat).Plain(" to the target"))
	}
	if a.Target.Design.Kind == unit.Infantry && out.Damage > 0 {
		ground := "out of the open"
		if a.Situation.Open {
			ground = "in the clear"
		}
		return append(lines, words.Bold("%s lost", rules.Count(out.Damage, "trooper")).Plain(", %s", ground))
	}
	if out.Damage > 0 {
		lines = append(lines, words.Bold("%d damage", out.Damage).Plain("%s:", attackGrouping(out.Hits)))
	}
	for _, hit := range out.Hits {
		lines = append(lines, AttackHitLine(a, hit))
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

func AttackHitLine(a combat.Attack, hit combat.Hit) words.Text {
	place := a.Target.Design.Place(hit.Location)
	if hit.Rear && hit.Location.IsTorso() {
		place = "rear " + place
	}
	line := words.Plain("• %d to ", hit.Points)
	if a.Weapon.Family == unit.Narc {
		line = words.Plain("• Pod on the ")
	} else if hit.Points == 0 {
		line = words.Plain("• Fire on the ")
	}
	line = line.Bold("%s", place)
	if hit.Roll > 0 {
		line = line.Plain(" (roll %d)", hit.Roll)
	}
	switch {
	case hit.Covered:
		return line.Plain(": hits the cover instead")
	case hit.Critical:
		line = line.Plain(": roll for a critical hit")
	case hit.Piercing != 0 && hit.Points == 0:
		line = line.Plain(": roll for a critical hit at %d", hit.Piercing)
	case hit.Piercing != 0:
		line = line.Plain(": if the armor holds, roll for a critical hit at %d", hit.Piercing)
	}
	if hit.Motive {
		line = line.Plain("; roll for motive damage")
	}
	return line
}

func AttackSalvoReply(call *slash.Call, p combat.Paper, s combat.Salvo) slash.Reply {
	reply := slash.Reply{
		Title:  fmt.Sprintf("%s fires %s at a hex, range %d", call.User.Name, p.Weapon.Name, p.Situation.Range),
		Footer: "Artillery aims at a hex, so the target and its terrain add nothing. Each earlier miss there that a spotter saw is modifier:-1.",
	}
	reply.Add(attackNumberLines(s.Number)...)
	if s.Miss.Hexes == 0 {
		reply.Add(attackRollLine(call, "hit"))
	} else {
		direction := []string{"north", "north-east", "south-east", "south", "south-west", "north-west"}[s.Miss.Direction]
		reply.Add(attackRollLine(call, "miss"), words.Plain("The shell scatters %s, to a distance of %d", direction, s.Miss.Hexes))
	}
	if s.Flight > 0 {
		reply.Add(words.Plain("It lands after %s", rules.Count(s.Flight, "turn")))
	}
	for ring, damage := range p.Weapon.Rings() {
		where := []string{"in the hex", "1 hex away", "2 hexes away"}[ring]
		reply.Add(words.Plain("• ").Bold("%d damage", damage).Plain(" %s, in groups of 5", where))
	}
	reply.Add(attackCostLine(p.Weapon.Heat, 1))
	return reply
}
