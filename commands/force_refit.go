package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/store"
)

// refitter gives stand-ins their own designs. It passes over those in a battle, which fights on copies of them.
type refitter struct {
	o        *order
	designs  *designFinder
	fighting map[rosterPlace]bool
}

// rosterPlace identifies a unit within a campaign.
type rosterPlace struct {
	force rules.SheetID
	tag   force.Tag
}

// refit is what became of one force's stand-ins.
type refit struct {
	done, fighting, missing []force.Tag
	// late names the rolled units whose design turns out to be from after the campaign's year.
	late []string
}

// newRefitter counts every running battle but the one that is ending, which is zero if none is.
func newRefitter(o *order, ending rules.SheetID) (*refitter, error) {
	running, err := battles().every(o)
	if err != nil {
		return nil, err
	}
	r := &refitter{o: o, fighting: map[rosterPlace]bool{}}
	for _, s := range running {
		for _, u := range s.value.Battle.Units {
			if s.id != ending && u.Sheet != nil {
				r.fighting[rosterPlace{s.value.Battle.Side(u.Side).Forces[u.Force].ID, force.Tag(u.HomeTag)}] = true
			}
		}
	}
	r.designs, err = o.designs()
	return r, err
}

func (r *refitter) refit(s *forceSheet) (result refit, err error) {
	for _, u := range s.value.Units() {
		if !u.StandIn {
			continue
		}
		switch design, found, err := r.designs.exact(u.Name); {
		case err != nil:
			return result, err
		case !found:
			result.missing = append(result.missing, u.Tag)
		case r.fighting[rosterPlace{s.id, u.Tag}]:
			result.fighting = append(result.fighting, u.Tag)
		default:
			economy.Refit(&s.value, u, design)
			result.done = append(result.done, u.Tag)
			if u.Origin.Table != "" && design.Year > r.o.today().Year() {
				result.late = append(result.late, fmt.Sprintf("%s (%d)", u.Tag, design.Year))
			}
		}
	}
	return result, nil
}

func (r refit) describe(f *force.Force) string {
	text := fmt.Sprintf("%s now has the real design for %s.", f.Name, rules.Excerpt(rules.AllOf(r.done), 200))
	if len(r.late) > 0 {
		text += fmt.Sprintf(" From after the campaign's year: %s.", rules.Excerpt(rules.AllOf(r.late), 200))
	}
	return text
}

// refitForces refits and stores all of the campaign's forces. Each one that changed gets a note for its audience.
func refitForces(o *order, ending rules.SheetID) ([]rules.Note, error) {
	if atHand, err := designsAtHand(o); !atHand {
		return nil, err
	}
	all, err := forces().every(o)
	if err != nil {
		return nil, err
	}
	all = slices.DeleteFunc(all, func(s *forceSheet) bool { return !hasStandIn(s.value.Units()) })
	if len(all) == 0 {
		return nil, nil
	}
	r, err := newRefitter(o, ending)
	if err != nil {
		return nil, err
	}
	var notes []rules.Note
	for _, s := range all {
		result, err := r.refit(s)
		if err != nil {
			return nil, err
		}
		if len(result.done) == 0 {
			continue
		}
		notes = append(notes, rules.Note{Text: result.describe(&s.value), Audience: s.value.Audience()})
		if err := forces().put(o, s); err != nil {
			return nil, err
		}
	}
	return notes, nil
}

// designsAtHand is false of a campaign with only the built-in designs, whose forces then need not be read.
func designsAtHand(o *order) (bool, error) {
	edition, err := o.tx.LibraryEdition()
	if err != nil {
		return false, err
	}
	imported, err := importedDesigns().titles(o)
	return edition != 0 || len(imported) > 0, err
}

func hasStandIn(units []*force.Unit) bool {
	return slices.ContainsFunc(units, func(u *force.Unit) bool { return u.StandIn })
}

// refitAndTell is refitForces as a part of another order. The reply tells of the open forces, and only the log of the secret ones.
func refitAndTell(o *order, ending rules.SheetID, reply *Reply) error {
	notes, err := refitForces(o, ending)
	for _, note := range notes {
		if note.Audience.Secret() {
			o.note(note)
		} else {
			reply.add(plain("%s", note.Text))
		}
	}
	return err
}

