package economy

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// LoanerTons is the house figure that bounds a loaner's weight. At 0 nothing is lent.
const LoanerTons house.Figure = "loaner-tons"

// Lend gives a training machine to the player who has lost one, unless they have another. The lost unit is as it was
// before the loss: if it had no player of its own, the borrower is the force's owner. A character moves to the loaner.
func Lend(f *force.Force, lost force.Unit, figures house.Figures) (Lent, bool) {
	mostTons := figures.Of(LoanerTons)
	hasOne := slices.ContainsFunc(f.Units(), func(u *force.Unit) bool { return serves(f, u, lost.Player) })
	if mostTons == 0 || lost.Design.Kind.IsTroops() || f.Commander(&lost) == "" || hasOne {
		return Lent{}, false
	}
	design := unit.Nearest("", lost.Design.Kind, min(lost.Tons, mostTons))
	pilot := force.Pilot{Name: "Depot pilot", Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
	loaner, err := f.Add(force.Unit{Name: design.Name(), Tons: design.Tons, Design: design, Pilot: pilot, Lent: true}, "")
	if err != nil {
		return Lent{}, false // the force is full, and so has machines enough
	}
	if lost.Pilot.Character != 0 {
		reseat(f, loaner, lost.Pilot)
	}
	loaner.Player = lost.Player
	return Lent{Force: f.Name, Unit: loaner.Mention(), For: lost.Mention(), Player: f.Commander(loaner)}, true
}

// IsLastSeat reports whether a unit is all that gives its player a place in the force. The owner has one in any case.
func IsLastSeat(f *force.Force, u *force.Unit) bool {
	another := func(other *force.Unit) bool { return other.Tag != u.Tag && other.Player == u.Player }
	return u.Player != "" && u.Player != f.Owner && !slices.ContainsFunc(f.Units(), another)
}

// Borrower is the player who is next in line for a machine of a design's kind, or "" if nobody waits for one. That is the
// preferred player if they have a loaner, and otherwise whoever has had one longest with no machine of their own to mend.
func Borrower(f *force.Force, d *unit.Design, preferred rules.UserID) (next rules.UserID) {
	for _, loaner := range f.Units() {
		if !loaner.Lent || loaner.Player == "" || loaner.Design.Kind.IsVehicle() != d.Kind.IsVehicle() {
			continue
		}
		if loaner.Player == preferred {
			return preferred
		}
		mendable := func(u *force.Unit) bool { return u.Player == loaner.Player && !u.Lent && !BeyondRepair(u) }
		if next == "" && !slices.ContainsFunc(f.Units(), mendable) {
			next = loaner.Player
		}
	}
	return next
}

// serves reports whether a unit is a working machine of that player's own or, with no player, of the force's owner.
func serves(f *force.Force, u *force.Unit, player rules.UserID) bool {
	if u.Design.Kind.IsTroops() || IsWreck(u) {
		return false
	}
	if player == "" {
		return f.Commander(u) == f.Owner
	}
	return u.Player == player
}

// reseat moves a character to another unit. The one that they leave stays their player's, who can then pay to mend it.
func reseat(f *force.Force, to *force.Unit, character force.Pilot) {
	for _, u := range f.Units() {
		if player := u.Player; u.Pilot.Character == character.Character {
			u.Vacate()
			u.Player = player
		}
	}
	f.Seat(to, character.Character)
	to.Pilot = character
}

// Spares lists the working machines that are nobody's. A force has none while its owner has no seat, and so commands them all.
func Spares(f *force.Force) []*force.Unit {
	if f.Owner != "" && !slices.ContainsFunc(f.Units(), func(u *force.Unit) bool { return u.Player == f.Owner }) {
		return nil
	}
	return slices.DeleteFunc(f.Units(), func(u *force.Unit) bool {
		return u.Player != "" || u.Pilot.Character != 0 || u.Lent || u.Design.Kind.IsTroops() || u.Unfit() != ""
	})
}

// ReturnLoans sends back each loaner whose player has a working machine again, and moves any character into that.
// Under a contract, a spare will do.
// It touches only the units whose tags are given. A loaner under repair waits for the work to end.
func ReturnLoans(f *force.Force, atHome []force.Tag) (returned []LoanReturned) {
	find := func(fits func(*force.Unit) bool) *force.Unit {
		units := f.Units()
		if i := slices.IndexFunc(units, func(u *force.Unit) bool { return slices.Contains(atHome, u.Tag) && fits(u) }); i >= 0 {
			return units[i]
		}
		return nil
	}
	for _, tag := range atHome {
		loaner := find(func(u *force.Unit) bool { return u.Tag == tag && u.Lent && u.Repair == nil })
		if loaner == nil {
			continue
		}
		player, seated := loaner.Player, loaner.Pilot.Character != 0
		own := find(func(u *force.Unit) bool {
			return !u.Lent && serves(f, u, player) && (!seated || u.Pilot.Character == 0)
		})
		if own == nil && player != "" && f.Terms != nil {
			own = find(func(u *force.Unit) bool { return slices.Contains(Spares(f), u) && u.Design.Kind == loaner.Design.Kind })
		}
		if own == nil && f.Commander(loaner) != "" {
			continue
		}
		back := LoanReturned{Unit: loaner.Mention()}
		if own != nil {
			back.Player, back.Now = player, own.Mention()
		}
		if seated && own != nil {
			back.Pilot = loaner.Pilot.Name
			reseat(f, own, loaner.Pilot)
		}
		if own != nil && player != "" {
			own.Player = player
		}
		f.Remove(tag)
		returned = append(returned, back)
	}
	return returned
}

// Lent is a machine that a player has on loan, in place of one that was lost.
type Lent struct {
	Force  string        `json:"force"`
	Player rules.UserID  `json:"player"`
	Unit   force.Mention `json:"unit"`
	For    force.Mention `json:"for,omitzero"`
}

// Kind implements rules.Fact.
func (Lent) Kind() rules.FactKind { return "economy.lent" }

// Words implements rules.Fact.
func (f Lent) Words(names rules.Names) words.Text {
	if f.For.Tag == "" {
		return words.Plain("The depot lends %s %s, until they have a machine of their own in %s.", names.Person(f.Player), f.Unit, f.Force)
	}
	return words.Plain("The depot lends %s %s in place of %s, until they have a machine of their own in %s again.",
		names.Person(f.Player), f.Unit, f.For, f.Force)
}

// LoanReturned is a lent machine that has gone back.
type LoanReturned struct {
	Unit force.Mention `json:"unit"`
	// Player had it, and Pilot is the character who sat in it, if one did. Now is the machine that they have instead.
	Player rules.UserID  `json:"player,omitempty"`
	Pilot  string        `json:"pilot,omitempty"`
	Now    force.Mention `json:"now,omitzero"`
}

// Kind implements rules.Fact.
func (LoanReturned) Kind() rules.FactKind { return "economy.loan-returned" }

// Words implements rules.Fact.
func (f LoanReturned) Words(names rules.Names) words.Text {
	rider := f.Pilot
	if rider == "" && f.Player != "" {
		rider = names.Person(f.Player)
	}
	if rider == "" {
		return words.Plain("%s goes back to the depot.", f.Unit)
	}
	return words.Plain("%s goes back to the depot, and %s takes %s.", f.Unit, rider, f.Now)
}
