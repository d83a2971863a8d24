package property_test

import (
	"encoding/json"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// secretKind says who may know a kind of secret, and when it is properly revealed. testdata/secrets.txt has the lines
// that make one, under the kind's name. A battle's secrets are always the defender's.
type secretKind struct {
	name  string
	isFor func(*twin, rules.Viewer, *state) bool
	isOut func(*twin, change) bool
	// mayBeOpen is set where the line can turn out to be no secret: one whose own answer tells the channel is passed over.
	mayBeOpen bool
	// awaitsBattle is set for a secret that is made before its battle begins.
	awaitsBattle bool
}

func secretKinds() []*secretKind {
	return []*secretKind{
		{name: "a hidden unit's place", isFor: defenders, isOut: unitIsFound},
		{name: "a minefield", isFor: defenders, isOut: markIsFound},
		{name: "a sealed order", isFor: defenders, isOut: windowCloses},
		{name: "an order given by tapping", isFor: defenders, isOut: windowCloses},
		{name: "where the bot hides", isFor: keepersOfBot, isOut: botIsFound},
		{name: "the bot's minefield", isFor: keepersOfBot, isOut: markIsFound},
		{name: "a mission's reinforcements", isFor: keepersOfMission, isOut: reinforcementsCome},
		{name: "a mission's ambush", isFor: keepersOfMission, isOut: ambushIsSprung, awaitsBattle: true},
		{name: "a choice in set-up", isFor: defenders, isOut: battleGoesOn},
		{name: "any private order in a battle", isFor: defenders, isOut: battleGoesOn, mayBeOpen: true},
		{name: "a secret force's unit", isFor: keepersOfGhosts, isOut: ghostIsSeen},
		{name: "a contract's enemy", isFor: gamemasters, isOut: enemyIsMet},
		{name: "a Centurion marker", isFor: keepersOfMarkers, isOut: markerIsSeen},
		{name: "where a marker stands on the table", isFor: defenders, isOut: markerIsFound},
		{name: "a secret award", isFor: toldOfAward, isOut: awardIsRevealed},
		{name: "a secret trait", isFor: keepersOfWolf, isOut: traitIsShown},
		{name: "a secret roll", isFor: bobAndGamemasters, isOut: never},
		{name: "what is done in a private thread", isFor: bobAndGamemasters, isOut: never},
		{name: "a player's note", isFor: bobAndGamemasters, isOut: noteIsShared},
		{name: "a gamemaster's note", isFor: gamemasters, isOut: noteIsShared},
		{name: "a blind roll", isFor: gamemasters, isOut: never},
	}
}

func gamemasters(_ *twin, v rules.Viewer, _ *state) bool { return v.Gamemaster }

func bobAndGamemasters(_ *twin, v rules.Viewer, _ *state) bool { return v.Gamemaster || v.User == bob }

// toldOfAward has both of those who may be told, since which of them was is a part of the secret.
func toldOfAward(_ *twin, v rules.Viewer, _ *state) bool {
	return v.Gamemaster || v.User == bob || v.User == deputy
}

func keepersOfWolf(tw *twin, v rules.Viewer, s *state) bool {
	for _, sheet := range s.characters {
		if sheet.Player == v.User && len(sheet.Traits) > 0 {
			return true
		}
	}
	return bobAndGamemasters(tw, v, s)
}

func defenders(tw *twin, v rules.Viewer, s *state) bool {
	f := s.fight(tw.battle)
	return f != nil && v.Sees(rules.Side(f.sideID(regiment.Defender)))
}

// keepersOfBot leaves out whoever has joined the attack, gamemaster or not, whatever the campaign's own list says.
// That lasts until a gamemaster takes the side over, which the channel is told.
func keepersOfBot(tw *twin, v rules.Viewer, s *state) bool {
	f := s.fight(tw.battle)
	return defenders(tw, v, s) && (f.Defender.Control == battle.ByGamemaster || !slices.Contains(f.Attacker.Commanders, v.User))
}

// keepersOfMission are the gamemasters, and whoever shares the secrets of a defender.
func keepersOfMission(_ *twin, v rules.Viewer, s *state) bool {
	for _, sheet := range s.battles {
		if v.Sees(rules.Side(sheet.Battle.sideID(regiment.Defender))) {
			return true
		}
	}
	return v.Gamemaster
}

func reinforcementsCome(_ *twin, c change) bool {
	return c.tells("battle.reserve-entered", "battle.ended")
}

func ambushIsSprung(tw *twin, c change) bool {
	return c.tells("battle.revealed", "battle.mark-disclosed", "battle.ended") || tw.battle != 0 && markIsFound(tw, c)
}

// keepersOfGhosts are the gamemasters, and those who share a side with a secret force or commanded it at a battle's end.
func keepersOfGhosts(_ *twin, v rules.Viewer, s *state) bool {
	for _, sheet := range s.battles {
		for _, role := range battle.Roles() {
			if slices.ContainsFunc(sheet.Battle.side(role).Forces, isGhosts) && v.Sees(rules.Side(sheet.Battle.sideID(role))) {
				return true
			}
		}
	}
	for _, sheet := range s.ended {
		for _, role := range battle.Roles() {
			if side := sheet.Battle.side(role); slices.ContainsFunc(side.Forces, isGhosts) && slices.Contains(side.Commanders, v.User) {
				return true
			}
		}
	}
	return v.Gamemaster
}

func awardIsRevealed(_ *twin, c change) bool { return c.tells("event.award-revealed") }

func noteIsShared(_ *twin, c change) bool { return c.tells("roleplay.note-shared") }

func never(*twin, change) bool { return false }

// traitIsShown counts the hiding of a trait that was open too, since anyone can see that it has gone.
func traitIsShown(_ *twin, c change) bool {
	changedInPublic := func(e entry) bool { return e.Headline.Kind == "character.trait-changed" && !e.Audience.Secret() }
	return slices.ContainsFunc(c.entries, changedInPublic) || openTraits(c.after) < openTraits(c.before)
}

func openTraits(s *state) (count int) {
	for _, sheet := range s.characters {
		for _, trait := range sheet.Traits {
			if trait.Secrecy == character.Open {
				count++
			}
		}
	}
	return count
}

// A battle that has ended opens its log, and with it all its secrets but a secret force's.
func windowCloses(tw *twin, c change) bool {
	f := c.after.fight(tw.battle)
	return f == nil || f.Desk.Windows != tw.window || c.tells("battle.window-closed")
}

// battleGoesOn is for an order of which the test knows no more than that it was private.
func battleGoesOn(tw *twin, c change) bool {
	return windowCloses(tw, c) || c.tells("battle.revealed", "battle.mark-disclosed", "battle.secret-disclosed")
}

func unitIsFound(tw *twin, c change) bool { return !c.after.fight(tw.battle).hides(tw.unit) }

// markerIsFound asks after B1. A shot or a paint counts too, since a marker that makes one is shown where it stands.
func markerIsFound(tw *twin, c change) bool {
	return !c.after.fight(tw.battle).hides("B1") || c.tells("centurion.shot-rolled", "centurion.paint-rolled")
}

// botIsFound asks after the bot's only unit.
func botIsFound(tw *twin, c change) bool { return !c.after.fight(tw.battle).hides("B1") }

func (f *fight) hides(tag turn.Tag) bool {
	if f != nil && f.Rules.Name == "centurion" && f.Turn == 0 {
		return true // there a unit hides by an order, which is sealed until set-up closes
	}
	return f != nil && slices.ContainsFunc(f.Units, func(u fighter) bool { return u.Tag == tag && u.Hidden != "" })
}

func markIsFound(tw *twin, c change) bool {
	f := c.after.fight(tw.battle)
	if f == nil {
		return true
	}
	var centurion struct{ Minefields []struct{ Known bool } }
	_ = json.Unmarshal(f.Rules.State, &centurion) // other rule sets have none
	return slices.ContainsFunc(f.Defender.Marks, func(m battle.Mark) bool { return m.Known }) ||
		slices.ContainsFunc(centurion.Minefields, func(m struct{ Known bool }) bool { return m.Known })
}

// isGhosts picks out the force whose units are the secret.
func isGhosts(f battle.Force) bool { return f.Secret || f.Name == "Ghosts" }

// enemyIsMet counts a gamemaster's fielding or unveiling of the enemy by hand, too.
func enemyIsMet(_ *twin, c change) bool {
	return c.tells("contract.scouted", "contract.sortied", "force.revealed", "battle.began")
}

func keepersOfMarkers(tw *twin, v rules.Viewer, s *state) bool {
	return v.User == bob || keepersOfGhosts(tw, v, s)
}

// markerIsSeen counts a shot too, since a marker that fires shows its weapon.
func markerIsSeen(tw *twin, c change) bool {
	return ghostIsSeen(tw, c) || c.tells("centurion.shot-rolled")
}

// ghostTag is that of the unit in which two secret forces differ.
const ghostTag turn.Tag = "A2"

func ghostIsSeen(_ *twin, c change) bool {
	for _, sheet := range c.after.battles {
		f := &sheet.Battle
		inView := func(u fighter) bool {
			return isGhosts(f.side(u.Side).Forces[u.Force]) && u.HomeTag == ghostTag && u.Hidden == "" && u.State != battle.Reserve
		}
		if (f.Turn > 0 || c.tells("battle.revealed")) && slices.ContainsFunc(f.Units, inView) {
			return true
		}
	}
	return c.tells("force.revealed", "aftermath.salvaged", "contract.scouted", "contract.sortied")
}

// drawSecret now and then makes a secret, unless one is being kept.
func (d *drawer) drawSecret() {
	const mostTwins = 2
	if d.trial.twin != nil || d.twins >= mostTwins {
		return
	}
	d.chooseScene()
	if d.fight != nil && !d.takeSide(regiment.Defender) {
		return
	}
	for _, section := range d.book.secrets {
		if d.fits(section) && d.rng.IntN(100) < section.weight {
			d.makeSecret(section)
			return
		}
	}
}

// makeSecret plays one of a section's routines, in which one line is marked as the secret.
func (d *drawer) makeSecret(section section) {
	kind := d.book.kind(section.name)
	routine := pick(d, section.routines)
	if routine[0] == "!click My turn" && d.who == gamemaster && len(d.fight.Attacker.Commanders) == 0 {
		return // the panel may open on the attacker, whom the gamemaster also runs, and the secret must be the defender's
	}
	for _, line := range routine {
		line, differs := strings.CutPrefix(line, "differs ")
		line, lacking := strings.CutPrefix(line, "only-here ")
		s := d.follow(line)
		if lacking {
			s.secret = &secret{kind: kind, otherwise: nothing}
		}
		for tries := 0; differs && s.secret == nil && tries < 5; tries++ {
			if other := d.follow(line); other.text != s.text {
				s.secret = &secret{kind: kind, otherwise: other.text, unit: d.mine}
			}
		}
		if d.play(s).refused() {
			break
		}
	}
	if d.trial.twin != nil {
		d.twins++
		d.lookRound()
	}
}

// lookRound has one who may not know the secret take the widest views that there are.
func (d *drawer) lookRound() {
	if d.becomePryer() {
		for _, line := range pick(d, d.book.lookRound.routines) {
			d.play(d.follow(line))
		}
	}
}

// pry has one who may not know the secret try something.
func (d *drawer) pry() {
	d.chooseScene()
	if !d.becomePryer() {
		return
	}
	switch n := d.rng.IntN(10); {
	case n < 4:
		d.playRoutine(pick(d, d.book.prying.routines))
	case n < 5:
		d.tap()
	case n < 8:
		d.playCommand(d.anyCommand(true))
	}
}

// becomePryer reports whether a secret is being kept, and if so takes the part of someone from whom it is kept.
func (d *drawer) becomePryer() bool {
	if d.trial.twin == nil {
		return false
	}
	pryers := slices.DeleteFunc(append(people(), ann, gamemaster), func(who rules.UserID) bool { return d.trial.mayKnow(who, d.trial.state) })
	if len(pryers) == 0 {
		return false
	}
	d.become(pick(d, pryers))
	return true
}
