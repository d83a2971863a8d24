package characters

import (
	"slices"
	"sync"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
	"adjutant/store"
)

// lifeWalk is a character being moved along Life Paths.
type lifeWalk struct {
	lifepath.Walk
	edit *cards.CharacterEdit
}

func lifeWalkOf(call *slash.Call, e *cards.CharacterEdit) (*lifeWalk, error) {
	paths, err := lifePaths(call)
	if err != nil {
		return nil, err
	}
	life, err := game.Lives().Get(call.Session, e.ID)
	if life == nil {
		life = &game.Sheet[lifepath.Life]{}
	}
	return &lifeWalk{edit: e, Walk: lifepath.Walk{Life: &life.Value, Sheet: e.Update, Paths: paths, Gamemaster: call.Viewer.Gamemaster}}, err
}

// openLifeWalk opens a character's life without asking whose it is.
func openLifeWalk(call *slash.Call, s *game.CharacterSheet) (*lifeWalk, error) {
	e, err := cards.EditCharacter(call, s)
	if err != nil {
		return nil, err
	}
	return lifeWalkOf(call, e)
}

// anyLifeWalk opens the life of any character that the user may look at.
func anyLifeWalk(call *slash.Call, who slash.Input[string]) (*game.CharacterSheet, *lifeWalk, error) {
	s, err := options.AnyCharacter(call, who)
	if err != nil {
		return nil, nil, err
	}
	w, err := openLifeWalk(call, s)
	return s, w, err
}

// ownLifeWalk opens a character's life for its player or a gamemaster.
func ownLifeWalk(call *slash.Call, who slash.Input[string], waive bool) (*lifeWalk, error) {
	if waive && !call.Viewer.Gamemaster {
		return nil, rules.Refuse("Only a gamemaster can waive a path's entry rules.")
	}
	e, err := options.OwnCharacter(call, who)
	if err != nil {
		return nil, err
	}
	w, err := lifeWalkOf(call, e)
	if err != nil {
		return nil, err
	}
	// Not the order's dice, so that undoing a path and taking it again is no reroll.
	w.Waive, w.Dice = waive, call.DiceFor("character %d", e.ID)
	return w, nil
}

func (w *lifeWalk) saveLife(call *slash.Call) error {
	return game.Lives().Put(call.Session, &game.Sheet[lifepath.Life]{ID: w.edit.ID, Value: *w.Life})
}

func (w *lifeWalk) save(call *slash.Call) error {
	if err := w.saveLife(call); err != nil {
		return err
	}
	return w.edit.Save(call)
}

func (w *lifeWalk) button(label, command string) slash.Button {
	return slash.NewButton(rules.Excerpt(label, 80), command).With("character", w.Sheet.Name)
}

// record saves the walk and journals it, sending its secrets to the inboxes. An order whose every scene is secret is itself secret.
func (w *lifeWalk) record(call *slash.Call, summary string, public bool) (err error) {
	if i := slices.IndexFunc(w.Scenes, func(s lifepath.Scene) bool { return !s.Audience.Secret() }); i >= 0 {
		summary = w.Scenes[i].Heading
	} else if len(w.Scenes) > 0 {
		summary, call.Audience = w.Scenes[0].Heading, w.Scenes[0].Audience
	}
	for _, note := range w.notes(call) {
		switch {
		case !note.Audience.Secret():
			call.Note(note)
		case public && !call.Audience.Secret():
			// The reply leaves it out, so the asker needs the letter too.
			err = call.TellAllBut("", store.Letter{Event: note.Event()})
		default:
			err = call.Tell(note.Event())
		}
		if err != nil {
			return err
		}
	}
	if err := w.save(call); err != nil {
		return err
	}
	if w.Waive {
		summary += ", with the entry rules waived"
	}
	return call.Log("%s, %s", w.Sheet.Name, summary)
}

// announce records the walk and tells it to all who may hear.
func (w *lifeWalk) announce(call *slash.Call) (slash.Reply, error) {
	if err := w.record(call, "", true); err != nil {
		return slash.Reply{}, err
	}
	viewer := call.Everyone()
	if call.Audience.Secret() {
		viewer = call.Campaign.Viewer(w.Sheet.Player)
	}
	reply := slash.Reply{Title: w.Sheet.Name, Lines: w.told(viewer), Footer: cards.HouseFooter(call, w.Sheet.House...)}
	if slices.ContainsFunc(w.Life.Waiting, func(q lifepath.Question) bool { return viewer.Sees(w.Sheet.Audience(q.From.Secrecy)) }) {
		reply.Add(words.Plain("A choice waits in ").Code("/lifepath next").Plain("."))
	}
	return reply, nil
}

// eachLife visits the living characters whose life is wanted.
func eachLife(call *slash.Call, wanted func(*lifepath.Life) bool, visit func(*game.CharacterSheet, *lifepath.Life) error) error {
	all, err := game.Lives().Every(call.Session)
	if err != nil {
		return err
	}
	for _, life := range all {
		if !wanted(&life.Value) {
			continue
		}
		s, err := game.Characters().Get(call.Session, life.ID)
		if err == nil && s != nil {
			err = visit(s, &life.Value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func LifePathMonth(call *slash.Call, d *game.Month) error {
	paths := sync.OnceValues(func() (lifepath.Catalogue, error) { return lifePaths(call) })
	return eachLife(call, func(l *lifepath.Life) bool { return l.OnCalendar() != nil }, func(s *game.CharacterSheet, life *lifepath.Life) error {
		e, err := cards.EditCharacter(call, s)
		if err != nil {
			return err
		}
		w := &lifeWalk{edit: e, Walk: lifepath.Walk{Life: life, Sheet: e.Update, Dice: call.MonthDice().For("character %d", s.ID), Preview: d.Preview}}
		if w.Paths, err = paths(); err != nil {
			return err
		}
		waiting := len(life.Waiting)
		w.Month()
		for _, note := range w.notes(call) {
			d.Report(e.Name, note)
		}
		d.House = append(d.House, e.House...)
		if slices.ContainsFunc(life.Waiting[waiting:], func(q lifepath.Question) bool { return !e.Audience(q.From.Secrecy).Secret() }) {
			d.Await(e.Player, e.Name+" has a Life Path choice.")
		}
		return w.save(call)
	})
}

func lifePathOwed(call *slash.Call, owed *slash.Dues) error {
	return eachLife(call, func(l *lifepath.Life) bool { return l.Creation != nil || len(l.Waiting) > 0 }, func(s *game.CharacterSheet, life *lifepath.Life) error {
		if s.Value.Player != call.User.ID || s.Value.Retired {
			return nil
		}
		w, err := openLifeWalk(call, s)
		if err != nil {
			return err
		}
		prompt, err := w.Prompt()
		if life.Creation != nil {
			owed.Owe(words.Plain("%s is still being created. %s", s.Value.Name, prompt.Ask), w.button("Continue "+s.Value.Name, "lifepath next"))
		} else {
			owed.Owe(words.Plain("%s, %s. %s", s.Value.Name, prompt.Heading, prompt.Ask), w.button("Choose for "+s.Value.Name, "lifepath next"))
		}
		return err
	})
}

// refuseIfWalked keeps a path from being deleted under a character.
func refuseIfWalked(call *slash.Call, path string) error {
	onIt := func(l *lifepath.Life) bool { return l.Current() != nil && names.Same(l.Current().Path, path) }
	return eachLife(call, onIt, func(s *game.CharacterSheet, _ *lifepath.Life) error {
		return rules.Refuse("%s is on %s. Wait for it to end, or end it with /lifepath leave.", s.Value.Name, path)
	})
}
