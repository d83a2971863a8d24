package personnel

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/lifepath"
	"adjutant/store"
)

// ownWalk loads a character and their life whole, for the player or a gamemaster to change.
func ownWalk(session *game.Session, id rules.SheetID, waive bool) (*lifepath.Walk, error) {
	if waive && !session.Viewer().Gamemaster {
		return nil, rules.Refuse("Only a gamemaster can waive a path's entry rules.")
	}
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return nil, err
	}
	w, err := unlock(session).WalkOf(u)
	if err != nil {
		return nil, err
	}
	w.Waive = waive
	// Not the order's dice, so that undoing a path and taking it again is no reroll.
	w.Dice = session.DiceFor("character %d", id)
	return w, nil
}

// LifePrompt gives what the player is asked next and the house figures behind it, or a refusal that says why nothing is.
func LifePrompt(session *game.Session, id rules.SheetID, waive bool) (lifepath.Prompt, []house.Figure, error) {
	w, err := ownWalk(session, id, waive)
	if err != nil {
		return lifepath.Prompt{}, nil, err
	}
	prompt, err := w.Prompt()
	return prompt, w.Sheet.House, err
}

// BeginPath puts a path on the calendar, and returns the chapter that it opens.
func BeginPath(session *game.Session, id rules.SheetID, path lifepath.Path, waive bool) (lifepath.Begun, lifepath.Chapter, error) {
	w, err := ownWalk(session, id, waive)
	if err == nil {
		err = w.Begin(path)
	}
	if err == nil {
		err = unlock(session).SaveWalk(w)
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
func LeavePath(session *game.Session, id rules.SheetID) (LifeStep, error) {
	return announceWalk(session, id, (*lifepath.Walk).Leave)
}

// AmendLife applies one effect at a gamemaster's word.
func AmendLife(session *game.Session, id rules.SheetID, effect, reason string, secrecy character.Secrecy) (LifeStep, error) {
	return announceWalk(session, id, func(w *lifepath.Walk) error { return w.Amend(effect, reason, secrecy) })
}

// announceWalk takes a step that is told to the channel, unless all of it is secret.
func announceWalk(session *game.Session, id rules.SheetID, step func(*lifepath.Walk) error) (LifeStep, error) {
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
func AnswerLife(session *game.Session, id rules.SheetID, step int, typed string, waive bool) (LifeAnswer, error) {
	return takeStep(session, id, waive, typed, func(w *lifepath.Walk) error { return w.Answer(step, typed) })
}

// EdgeOffer gives the event that the character can still repeat with Edge, or nil.
func EdgeOffer(session *game.Session, id rules.SheetID) (*lifepath.EdgeOffer, error) {
	w, err := ownWalk(session, id, false)
	if err != nil {
		return nil, err
	}
	if offer, refusal := w.EdgeOffer(); refusal == nil {
		return &offer, nil
	}
	return nil, nil
}

// RepeatEvent spends Edge on the event of a step, or with 0 on the latest.
func RepeatEvent(session *game.Session, id rules.SheetID, step int) (LifeAnswer, error) {
	return takeStep(session, id, false, "", func(w *lifepath.Walk) error { return w.RepeatEvent(step) })
}

// takeStep carries out a player's own step, for which they typed or pressed an answer.
func takeStep(session *game.Session, id rules.SheetID, waive bool, typed string, step func(*lifepath.Walk) error) (LifeAnswer, error) {
	w, err := ownWalk(session, id, waive)
	if err != nil {
		return LifeAnswer{}, err
	}
	wasCreating := w.Life.Creation != nil
	if err := step(w); err != nil {
		return LifeAnswer{}, err
	}
	if (wasCreating || w.Life.Creation != nil) && len(session.Rolls()) > 0 {
		if err := claimRoll(session, w.Sheet, game.ForLifePaths); err != nil {
			return LifeAnswer{}, err
		}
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
func recordWalk(session *game.Session, w *lifepath.Walk, headline lifepath.Walked, knows rules.UserID) error {
	lead := w.Scenes.Lead()
	session.KeepTo(lead.Audience)
	for _, event := range w.Scenes.Events(w.Sheet.Player) {
		if !event.Audience.Secret() {
			session.Detail(event)
		} else if err := unlock(session).TellAllBut(knows, store.Letter{Event: event}); err != nil {
			return err
		}
	}
	if err := unlock(session).SaveWalk(w); err != nil {
		return err
	}
	headline.Character = w.Sheet.Ref()
	headline.Heading = lead.Heading
	headline.Waived = w.Waive
	return session.Record(headline)
}