// refitRestored keeps an undo from bringing back a stand-in whose design is at hand.
func refitRestored(o *order, restored store.Sheet) error {
	if !slices.Contains([]store.Kind{forces().kind, importedDesigns().kind, battles().kind}, restored.Kind) {
		return nil
	}
	notes, err := refitForces(o, 0)
	o.note(notes...)
	return err
}

// RefitStandIns gives every campaign's stand-ins their designs from a library that has been installed
// since it last looked, by this process or another. Each campaign is a transaction of its own.
func (d *Dispatcher) RefitStandIns(ctx context.Context) error {
	for {
		var waiting []store.CampaignID
		var edition store.Edition
		err := d.world.Store.Read(ctx, func(tx *store.Tx) (err error) {
			if edition, err = tx.LibraryEdition(); err != nil || edition == 0 {
				return err
			}
			if waiting, err = tx.AwaitingRefit(edition, dueBatch); err != nil || len(waiting) == 0 {
				return err
			}
			_, _, err = d.library.open(tx) // the index is built here, where no order waits for it
			return err
		})
		if err != nil || len(waiting) == 0 {
			return err
		}
		// A campaign that cannot be refitted is logged and passed over. /force refit remains.
		passOver := func(_ *store.Tx, books *store.Books) error { return books.MarkRefitted(edition) }
		work := func(o *order) error { return errors.Join(refitOnArrival(o), o.books.MarkRefitted(edition)) }
		for _, id := range waiting {
			if err := d.attempt(ctx, id, new([]int), work, passOver); err != nil {
				return err
			}
		}
	}
}

// refitOnArrival is nobody's order, so it cannot be undone and stands in the way of no undo.
// A campaign whose only stand-ins were secret shows its players nothing.
func refitOnArrival(o *order) error {
	notes, err := refitForces(o, 0)
	if err != nil || len(notes) == 0 {
		return err
	}
	o.books.KeepFromUndo()
	o.entryKind = store.RecordEntry
	o.note(notes...)
	news := Reply{Title: "The real designs have arrived", Footer: "Each unit keeps its share of damage. Any in a battle follow when it ends."}
	for _, note := range notes {
		if !note.Audience.Secret() {
			news.add(plain("%s", note.Text))
		}
	}
	if len(news.Lines) == 0 {
		o.audience = rules.Gamemasters()
		return o.log("%s", news.Title)
	}
	return errors.Join(o.log("%s", news.Title), o.post(o.books.Channel, news))
}

func forceRefit() *Command {
	c := newOrder("refit", "Swap a force's stand-ins for the real designs now, or see why some remain", visitors)
	which := c.force("The force")
	damaged := c.flag("damaged", "Clear the damage of the units that are refitted (gamemasters only)")
	return c.does(func(o *order) (Reply, error) {
		s, err := ownForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		if !hasStandIn(s.value.Units()) {
			return say(plain("Every unit of ").bold("%s", s.value.Name).plain(" has its real design.")), nil
		}
		r, err := newRefitter(o, 0)
		if err != nil {
			return Reply{}, err
		}
		result, err := r.refit(s)
		if err != nil {
			return Reply{}, err
		}
		left := result.remaining(o)
		if len(result.done) == 0 {
			return Reply{}, rules.Refuse("%s has no stand-in that can be refitted. %s", s.value.Name, joinFilled(" ", left...))
		}
		for _, u := range s.value.Units() {
			if damaged.get(o) && o.viewer.Gamemaster && slices.Contains(result.done, u.Tag) {
				u.Damage, u.Repair = unit.Damage{}, nil
			}
		}
		reply := say(plain("%s", result.describe(&s.value)))
		reply.add(plainLines(left...)...)
		return reply, forces().put(o, s)
	})
}

// remaining says why the other stand-ins stay.
func (r refit) remaining(o *order) []string {
	var reasons []string
	if len(r.fighting) > 0 {
		reasons = append(reasons, rules.AllOf(r.fighting)+" will follow when the battle ends.")
	}
	if len(r.missing) > 0 {
		reasons = append(reasons, "No design is here for "+rules.AllOf(r.missing)+". "+o.whyNoDesign())
	}
	return reasons
}
