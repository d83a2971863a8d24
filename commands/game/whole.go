package game

import (
	"adjutant/commands/game/internal/access"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/store"
)

// Whole is a session from which nothing is kept. Features cannot get one.
type Whole struct{ session *Session }

// Unlock gives a package below game the whole of a session.
func Unlock(session *Session, _ access.Key) Whole { return Whole{session} }

// Stored is the campaign in the database, or nil.
func (w Whole) Stored() *store.Campaign { return w.session.stored }

// Tx is the session's transaction.
func (w Whole) Tx() *store.Tx { return w.session.tx }

// RuleSets are those that a battle can be under.
func (w Whole) RuleSets() RuleSets { return w.session.host.RuleSets }

// SetAudience says who may know of the rest of the order, even if that is more people than before.
func (w Whole) SetAudience(audience rules.Audience) { w.session.audience = audience }

// Record is Session.Record for an entry of any kind.
func (w Whole) Record(kind store.EntryKind, headline rules.Event) error {
	return w.session.appendEntry(store.Entry{Kind: kind, Headline: headline})
}

// RecordIn is Record for a battle's entry, which is kept to the room where the battle is fought.
func (w Whole) RecordIn(room rules.Audience, kind store.EntryKind, headline rules.Event) error {
	return w.session.appendEntry(store.Entry{Kind: kind, Headline: headline, Audience: room})
}

// NewSalt gives random text that is no dice key.
func (w Whole) NewSalt() string { return w.session.newKeys().Open.Fingerprint() }

// Rehearse runs work in a session of its own, and then takes back whatever it changed.
func (w Whole) Rehearse(work func(*Session) error) error { return w.session.rehearse(work) }

// Characters reads every character, secrets included.
func (w Whole) Characters() ([]*Sheet[character.Character], error) {
	return characters().every(w.session)
}

// SaveCharacter stores a character that a rule has changed, with its XP ledger.
func (w Whole) SaveCharacter(u *character.Update) error { return saveCharacter(w.session, u) }

// RefitForces gives stand-ins their designs, and returns an event for each force that changed, secret ones too.
func (w Whole) RefitForces() ([]rules.Event, error) { return refitEveryForce(w.session) }

// Load reads a sheet by its id, whoever may see it. It gives nil for one that is gone.
func (s Collection[T]) Load(w Whole, id rules.SheetID) (*Sheet[T], error) {
	return s.load(w.session, id)
}

// Every reads all the sheets, whoever may see them.
func (s Collection[T]) Every(w Whole) ([]*Sheet[T], error) { return s.every(w.session) }
