package aftermath

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

// gatherCrews settles the fate of those whom the battle's end finds on foot or surrendered. The side that holds the
// field gets its own back and takes the enemy's. If neither does, those on foot get away.
func gatherCrews(b *battle.Battle, holder regiment.Role) {
	for _, u := range b.Units {
		switch {
		case u.Crew == battle.OnFoot && holder == u.Side.Opponent(), u.State == battle.Surrendered && holder != u.Side:
			u.Crew = battle.Captured
		case u.Crew == battle.OnFoot, u.State == battle.Surrendered:
			u.Crew = battle.Rescued
		}
	}
}

// CrewFate is what became of a living pilot who left the unit or surrendered. The zero value is one who did neither.
type CrewFate struct {
	Name string      `json:"name"`
	Fate battle.Crew `json:"fate"`
}

func (f CrewFate) clauses() []string {
	switch f.Fate {
	case battle.Captured:
		return []string{f.Name + " is taken prisoner"}
	case battle.Rescued:
		return []string{f.Name + " gets home"}
	}
	return nil
}

// carryCrew takes a prisoner out of the seat. A character's goes back to the pilot whom they relieved, and any other to a recruit.
func (s *settlement) carryCrew(u *battle.Unit, f *force.Force, own *force.Unit) CrewFate {
	fought := fielded.Of(u).Now().Pilot
	if u.Crew == "" || fought.Hits >= force.FatalHits {
		return CrewFate{}
	}
	switch {
	case u.Crew != battle.Captured, own.Pilot.Character != fought.Character:
	case fought.Character != 0:
		if s.figure(prisonerMonths) > 0 {
			own.Vacate()
		}
	case s.Settings.Economy && !slices.Contains(s.Salvage, u):
		own.Pilot = force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
		s.report.Recruiting = append(s.report.Recruiting, f)
	}
	return CrewFate{Name: fought.Name, Fate: u.Crew}
}
