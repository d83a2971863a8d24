package game

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/store"
)

// refitter gives stand-ins their own designs. It passes over those in a battle, which fights on copies of them.
type refitter struct {
	o        *Session
	designs  *DesignFinder
	fighting map[rosterPlace]bool
}

// rosterPlace identifies a unit within a campaign.
type rosterPlace struct {
	force rules.SheetID
	tag   force.Tag
}

// refit is what became of one force's stand-ins.
type refit struct {
	Done, fighting, missing []force.Tag
	// late names the rolled units whose design turns out to be from after the campaign's year.
	late []string
}

// NewRefitter counts every running battle but the one that is ending, which is zero if none is.
func NewRefitter(session *Session, ending rules.SheetID) (*refitter, error) {
	running, err := Battles().Every(session)
	if err != nil {
		return nil, err
	}
	r := &refitter{o: session, fighting: map[rosterPlace]bool{}}
	for _, s := range running {
		for _, u := range s.Value.Battle.Units {
			if s.ID != ending && u.Sheet != nil {
				r.fighting[rosterPlace{s.Value.Battle.Side(u.Side).Forces[u.Force].ID, force.Tag(u.HomeTag)}] = true
			}
		}
	}
	r.designs, err = session.Designs()
	return r, err
}

func (r *refitter) Refit(s *ForceSheet) (result refit, err error) {
	for _, u := range s.Value.Units() {
		if !u.StandIn {
			continue
		}
		switch design, found, err := r.designs.Exact(u.Name); {
		case err != nil:
			return result, err
		case !found:
			result.missing = append(result.missing, u.Tag)
		case r.fighting[rosterPlace{s.ID, u.Tag}]:
			result.fighting = append(result.fighting, u.Tag)
		default:
			economy.Refit(&s.Value, u, design)
			result.Done = append(result.Done, u.Tag)
			if u.Origin.Table != "" && design.Year > r.o.Today().Year() {
				result.late = append(result.late, fmt.Sprintf("%s (%d)", u.Tag, design.Year))
			}
		}
	}
	return result, nil
}

func (r refit) Describe(f *force.Force) string {
	text := fmt.Sprintf("%s now has the real design for %s.", f.Name, rules.Excerpt(rules.AllOf(r.Done), 200))
	if len(r.late) > 0 {
		text += fmt.Sprintf(" From after the campaign's year: %s.", rules.Excerpt(rules.AllOf(r.late), 200))
	}
	return text
}

// RefitForces refits and stores all of the campaign's forces. Each one that changed gets a note for its audience.
func RefitForces(session *Session, ending rules.SheetID) ([]rules.Note, error) {
	if atHand, err := designsAtHand(session); !atHand {
		return nil, err
	}
	all, err := Forces().Every(session)
	if err != nil {
		return nil, err
	}
	all = slices.DeleteFunc(all, func(s *ForceSheet) bool { return !HasStandIn(s.Value.Units()) })
	if len(all) == 0 {
		return nil, nil
	}
	r, err := NewRefitter(session, ending)
	if err != nil {
		return nil, err
	}
	var notes []rules.Note
	for _, s := range all {
		result, err := r.Refit(s)
		if err != nil {
			return nil, err
		}
		if len(result.Done) == 0 {
			continue
		}
		notes = append(notes, rules.Note{Text: result.Describe(&s.Value), Audience: s.Value.Audience()})
		if err := Forces().Put(session, s); err != nil {
			return nil, err
		}
	}
	return notes, nil
}

// designsAtHand is false of a campaign with only the built-in designs, whose forces then need not be read.
func designsAtHand(session *Session) (bool, error) {
	edition, err := session.Tx.LibraryEdition()
	if err != nil {
		return false, err
	}
	imported, err := ImportedDesigns().Titles(session)
	return edition != 0 || len(imported) > 0, err
}

func HasStandIn(units []*force.Unit) bool {
	return slices.ContainsFunc(units, func(u *force.Unit) bool { return u.StandIn })
}

// RefitRestored keeps an undo from bringing back a stand-in whose design is at hand.
func RefitRestored(session *Session, restored store.Sheet) error {
	if !slices.Contains([]store.Kind{Forces().Kind, ImportedDesigns().Kind, Battles().Kind}, restored.Kind) {
		return nil
	}
	notes, err := RefitForces(session, 0)
	session.Note(notes...)
	return err
}

// Remaining says why the other stand-ins stay.
func (r refit) Remaining(session *Session) []string {
	var reasons []string
	if len(r.fighting) > 0 {
		reasons = append(reasons, rules.AllOf(r.fighting)+" will follow when the battle ends.")
	}
	if len(r.missing) > 0 {
		reasons = append(reasons, "No design is here for "+rules.AllOf(r.missing)+". "+session.WhyNoDesign())
	}
	return reasons
}
