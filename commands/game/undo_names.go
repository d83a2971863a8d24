package game

import (
	"errors"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/store"
)

// checkNames refuses an undo that has brought back a name which is now another sheet's.
// Like Add, it looks only at what the asker may see, so a refusal tells of no secret.
func checkNames(session *Session) error {
	for _, before := range session.stored.Earlier() {
		if session.host.Exporters[before.Kind].limit == 0 { // nobody adds these by name
			continue
		}
		restored, err := session.stored.Sheet(before.Kind, before.ID)
		if err != nil {
			return err
		}
		if restored.JSON == "" || names.Same(restored.Name, before.Name) || !session.viewer.Sees(restored.Audience) {
			continue
		}
		if err := checkName(session, restored); err != nil {
			return err
		}
	}
	return nil
}

func checkName(session *Session, restored store.Sheet) error {
	titles, err := session.stored.Titles(restored.Kind)
	for _, title := range titles {
		if title.ID == restored.ID || !names.Same(title.Name, restored.Name) || !session.viewer.Sees(title.Audience) {
			continue
		}
		other, err := session.stored.Sheet(title.Kind, title.ID)
		if err != nil {
			return err
		}
		if err := session.host.Exporters[restored.Kind].clash(restored, other); err != nil {
			return err
		}
	}
	return err
}

// storedClash is a collection's Clash for sheets as they are stored.
func (s Collection[T]) storedClash(restored, other store.Sheet) error {
	if s.Clash == nil {
		return rules.Refuse("Another %s is now called %s. Rename or remove that one first.", s.Noun, other.Name)
	}
	first, firstErr := s.Decode(restored)
	second, secondErr := s.Decode(other)
	if err := errors.Join(firstErr, secondErr); err != nil {
		return err
	}
	return s.Clash(first.Value, second.Value)
}
