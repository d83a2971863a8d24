package commands

import (
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/store"
)

// lives holds each character's progress on Life Paths, under the character's own id.
func lives() shelf[lifepath.Life] {
	return shelf[lifepath.Life]{kind: "life", noun: "life", cover: func(lifepath.Life) cover {
		return cover{name: "Life Paths", audience: rules.Gamemasters()}
	}}
}

// lifeWalk is a character being moved along Life Paths.
type lifeWalk struct {
	lifepath.Walk
	edit *characterEdit
}

func lifeWalkOf(o *order, e *characterEdit) (*lifeWalk, error) {
	paths, err := lifePaths(o)
	if err != nil {
		return nil, err
	}
	life, err := lives().get(o, e.id)
	if life == nil {
		life = &sheet[lifepath.Life]{}
	}
	return &lifeWalk{edit: e, Walk: lifepath.Walk{Life: &life.value, Sheet: e.Update, Paths: paths, Gamemaster: o.viewer.Gamemaster}}, err
}

// openLifeWalk opens a character's life without asking whose it is.
func openLifeWalk(o *order, s *characterSheet) (*lifeWalk, error) {
	e, err := editCharacter(o, s)
	if err != nil {
		return nil, err
	}
	return lifeWalkOf(o, e)
}

// anyLifeWalk opens the life of any character that the user may look at.
func anyLifeWalk(o *order, who option[string]) (*characterSheet, *lifeWalk, error) {
	s, err := anyCharacter(o, who)
	if err != nil {
		return nil, nil, err
	}
	w, err := openLifeWalk(o, s)
	return s, w, err
}

// ownLifeWalk opens a character's life for its player or a gamemaster.
func ownLifeWalk(o *order, who option[string], waive bool) (*lifeWalk, error) {
	if waive && !o.viewer.Gamemaster {
		return nil, rules.Refuse("Only a gamemaster can waive a path's entry rules.")
	}
	e, err := ownCharacter(o, who)
	if err != nil {
		return nil, err
	}
	w, err := lifeWalkOf(o, e)
	if err != nil {
		return nil, err
	}
	// Not the order's dice, so that undoing a path and taking it again is no reroll.
	w.Waive, w.Dice = waive, o.diceFor("character %d", e.id)
	return w, nil
}

func (w *lifeWalk) saveLife(o *order) error {
	return lives().put(o, &sheet[lifepath.Life]{id: w.edit.id, value: *w.Life})
}

func (w *lifeWalk) save(o *order) error {
	if err := w.saveLife(o); err != nil {
		return err
	}
	return w.edit.save(o)
}

func (w *lifeWalk) button(label, command string) Button {
	return button(rules.Excerpt(label, 80), command).with("character", w.Sheet.Name)
}

// record saves the walk and journals it, sending its secrets to the inboxes. An order whose every scene is secret is itself secret.
func (w *lifeWalk) record(o *order, summary string, public bool) (err error) {
	if i := slices.IndexFunc(w.Scenes, func(s lifepath.Scene) bool { return !s.Audience.Secret() }); i >= 0 {
		summary = w.Scenes[i].Heading
	} else if len(w.Scenes) > 0 {
		summary, o.audience = w.Scenes[0].Heading, w.Scenes[0].Audience
	}
	for _, note := range w.notes(o) {
		switch {
		case !note.Audience.Secret():
			o.note(note)
		case public && !o.audience.Secret():
			// The reply leaves it out, so the asker needs the letter too.
			err = o.tellAllBut("", store.Letter{Event: note.Event()})
		default:
			err = o.tell(note.Event())
		}
		if err != nil {
			return err
		}
	}
	if err := w.save(o); err != nil {
		return err
	}
	if w.Waive {
		summary += ", with the entry rules waived"
	}
	return o.log("%s, %s", w.Sheet.Name, summary)
}

// announce records the walk and tells it to all who may hear.
func (w *lifeWalk) announce(o *order) (Reply, error) {
	if err := w.record(o, "", true); err != nil {
		return Reply{}, err
	}
	viewer := o.everyone()
	if o.audience.Secret() {
		viewer = o.campaign.Viewer(w.Sheet.Player)
	}
	reply := Reply{Title: w.Sheet.Name, Lines: w.told(viewer), Footer: houseFooter(o, w.Sheet.House...)}
	if slices.ContainsFunc(w.Life.Waiting, func(q lifepath.Question) bool { return viewer.Sees(w.Sheet.Audience(q.From.Secrecy)) }) {
		reply.add(plain("A choice waits in ").code("/lifepath next").plain("."))
	}
	return reply, nil
}

// eachLife visits the living characters whose life is wanted.
func eachLife(o *order, wanted func(*lifepath.Life) bool, visit func(*characterSheet, *lifepath.Life) error) error {
	all, err := lives().every(o)
	if err != nil {
		return err
	}
	for _, life := range all {
		if !wanted(&life.value) {
			continue
		}
		s, err := characters().get(o, life.id)
		if err == nil && s != nil {
			err = visit(s, &life.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func lifePathMonth(o *order, d *digest) error {
	paths := sync.OnceValues(func() (lifepath.Catalogue, error) { return lifePaths(o) })
	return eachLife(o, func(l *lifepath.Life) bool { return l.OnCalendar() != nil }, func(s *characterSheet, life *lifepath.Life) error {
		e, err := editCharacter(o, s)
		if err != nil {
			return err
		}
		w := &lifeWalk{edit: e, Walk: lifepath.Walk{Life: life, Sheet: e.Update, Dice: o.monthDice().For("character %d", s.id), Preview: d.preview}}
		if w.Paths, err = paths(); err != nil {
			return err
		}
		waiting := len(life.Waiting)
		w.Month()
		for _, note := range w.notes(o) {
			d.report(e.Name, note)
		}
		d.house = append(d.house, e.House...)
		if slices.ContainsFunc(life.Waiting[waiting:], func(q lifepath.Question) bool { return !e.Audience(q.From.Secrecy).Secret() }) {
			d.await(e.Player, e.Name+" has a Life Path choice.")
		}
		return w.save(o)
	})
}

func lifePathOwed(o *order, owed *dues) error {
	return eachLife(o, func(l *lifepath.Life) bool { return l.Creation != nil || len(l.Waiting) > 0 }, func(s *characterSheet, life *lifepath.Life) error {
		if s.value.Player != o.user.ID || s.value.Retired {
			return nil
		}
		w, err := openLifeWalk(o, s)
		if err != nil {
			return err
		}
		prompt, err := w.Prompt()
		if life.Creation != nil {
			owed.owe(plain("%s is still being created. %s", s.value.Name, prompt.Ask), w.button("Continue "+s.value.Name, "lifepath next"))
		} else {
			owed.owe(plain("%s, %s. %s", s.value.Name, prompt.Heading, prompt.Ask), w.button("Choose for "+s.value.Name, "lifepath next"))
		}
		return err
	})
}

// refuseIfWalked keeps a path from being deleted under a character.
func refuseIfWalked(o *order, path string) error {
	onIt := func(l *lifepath.Life) bool { return l.Current() != nil && names.Same(l.Current().Path, path) }
	return eachLife(o, onIt, func(s *characterSheet, _ *lifepath.Life) error {
		return rules.Refuse("%s is on %s. Wait for it to end, or end it with /lifepath leave.", s.value.Name, path)
	})
}
