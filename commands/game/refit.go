package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/store"
)

// refitter gives stand-ins their own designs. It passes over those in a battle, which fights on copies of them.
type refitter struct {
	library force.Library
	year    int
	engaged Whereabouts
}

func newRefitter(session *Session) (refitter, error) {
	engaged, err := locate(session, session.Everyone())
	if err != nil {
		return refitter{}, err
	}
	designs, err := session.Designs()
	if err != nil {
		return refitter{}, err
	}
	return refitter{library: designs.Exact, year: session.Today().Year(), engaged: engaged}, nil
}

func (r refitter) refit(s *ForceSheet) (economy.Refitting, error) {
	fighting := force.Tags(r.engaged.Absence(s.ID, s.Value.Units()).Away)
	return economy.RefitAll(s.ID, &s.Value, r.library, fighting, r.year)
}

// RefitForce refits one force's stand-ins. The caller stores the force.
func RefitForce(session *Session, s *ForceSheet) (economy.Refitting, error) {
	r, err := newRefitter(session)
	if err != nil {
		return economy.Refitting{}, err
	}
	return r.refit(s)
}

// RefitForces refits and stores all of the campaign's forces, as a part of another order. Each one that
// changed gets a detail in the next journal entry. It returns those details that everyone may see.
func RefitForces(session *Session) ([]rules.Event, error) {
	refits, err := refitEveryForce(session)
	session.Detail(refits...)
	return slices.DeleteFunc(refits, func(e rules.Event) bool { return e.Audience.Secret() }), err
}

// RefitOnArrival is RefitForces for a newly installed library, with an entry of its own. That is nobody's order, so it cannot
// be undone and stands in the way of no undo. A campaign whose only stand-ins were secret shows its players nothing.
func RefitOnArrival(session *Session) ([]rules.Event, error) {
	open, err := RefitForces(session)
	if err != nil || len(session.details) == 0 {
		return nil, err
	}
	if len(open) == 0 {
		session.KeepTo(rules.Gamemasters())
	}
	session.stored.KeepFromUndo()
	return open, session.RecordForGood(economy.DesignsArrived{})
}

func refitEveryForce(session *Session) ([]rules.Event, error) {
	if atHand, err := designsAtHand(session); !atHand {
		return nil, err
	}
	all, err := Forces().every(session)
	all = slices.DeleteFunc(all, func(s *ForceSheet) bool { return !force.HasStandIn(s.Value.Units()) })
	if len(all) == 0 {
		return nil, err
	}
	r, err := newRefitter(session)
	if err != nil {
		return nil, err
	}
	var refits []rules.Event
	for _, s := range all {
		result, err := r.refit(s)
		if err != nil {
			return nil, err
		}
		if len(result.Units) == 0 {
			continue
		}
		refits = append(refits, rules.Event{Fact: result.Refitted, Audience: s.Value.Audience()})
		if err := Forces().Put(session, s); err != nil {
			return nil, err
		}
	}
	return refits, nil
}

// designsAtHand is false of a campaign with only the built-in designs, whose forces then need not be read.
func designsAtHand(session *Session) (bool, error) {
	edition, err := session.tx.LibraryEdition()
	if err != nil {
		return false, err
	}
	imported, err := ImportedDesigns().Titles(session)
	return edition != 0 || len(imported) > 0, err
}

// refitRestored keeps an undo from bringing back a stand-in whose design is at hand.
func refitRestored(session *Session, restored []store.Sheet) error {
	kinds := []store.Kind{Forces().Kind, ImportedDesigns().Kind, BattleKind}
	if !slices.ContainsFunc(restored, func(sheet store.Sheet) bool { return slices.Contains(kinds, sheet.Kind) }) {
		return nil
	}
	_, err := RefitForces(session)
	return err
}
