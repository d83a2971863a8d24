package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/store"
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

// ownWalk loads a character and their life whole, for the player or a gamemaster to change.
func ownWalk(session *Session, id rules.SheetID, waive bool) (*lifepath.Walk, error) {
	if waive && !session.viewer.Gamemaster {
		return nil, rules.Refuse("Only a gamemaster can waive a path's entry rules.")
	}
	u, err := editOwnCharacter(session, id)
	if err != nil {
		return nil, err
	}
	w, err := walkOf(session, u)
	if err != nil {
		return nil, err
	}
	w.Waive = waive
	// Not the order's dice, so that undoing a path and taking it again is no reroll.
	w.Dice = session.DiceFor("character %d", id)
	return w, nil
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

// LifePrompt gives what the player is asked next and the house figures behind it, or a refusal that says why nothing is.
func LifePrompt(session *Session, id rules.SheetID, waive bool) (lifepath.Prompt, []house.Figure, error) {
	w, err := ownWalk(session, id, waive)
	if err != nil {
		return lifepath.Prompt{}, nil, err
	}
	prompt, err := w.Prompt()
	return prompt, w.Sheet.House, err
}

// BeginPath puts a path on the calendar, and returns the chapter that it opens.
func BeginPath(session *Session, id rules.SheetID, path lifepath.Path, waive bool) (lifepath.Begun, lifepath.Chapter, error) {
	w, err := ownWalk(session, id, waive)
	if err == nil {
		err = w.Begin(path)
	}
	if err == nil {
		err = saveWalk(session, w)
	}
	if err != nil {
		return lifepath.Begun{}, lifepath.Chapter{}, err
	}
	chapter := *w.Life.Current()
	begun := lifepath.Begun{Character: w.Sheet.Ref(), Path: path.Name, Months: chapter.Months}
	if waive {
		session.Detail(rules.Event{Fact: lifepath.RulesWaived{}})
	}
	return begun, chapter, session.Record(begun)
}

// LifeStep is what came of an order on the Life Paths.
type LifeStep struct {
	// Scenes are as those who get the reply may see them.
	Scenes lifepath.Scenes
	// ChoiceWaits is set if they may know of a question that waits.
	ChoiceWaits bool
	House       []house.Figure
}

func lifeStepFor(viewer rules.Viewer, w *lifepath.Walk) LifeStep {
	seen := func(q lifepath.Question) bool { return viewer.Sees(w.Sheet.Audience(q.From.Secrecy)) }
	return LifeStep{Scenes: w.Scenes.SeenBy(viewer), ChoiceWaits: slices.ContainsFunc(w.Life.Waiting, seen), House: w.Sheet.House}
}

// LeavePath ends the path on the calendar early.
func LeavePath(session *Session, id rules.SheetID) (LifeStep, error) {
	return announceWalk(session, id, (*lifepath.Walk).Leave)
}

// AmendLife applies one effect at a gamemaster's word.
func AmendLife(session *Session, id rules.SheetID, effect, reason string, secrecy character.Secrecy) (LifeStep, error) {
	return announceWalk(session, id, func(w *lifepath.Walk) error { return w.Amend(effect, reason, secrecy) })
}

// announceWalk takes a step that is told to the channel, unless all of it is secret.
func announceWalk(session *Session, id rules.SheetID, step func(*lifepath.Walk) error) (LifeStep, error) {
	w, err := ownWalk(session, id, false)
	if err == nil {
		err = step(w)
	}
	if err != nil {
		return LifeStep{}, err
	}
	if w.Scenes.Lead().Audience.Secret() {
		return lifeStepFor(session.Campaign.Viewer(w.Sheet.Player), w), recordWalk(session, w, lifepath.Walked{}, session.User.ID)
	}
	// The reply leaves the secrets out, so the asker needs the letters too.
	return lifeStepFor(session.Everyone(), w), recordWalk(session, w, lifepath.Walked{}, "")
}

// LifeAnswer is what came of an answer to a prompt. The reply is private, so the group is told its news apart.
type LifeAnswer struct {
	LifeStep
	// AsksMore is set if there is another prompt.
	AsksMore bool
	// News is what everyone may hear of an answer given in play.
	News lifepath.Scenes
	// Finished and Lived are everyone's view of a character whose creation has just ended, and otherwise nil.
	Finished *character.Character
	Lived    *lifepath.Life
}

// AnswerLife answers the prompt of a step, or with 0 whichever prompt is due.
func AnswerLife(session *Session, id rules.SheetID, step int, typed string, waive bool) (LifeAnswer, error) {
	w, err := ownWalk(session, id, waive)
	if err != nil {
		return LifeAnswer{}, err
	}
	wasCreating := w.Life.Creation != nil
	if err := w.Answer(step, typed); err != nil {
		return LifeAnswer{}, err
	}
	answer := LifeAnswer{LifeStep: lifeStepFor(session.Campaign.Viewer(w.Sheet.Player), w), AsksMore: w.Life.Asks()}
	switch {
	case w.Life.Creation != nil:
	case wasCreating:
		answer.Finished = w.Sheet.SeenBy(session.Everyone())
		answer.Lived = w.Life.SeenBy(session.Everyone(), w.Sheet.Character)
	case slices.ContainsFunc(w.Scenes, func(s lifepath.Scene) bool { return !s.Routine }):
		answer.News = w.Scenes.SeenBy(session.Everyone())
	}
	headline := lifepath.Walked{Finished: answer.Finished != nil}
	if len(w.Scenes) == 0 {
		headline.Answer = typed // with a scene, it may be the answer to a secret question
	}
	return answer, recordWalk(session, w, headline, session.User.ID)
}

// recordWalk saves a walk and journals it. Its secrets go to the inboxes of all but the user who has read them already.
// An order whose every scene is secret is itself secret.
func recordWalk(session *Session, w *lifepath.Walk, headline lifepath.Walked, knows rules.UserID) error {
	lead := w.Scenes.Lead()
	session.KeepTo(lead.Audience)
	for _, event := range w.Scenes.Events(w.Sheet.Player) {
		if !event.Audience.Secret() {
			session.Detail(event)
		} else if err := session.tellAllBut(knows, store.Letter{Event: event}); err != nil {
			return err
		}
	}
	if err := saveWalk(session, w); err != nil {
		return err
	}
	headline.Character = w.Sheet.Ref()
	headline.Heading = lead.Heading
	headline.Waived = w.Waive
	return session.Record(headline)
}

// eachLife visits the characters whose life is wanted. The life of one who has been deleted is passed over.
func eachLife(session *Session, wanted func(*lifepath.Life) bool, visit func(*CharacterSheet, *lifepath.Life) error) error {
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
	return eachLife(session, onIt, func(s *CharacterSheet, _ *lifepath.Life) error {
		return rules.Refuse("%s is on %s. Wait for it to end, or end it with /lifepath leave.", s.Value.Name, path)
	})
}
