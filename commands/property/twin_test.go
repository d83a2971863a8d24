package property_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// secret is the one thing in which a campaign and its twin differ.
type secret struct {
	kind *secretKind
	// otherwise is the line that the twin gets.
	otherwise string
	// unit is the one that it concerns, if any.
	unit turn.Tag
}

// nothing is a line that changes nothing, and keeps the twin's orders numbered alike, as their dice need.
const nothing = "/help"

// twin is a campaign that has had the same steps as the trial's own, but for a secret.
type twin struct {
	*table
	secret
	// battle was on where the secret was made, and was then in that window. Both are 0 if there was none.
	battle rules.SheetID
	window int
}

func (tr *trial) dropTwin() {
	if tr.twin != nil {
		tr.twin.close()
		tr.twin = nil
	}
}

// fork makes a twin, and brings it to just before the script's last step.
func (tr *trial) fork(s step, before *state) {
	tr.dropTwin()
	tr.twin = &twin{table: newTable(tr.site, tr.seed), secret: *s.secret}
	for id, sheet := range before.battles {
		if tr.venues[id] == s.where {
			tr.twin.battle, tr.twin.window = id, sheet.Battle.Desk.Windows
		}
	}
	for _, earlier := range tr.script[:len(tr.script)-1] {
		if !earlier.isTyping() {
			tr.twin.play(earlier.line())
		}
	}
}

// compareWithTwin plays a step in the twin, and holds that whoever may not know the secret cannot tell the two apart.
func (tr *trial) compareWithTwin(s step, here answer, c change) error {
	line := s.line()
	if s.secret != nil && !here.refused() && !tr.deleted {
		tr.fork(s, c.before)
		line = s.saying(s.secret.otherwise)
	}
	tw := tr.twin
	if tw == nil {
		return nil
	}
	tw.learnBattle(c)
	there := tw.play(line)
	if err := tw.internalFault(); err != nil {
		return err
	}
	knows := s.secret != nil || tr.mayKnow(s.who, c.before) || tr.mayKnow(s.who, c.after) || c.tells("battle.peeked")
	// One who knows can do what works in only one of the two. They then differ in more than the secret.
	if tw.isOut(c) || knows && (here.refused() != there.refused() || checksWithSecret(s, here, there)) {
		tr.dropTwin()
		return nil
	}
	if knows {
		here, there = here.public(), there.public()
	} else {
		tr.count.notePrying(s, here, c.before.fight(tw.battle))
	}
	tr.count[compared(tw.kind)]++
	if reflect.DeepEqual(here, there) {
		return nil
	}
	defer tr.dropTwin()
	if s.secret != nil && tw.kind.mayBeOpen || tw.hasPartedWays(c) {
		return nil
	}
	return fmt.Errorf("%s shows in what %s's last line brings, here (<) and in the twin (>):\n%s",
		tw.kind.name, s.who, firstDifference(here.String(), there.String()))
}

// learnBattle ties a secret that awaits its battle to the first that begins.
func (tw *twin) learnBattle(c change) {
	if !tw.kind.awaitsBattle || tw.battle != 0 {
		return
	}
	for id := range c.after.battles {
		if c.before.fight(id) == nil {
			tw.battle = id
		}
	}
}

// checksWithSecret is true of a check that is answered in private in only one of the two, as it is where a secret trait shapes it.
func checksWithSecret(s step, here, there answer) bool {
	inPrivate := func(a answer) bool { return slices.ContainsFunc(a, func(m message) bool { return m.Private }) }
	return s.command != nil && strings.HasPrefix(s.command.Path, "check ") && inPrivate(here) != inPrivate(there)
}

// isOut also counts a gamemaster's ruling that ran into a secret, if the channel is told that it did.
// So does their revealing a key, which publishes the chain over every roll that a secret has caused.
func (tw *twin) isOut(c change) bool {
	return tw.kind.isOut(tw, c) || c.tells("battle.glimpsed", "dice.key-revealed")
}

// hasPartedWays reports whether the last step had a proper reason to go differently in the twin.
func (tw *twin) hasPartedWays(here change) bool {
	export, err := tw.clerk.export(mainChannel)
	tw.site.must(err)
	after, err := readState(export, &state{})
	tw.site.must(err)
	there := changeBetween(here.before, after)
	switch before := here.before.fight(tw.battle); {
	case tw.isOut(there):
		return true // it was revealed only there, as when a unit meets a mine
	case before == nil:
		return false
	case there.tells("battle.joined"):
		// A side with no player lets anyone in unless it has a secret, and so shows that it has one.
		return tw.otherwise == nothing && len(before.Defender.Commanders) == 0
	}
	// The side acted on its own secret, as when the bot deploys a unit beside a hidden friend.
	return here.tells("battle.window-closed") &&
		!maps.Equal(here.after.fight(tw.battle).defendersInView(), after.fight(tw.battle).defendersInView())
}

// defendersInView gives the hex and facing of each of the defender's units that is on the map for all to see.
func (f *fight) defendersInView() map[turn.Tag]string {
	if f == nil || f.Rules.Name != "battletech" {
		return nil
	}
	var game struct {
		Pieces []struct {
			Tag        turn.Tag
			At, Facing string
		}
	}
	_ = json.Unmarshal(f.Rules.State, &game) // what cannot be read excuses nothing
	places := map[turn.Tag]string{}
	for _, piece := range game.Pieces {
		if slices.ContainsFunc(f.Units, func(u fighter) bool { return u.Tag == piece.Tag && u.Side == regiment.Defender && u.Hidden == "" }) {
			places[piece.Tag] = piece.At + " " + piece.Facing
		}
	}
	return places
}

func (tr *trial) mayKnow(who rules.UserID, s *state) bool {
	viewer := s.campaign.Viewer(who)
	viewer.Sides = slices.DeleteFunc(viewer.Sides, func(side rules.SideID) bool { return tr.doorman.forged[pass{who, side}] })
	return tr.twin.kind.isFor(tr.twin, viewer, s)
}
