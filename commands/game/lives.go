package game

import (
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
)

// lives holds each character's progress on Life Paths, under the character's own id.
func lives() Collection[lifepath.Life] {
	return Collection[lifepath.Life]{Kind: "life", Noun: "life", Describe: func(lifepath.Life) Title {
		return Title{Name: "Life Paths", Audience: rules.Gamemasters()}
	}}
}

// OwnPaths are the Life Paths that a campaign has imported.
func OwnPaths() Collection[lifepath.Path] {
	return Collection[lifepath.Path]{
		Kind: "life-path", Noun: "imported Life Path", Limit: lifepath.MaxOwnPaths,
		Describe: func(p lifepath.Path) Title { return Title{Name: p.Name} },
	}
}

// LifePaths gives the built-in paths with the campaign's own laid over them.
func LifePaths(session *Session) (lifepath.Catalogue, error) {
	sheets, err := OwnPaths().every(session)
	own := make([]lifepath.Path, len(sheets))
	for i, s := range sheets {
		own[i] = s.Value
	}
	return lifepath.BuiltIn().With(own), err
}

// loadLife gives a character's whole life, which is empty until a first step has been taken.
func loadLife(session *Session, id rules.SheetID) (*lifepath.Life, error) {
	stored, err := lives().load(session, id)
	if stored == nil {
		return &lifepath.Life{}, err
	}
	return &stored.Value, err
}

// ViewLife gives a character's life as the asker may see it.
func ViewLife(session *Session, of *CharacterSheet) (*lifepath.Life, error) {
	life, err := loadLife(session, of.ID)
	return life.SeenBy(session.viewer, &of.Value), err
}

func walkOf(session *Session, u *character.Update) (*lifepath.Walk, error) {
	paths, err := LifePaths(session)
	if err != nil {
		return nil, err
	}
	life, err := loadLife(session, u.ID)
	return &lifepath.Walk{Life: life, Sheet: u, Paths: paths, Gamemaster: session.viewer.Gamemaster}, err
}

func saveLife(session *Session, w *lifepath.Walk) error {
	return lives().Put(session, &Sheet[lifepath.Life]{ID: w.Sheet.ID, Value: *w.Life})
}

func saveWalk(session *Session, w *lifepath.Walk) error {
	if err := saveLife(session, w); err != nil {
		return err
	}
	return saveCharacter(session, w.Sheet)
}

// EachLife visits the characters whose life is wanted. The life of one who has been deleted is passed over.
func (w Whole) EachLife(wanted func(*lifepath.Life) bool, visit func(*CharacterSheet, *lifepath.Life) error) error {
	session := w.session
	all, err := lives().every(session)
	if err != nil {
		return err
	}
	for _, life := range all {
		if !wanted(&life.Value) {
			continue
		}
		whole, err := characters().load(session, life.ID)
		if whole != nil {
			err = visit(whole, &life.Value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// RefuseIfWalked keeps a path from being deleted under a character.
func RefuseIfWalked(session *Session, path string) error {
	onIt := func(l *lifepath.Life) bool { return l.Current() != nil && names.Same(l.Current().Path, path) }
	return Whole{session}.EachLife(onIt, func(s *CharacterSheet, _ *lifepath.Life) error {
		return rules.Refuse("%s is on %s. Wait for it to end, or end it with /lifepath leave.", s.Value.Name, path)
	})
}
