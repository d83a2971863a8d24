package cards

import (
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// RollReply answers a roll made for a game on paper, with a line for each fact,
// and journals it for good. A roll that needed no dice leaves no entry.
func RollReply(call *slash.Call, headline rules.Fact, details ...rules.Fact) (slash.Reply, error) {
	reply := slash.Say(headline.Words(call.Names()))
	events := make([]rules.Event, len(details))
	for i, detail := range details {
		reply.Add(detail.Words(call.Names()))
		events[i].Fact = detail
	}
	if len(call.Rolls()) == 0 {
		return reply, nil
	}
	call.Detail(events...)
	return reply, call.RecordForGood(headline)
}

// TitledRollReply is RollReply with the headline for a title.
func TitledRollReply(call *slash.Call, headline rules.Fact, details ...rules.Fact) (slash.Reply, error) {
	reply, err := RollReply(call, headline, details...)
	reply.Title = reply.Lines[0].String()
	reply.Lines = reply.Lines[1:]
	return reply, err
}

// AttackReply answers and journals an attack on paper.
func AttackReply(call *slash.Call, headline rules.Fact, a combat.Attack, out combat.Outcome) (slash.Reply, error) {
	facts := numberFacts(a.Number)
	if out.Roll == 0 {
		reply, err := TitledRollReply(call, headline, facts...)
		reply.Add(words.Plain("It cannot hit, so it is not fired. No heat or ammunition is spent."))
		return reply, err
	}
	roll := toHitFact(call, out.Hit)
	roll.NoLock = !out.Hit && a.Weapon.Family == unit.Streak
	facts = append(facts, roll)
	if out.Jammed {
		var jam gunJammed
		if combat.Clearable(a.Weapon, call.Campaign.Settings.RapidFire) {
			jam.ClearsOn = a.Attacker.UnjamNumber().Total()
		}
		facts = append(facts, jam)
	}
	facts = append(facts, effectFacts(a, out)...)
	reply, err := TitledRollReply(call, headline, append(facts, attackCost{Heat: out.Heat, Rounds: out.Rounds})...)
	reply.Footer = strings.Join(a.Notes(out), " ")
	return reply, err
}

// SalvoReply answers and journals an artillery attack on paper.
func SalvoReply(call *slash.Call, headline rules.Fact, w *unit.Weapon, s combat.Salvo) (slash.Reply, error) {
	facts := append(numberFacts(s.Number), toHitFact(call, s.Miss.Hexes == 0))
	if s.Miss.Hexes > 0 {
		facts = append(facts, shellScattered{Direction: s.Miss.Direction, Hexes: s.Miss.Hexes})
	}
	if s.Flight > 0 {
		facts = append(facts, attackFigure{What: flightTurns, Value: s.Flight})
	}
	for ring, damage := range w.Rings() {
		facts = append(facts, shellRing{Hexes: ring, Damage: damage})
	}
	reply, err := TitledRollReply(call, headline, append(facts, attackCost{Heat: w.Heat, Rounds: 1})...)
	reply.Footer = "Artillery aims at a hex, so the target and its terrain add nothing. " +
		"Each earlier miss there that a spotter saw is modifier:-1."
	return reply, err
}

// HitFacts gives a fact for each hit on a design whose record sheet its player keeps.
func HitFacts(target *unit.Design, hits []combat.Hit) []rules.Fact {
	return hitFacts(target, hits, false)
}

func hitFacts(target *unit.Design, hits []combat.Hit, pod bool) (facts []rules.Fact) {
	for _, hit := range hits {
		facts = append(facts, hitLanded{Hit: hit, Motive: target.Motive, Pod: pod})
	}
	return facts
}

func numberFacts(number rules.Modifiers) []rules.Fact {
	return []rules.Fact{attackFigure{What: targetNumber, Value: number.Total()}, numberItemised{Number: number}}
}

// toHitFact shows the to-hit dice, which are the order's first.
func toHitFact(call *slash.Call, hit bool) toHitRolled {
	return toHitRolled{Faces: call.Rolls()[0].Faces, Hit: hit}
}

func effectFacts(a combat.Attack, out combat.Outcome) (facts []rules.Fact) {
	if out.Cluster != nil {
		facts = append(facts, clusterRead{Cluster: *out.Cluster})
	}
	for _, figure := range []attackFigure{{aimRoll, out.AimRoll}, {burstDice, out.Burst}, {targetHeat, out.TargetHeat}} {
		if figure.Value > 0 {
			facts = append(facts, figure)
		}
	}
	if a.Target.Design.Kind == unit.Infantry && out.Damage > 0 {
		return append(facts, troopersLost{Troopers: out.Damage, Open: a.Situation.Open})
	}
	if out.Damage > 0 {
		facts = append(facts, damageDealt{Points: out.Damage, Groups: groupsOf(out.Hits)})
	}
	return append(facts, hitFacts(a.Target.Design, out.Hits, a.Weapon.Family == unit.Narc)...)
}

// groupsOf gives the size of each hit. If the cover took any, they do not add up to the damage, and it gives none.
func groupsOf(hits []combat.Hit) (sizes []int) {
	for _, hit := range hits {
		if hit.Covered {
			return nil
		}
		sizes = append(sizes, hit.Points)
	}
	return sizes
}
