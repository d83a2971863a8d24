package commands

import (
	"context"
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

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
			return d.app.Host.IndexLibrary(tx) // here, no order waits for it
		})
		if err != nil || len(waiting) == 0 {
			return err
		}
		// A campaign that cannot be refitted is logged and passed over. /force refit remains.
		passOver := func(_ *store.Tx, books *store.Campaign) error { return books.MarkRefitted(edition) }
		work := func(call *slash.Call) error {
			return errors.Join(refitOnArrival(call), call.Stored.MarkRefitted(edition))
		}
		for _, id := range waiting {
			if err := d.attempt(ctx, id, new([]int), work, passOver); err != nil {
				return err
			}
		}
	}
}

// refitOnArrival is nobody's order, so it cannot be undone and stands in the way of no undo.
// A campaign whose only stand-ins were secret shows its players nothing.
func refitOnArrival(call *slash.Call) error {
	notes, err := game.RefitForces(call.Session, 0)
	if err != nil || len(notes) == 0 {
		return err
	}
	call.Stored.KeepFromUndo()
	call.EntryKind = store.RecordEntry
	call.Note(notes...)
	news := slash.Reply{Title: "The real designs have arrived", Footer: "Each unit keeps its share of damage. Any in a battle follow when it ends."}
	for _, note := range notes {
		if !note.Audience.Secret() {
			news.Add(words.Plain("%s", note.Text))
		}
	}
	if len(news.Lines) == 0 {
		call.Audience = rules.Gamemasters()
		return call.Log("%s", news.Title)
	}
	return errors.Join(call.Log("%s", news.Title), call.Post(call.Stored.Channel, news))
}
