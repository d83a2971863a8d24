package battle

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Result is how a battle was decided.
type Result struct {
	// Winner is empty for a draw.
	Winner regiment.Role `json:"winner,omitempty"`
	Why    Reason        `json:"why,omitzero"`
	// Wipeout marks a result that follows from the count of units, and changes with it.
	Wipeout bool `json:"wipeout,omitempty"`
	// GotAway marks a winner that won by leaving the field.
	GotAway bool `json:"got-away,omitempty"`
	// Told records that a report has announced it.
	Told bool `json:"told,omitempty"`
}

// Decide settles the battle for a side or, with no winner, as a draw.
func (b *Battle) Decide(winner regiment.Role, why Reason) {
	b.Result = &Result{Winner: winner, Why: why}
}

// HoldsField is the side left with the ground and its wrecks: the winner, unless it won by getting away. A draw gives neither.
func (r Result) HoldsField() regiment.Role {
	if r.GotAway {
		return r.Winner.Opponent()
	}
	return r.Winner
}

// Verdict gives the result of a decided battle.
func (b *Battle) Verdict() Decided {
	decided := Decided{Winner: b.Result.Winner, Why: b.Result.Why}
	if decided.Winner != "" {
		decided.Side = b.Side(decided.Winner).Name
	}
	return decided
}

// judge gives defeat to a side with nothing left on the map, whatever it has off it, and announces a new result.
func (b *Battle) judge(r *Report) {
	if was := b.Result; was == nil || was.Wipeout {
		b.Result = nil
		cause := MapCleared
		if b.IsPersonal() {
			cause = NoneStanding
		}
		switch beaten := where(Roles(), func(role regiment.Role) bool { return b.onMap(role) <= 0 }); len(beaten) {
		case 1:
			b.Result = &Result{Winner: beaten[0].Opponent(), Why: Reason{Cause: cause, Loser: b.Side(beaten[0]).Name}, Wipeout: true}
		case 2:
			b.Result = &Result{Why: Reason{Cause: cause}, Wipeout: true}
		}
		if was != nil && b.Result != nil && was.Winner == b.Result.Winner {
			b.Result = was
		}
	}
	if b.Result != nil && !b.Result.Told {
		b.Result.Told = true
		r.Add(b.Verdict())
	}
}

// End closes the battle for good, and opens the secrets that no side Withholds. A result given overrules the one reached.
// Each unit's State and Sheet are then final, and a Lost unit is its force's to have back.
func (b *Battle) End(result *Result) {
	b.Result = cmp.Or(result, b.Result, &Result{})
	b.Ended = true
	b.Replay = Replay{}
	b.Desk.Window = nil
}

// Toll says what the battle has cost a side.
func (b *Battle) Toll(role regiment.Role) Toll {
	in := func(state State) []turn.Tag {
		return Tags(where(b.UnitsOf(role), func(u *Unit) bool { return u.State == state }))
	}
	side := b.Side(role)
	toll := Toll{Side: side.Name, Destroyed: in(Destroyed), Lost: in(Lost), Withdrawn: in(Withdrawn), Unnamed: len(side.Unnamed)}
	toll.Surrendered = in(Surrendered)
	toll.Personal = b.IsPersonal()
	toll.Left, toll.Fielded = b.Strength(role)
	return toll
}

// News is something that a rule set has carried home from an ended battle.
type News struct {
	Fact rules.Fact
	// Units are those whose state it tells of.
	Units []turn.Tag
}
