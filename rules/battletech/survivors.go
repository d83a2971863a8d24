package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// This file joins the rules for crews, carried troops and swarms to the sequence of a turn.

// seeToSurvivors follows up what has just been told: pilots land, and troops get clear of their carriers or share their fate.
// It reports whether that has left more to tell.
func (s *play) seeToSurvivors() bool {
	s.settleCrews()
	s.settleTroops()
	s.fallen = nil
	return len(s.ref.Events) > 0
}

// endTurnForSurvivors is their part of the End Phase.
func (s *play) endTurnForSurvivors() {
	s.leaveTheStranded()
	s.leaveTheHelpless()
	s.tell()
	for _, p := range s.Pieces {
		p.Spent = false // getting off at the end of one turn costs nothing of the next
	}
	s.announceRetreats()
	s.gatherPilots()
	s.tell()
}

// nextFor gives the phase in which a unit will next act on a window's orders.
func (f *field) nextFor(p *piece, window battle.PhaseName) battle.PhaseName {
	switch {
	case window != battle.WholeTurn:
		return window
	case f.mayMove(p):
		return Movement
	}
	return Attacks
}

// crewKind is true of the orders that can be carried out with either a move or the attacks, whichever comes first.
func crewKind(kind turn.Kind) bool {
	return kind == Abandon{}.Kind() || kind == Surrender{}.Kind() || kind == Dump{}.Kind()
}

// carrierKind is true of the orders about troops that go with a unit's move.
func carrierKind(kind turn.Kind) bool {
	return kind == Load{}.Kind() || kind == Unload{}.Kind() || kind == ShakeOff{}.Kind()
}

// listSurvivalChoices lists those that belong to a phase, or to the whole turn. They are rare, and so come last.
func (f *field) listSurvivalChoices(list *choiceList, p *piece, phase battle.PhaseName) {
	next := f.nextFor(p, f.b.Step.Name)
	if list.done {
		return
	}
	if phase == battle.WholeTurn || phase == Attacks {
		f.listBrushes(list, p)
	}
	if phase != next && phase != battle.WholeTurn || moving(next) && !f.movesNow(p) {
		return
	}
	f.porter(p).listChoices(list, next)
	if next != battle.SetUp {
		f.crew(p).listChoices(list)
	}
}

// survivorMarks shows a unit's pilot on foot, its dumping, or where it is carried.
func (f *field) survivorMarks(p *piece) (marks []Mark) {
	if p.walking() {
		marks = append(marks, Mark{p.Afoot, p.Tag + " pilot"})
	}
	if p.onMap() && len(p.Dumping) > 0 {
		marks = append(marks, Mark{p.At, "dumping"})
	}
	if p.Aboard != "" && p.unit.Fighting() && f.piece(p.Aboard).onMap() {
		word := map[berth]string{riding: " rides", inBay: " inside", swarming: " swarms"}[p.Berth]
		marks = append(marks, Mark{f.whereabouts(p), p.Tag + word})
	}
	return marks
}
