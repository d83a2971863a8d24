package aftermath

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// bringHome gives a unit's force what the battle did to it, and says what that was.
func (s *settlement) bringHome(u *battle.Unit) {
	home := CameHome{Unit: u.Ref(), Strayed: u.State == battle.Lost, Victims: s.victims(u), Shares: s.sharedKills(u)}
	switch f, own := s.home(u); {
	case u.Sheet == nil:
	case f == nil || own == nil:
		s.followCaptured(u, &home)
	default:
		// With no economy nothing would ever mend the unit.
		if s.Settings.Economy {
			home.carryDamage(fielded.Of(u), own)
		}
		home.Pilot = s.carryPilot(u, own)
		home.Crew = s.carryCrew(u, f, own)
	}
	if len(home.clauses()) > 0 {
		side := s.report.Side(u.Side)
		side.Units = append(side.Units, line(u, s.audience(u), home))
	}
}

// followCaptured gives its damage to a unit that has left its force, if a captor has it. Its pilot did not go with it.
func (s *settlement) followCaptured(u *battle.Unit, home *CameHome) {
	taken := s.captured(u)
	if taken == nil {
		home.OffRoster = true
		return
	}
	if !s.FightingElsewhere[taken.CapturedFrom] {
		taken.CapturedFrom = force.Berth{}
	}
	if s.Settings.Economy {
		home.carryDamage(fielded.Of(u), taken)
	}
}

// carryDamage gives a force's unit the damage on its battle sheet, and records what that changed.
func (f *CameHome) carryDamage(sheet *fielded.Sheet, own *force.Unit) {
	came, d := &sheet.Came, &own.Design
	before, after := came.Damage, sheet.Now().Damage
	was := own.Damage.Clone()
	// An undo can take a battle up again after its stand-ins have become their real designs.
	refitted := came.StandIn && !own.StandIn && came.Name == own.Name
	if refitted {
		before = before.Carry(&came.Design, d)
		after = after.Carry(&came.Design, d)
	}
	switch {
	case after.Equal(before):
		return
	case !refitted && !d.Equal(&came.Design):
		f.Redesigned = true
		return
	case was.Equal(before):
		own.Damage = after.Clone()
	default:
		own.Damage.Suffer(d, before, after)
	}
	f.Harm = harm(d, was, own.Damage)
	f.Ammunition = ammunition(d, was, own.Damage)
}

func harm(d *unit.Design, was, is unit.Damage) Harm {
	if why := is.Destroyed(d); why != "" {
		return Harm{Out: why}
	}
	if d.Kind.IsTroops() && is.TroopersLeft(d) != was.TroopersLeft(d) {
		return Harm{TroopersLeft: is.TroopersLeft(d)}
	}
	h := Harm{Criticals: len(is.Weapons) - len(was.Weapons), VehicleWas: was.Vehicle, Vehicle: is.Vehicle}
	if is.Health(d) != was.Health(d) {
		h.PercentLeft = new(is.Health(d))
	}
	for _, section := range d.Sections {
		if at := section.Location; !is.Lost(d, at) {
			h.Criticals += len(is.Slots[at]) - len(was.Slots[at])
		} else if !was.Lost(d, at) {
			h.Destroyed = append(h.Destroyed, d.Place(at))
		}
	}
	return h
}

// ammunition gives what is left for each weapon whose count has changed.
func ammunition(d *unit.Design, was, is unit.Damage) []Rounds {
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
	var changed []Rounds
	for _, bin := range d.Bins {
		now := Rounds{Weapon: bin.Weapon, Left: rounds(is, bin.Weapon)}
		if now.Left != rounds(was, bin.Weapon) && !slices.Contains(changed, now) {
			changed = append(changed, now)
		}
	}
	return changed
}

// carryPilot gives hits and kills to whoever fought in the unit. A character's
// sheet is seen to by reward, so one who has changed seats since still has them.
func (s *settlement) carryPilot(u *battle.Unit, own *force.Unit) PilotHarm {
	fought, pilot := fielded.Of(u).Now().Pilot, &own.Pilot
	if pilot.Character != fought.Character {
		if fought.Character != 0 {
			return PilotHarm{}
		}
		pilot = &own.Relieved
	}
	if fought.Character == 0 {
		pilot.Kills += len(s.victims(u))
	}
	switch hits := fought.Hits - fielded.Of(u).Came.Pilot.Hits; {
	case fought.Hits >= force.FatalHits && fought.Character != 0:
		own.Vacate()
		return PilotHarm{Name: fought.Name, Killed: true}
	case !s.Settings.Economy:
	case fought.Hits >= force.FatalHits:
		pilot.Hits = force.FatalHits
		return PilotHarm{Name: fought.Name, Killed: true}
	case hits > 0:
		pilot.Hits = addHits(pilot.Hits, hits)
		return PilotHarm{Name: fought.Name, Hits: hits}
	}
	return PilotHarm{}
}

// addHits is for a pilot who lived. Hits from two battles at once stop short of a death that neither saw.
func addHits(had, more int) int { return max(had, min(had+more, force.FatalHits-1)) }
