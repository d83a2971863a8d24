package aftermath

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// bringHome gives a unit's force what the battle did to it, and says what that was.
func (s *settlement) bringHome(u *battle.Unit) {
	var facts []string
	if u.State == battle.Lost {
		facts = append(facts, "finds its way back")
	}
	switch f, own := s.home(u); {
	case u.Sheet == nil:
	case f == nil || own == nil:
		facts = append(facts, "no longer on a roster")
	case s.Settings.Economy:
		facts = slices.Concat(facts, carryDamage(u, own), s.carryPilot(u, own))
	default: // with no economy nothing would ever mend the unit
		facts = append(facts, s.carryPilot(u, own)...)
	}
	if victims := s.victims(u); len(victims) > 0 {
		facts = append(facts, "put out "+rules.AllOf(victims))
	}
	if len(facts) > 0 {
		s.Report.Units = append(s.Report.Units, line(u, s.audience(u), "%s: %s.", u, strings.Join(facts, ", ")))
	}
}

func carryDamage(u *battle.Unit, own *force.Unit) []string {
	came, d := &fielded.Of(u).Came, &own.Design
	before, after := came.Damage, fielded.Of(u).Now().Damage
	was := own.Damage.Clone()
	// An undo can take a battle up again after its stand-ins have become their real designs.
	refitted := came.StandIn && !own.StandIn && came.Name == own.Name
	if refitted {
		before, after = before.Carry(&came.Design, d), after.Carry(&came.Design, d)
	}
	switch {
	case after.Equal(before):
		return nil
	case !refitted && !d.Equal(&came.Design):
		return []string{"has another design by now, which takes none of the damage"}
	case was.Equal(before):
		own.Damage = after.Clone()
	default:
		own.Damage.Suffer(d, before, after)
	}
	return slices.Concat(harm(d, was, own.Damage), ammunition(d, was, own.Damage))
}

func harm(d *unit.Design, was, is unit.Damage) []string {
	if why := is.Destroyed(d); why != "" {
		return []string{"out of action (" + string(why) + ")"}
	}
	if d.Kind.IsTroops() && is.TroopersLeft(d) != was.TroopersLeft(d) {
		return []string{rules.Count(is.TroopersLeft(d), "trooper") + " left"}
	}
	var facts []string
	if is.Health(d) != was.Health(d) {
		facts = append(facts, fmt.Sprintf("%d%% left", is.Health(d)))
	}
	criticals := len(is.Weapons) - len(was.Weapons)
	for _, section := range d.Sections {
		if at := section.Location; !is.Lost(d, at) {
			criticals += len(is.Slots[at]) - len(was.Slots[at])
		} else if !was.Lost(d, at) {
			facts = append(facts, d.Place(at)+" destroyed")
		}
	}
	if criticals > 0 {
		facts = append(facts, rules.Count(criticals, "critical hit"))
	}
	return append(facts, slices.DeleteFunc(is.Vehicle.Faults(), func(fault string) bool { return slices.Contains(was.Vehicle.Faults(), fault) })...)
}

// ammunition gives what is left for each weapon whose count has changed.
func ammunition(d *unit.Design, was, is unit.Damage) []string {
	if is.Destroyed(d) != "" {
		return nil
	}
	rounds := func(g unit.Damage, weapon unit.WeaponName) (total int) {
		for i, bin := range d.Bins {
			if bin.Weapon == weapon && g.BinWorks(d, i) {
				total += g.Ammo(d, i).Rounds
			}
		}
		return total
	}
	var facts []string
	for _, bin := range d.Bins {
		left := rounds(is, bin.Weapon)
		if fact := rules.Count(left, string(bin.Weapon)+" round") + " left"; left != rounds(was, bin.Weapon) && !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// carryPilot gives hits and kills to whoever fought in the unit. A character's
// sheet is seen to by reward, so one who has changed seats since still has them.
func (s *settlement) carryPilot(u *battle.Unit, own *force.Unit) []string {
	fought, pilot := fielded.Of(u).Now().Pilot, &own.Pilot
	if pilot.Character != fought.Character {
		if fought.Character != 0 {
			return nil
		}
		pilot = &own.Relieved
	}
	if fought.Character == 0 {
		pilot.Kills += len(s.victims(u))
	}
	switch hits := fought.Hits - fielded.Of(u).Came.Pilot.Hits; {
	case fought.Hits >= force.FatalHits && fought.Character != 0:
		own.Vacate()
		return []string{fought.Name + " killed"}
	case !s.Settings.Economy:
	case fought.Hits >= force.FatalHits:
		pilot.Hits = force.FatalHits
		return []string{fought.Name + " killed"}
	case hits > 0:
		// Hits from two battles at once stop short of a death that neither saw.
		pilot.Hits = max(pilot.Hits, min(pilot.Hits+hits, force.FatalHits-1))
		return []string{fought.Name + " takes " + rules.Count(hits, "hit")}
	}
	return nil
}
