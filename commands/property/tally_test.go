package property_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
)

// counts says how often each thing happened. It shows that the sequences get somewhere, without which they would prove nothing.
type counts map[happening]int

type happening string

const (
	actions  happening = "actions"
	accepted happening = "actions accepted"
	// imported counts the clerk's use of the command, which needs an export and an empty channel, and so is never drawn with success.
	imported happening = "/campaign import"

	botWindows happening = "windows closed against the bot"
	wholeTurns happening = "whole turns closed in one window"
	// botPriedInto counts steps of a gamemaster who fights the bot, while the twins differ in a secret of the bot's.
	botPriedInto happening = "steps compared for a gamemaster who fights the bot"
)

// gestures are the console's words for a button, a menu and a form.
func gestures() []string { return []string{"!click", "!select", "!submit"} }

func acceptedGesture(word string) happening { return happening(word + " accepted") }

func comparedGesture(word string) happening { return happening(word + " compared") }

// gesture is empty for a step that is none.
func (s step) gesture() string {
	if word, _, _ := strings.Cut(s.text, " "); slices.Contains(gestures(), word) {
		return word
	}
	return ""
}

func acceptedCommand(c *slash.Command) happening { return happening("/" + c.Path) }

func compared(kind *secretKind) happening { return happening("steps compared for " + kind.name) }

// milestone is something that battles under every rule set must reach, with the facts that tell of it.
type milestone struct {
	name  string
	facts []rules.FactKind
}

func milestones() []milestone {
	return []milestone{
		{"moves", []rules.FactKind{"battletech.moved", "minis.moved", "d20.moved", "centurion.moved", "skirmish.moved", "battle.ordered"}},
		{"attacks", []rules.FactKind{
			"battletech.volley-taken", "minis.volley-fired", "minis.took-aim", "d20.attacked", "d20.attack-rolled", "centurion.shot-rolled",
			"skirmish.fired", "skirmish.fought",
			"battle.losses-reported",
		}},
		{"rollbacks", []rules.FactKind{"battle.rolled-back"}},
		{"undos", []rules.FactKind{"campaign.undid"}},
		{"deadlines", []rules.FactKind{"battle.missed"}},
		{"ends", []rules.FactKind{"battle.ended"}},
	}
}

func (m milestone) under(ruleSet string) happening { return happening(ruleSet + " " + m.name) }

func (n counts) note(s step, a answer, c change) {
	if s.isTyping() {
		return
	}
	n[actions]++
	if a.refused() {
		return
	}
	n[accepted]++
	if s.command != nil {
		n[acceptedCommand(s.command)]++
	} else if s.gesture() != "" {
		n[acceptedGesture(s.gesture())]++
	}
	for _, sheet := range c.before.battles {
		n.noteWindow(&sheet.Battle, c)
		for _, m := range milestones() {
			if c.tells(m.facts...) {
				n[m.under(sheet.Battle.Rules.Name)]++
			}
		}
	}
}

func (n counts) noteWindow(f *fight, c change) {
	if !c.tells("battle.window-closed") {
		return
	}
	if f.hasBot() {
		n[botWindows]++
	}
	if f.Step.Name == battle.WholeTurn {
		n[wholeTurns]++
	}
}

// notePrying counts a step of one who may not know the secret, whose private answers are compared too.
func (n counts) notePrying(s step, a answer, f *fight) {
	if s.gesture() != "" && !a.refused() {
		n[comparedGesture(s.gesture())]++
	}
	if f != nil && f.hasBot() && s.who == gamemaster && slices.Contains(f.Attacker.Commanders, gamemaster) {
		n[botPriedInto]++
	}
}

// tally adds up the counts of all sequences.
type tally struct {
	mu    sync.Mutex
	total counts
}

func (t *tally) add(n counts) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.total == nil {
		t.total = counts{}
	}
	for what, times := range n {
		t.total[what] += times
	}
}

func (t *tally) summary(tree *slash.Command) string {
	var lines, rare []string
	for _, what := range slices.Sorted(maps.Keys(t.total)) {
		if !strings.HasPrefix(string(what), "/") {
			lines = append(lines, fmt.Sprintf("%7d %s", t.total[what], what))
		}
	}
	commands := tree.Leaves()
	slices.SortStableFunc(commands, func(a, b *slash.Command) int { return t.total[acceptedCommand(a)] - t.total[acceptedCommand(b)] })
	for _, c := range commands[:30] {
		rare = append(rare, fmt.Sprintf("/%s %d", c.Path, t.total[acceptedCommand(c)]))
	}
	return "\n" + strings.Join(lines, "\n") + "\naccepted least: " + strings.Join(rare, ", ")
}

// requireProgress asks the more of a run, the more sequences it had.
func (t *tally) requireProgress(test *testing.T, tree *slash.Command, sequences int) {
	if sequences >= len(ruleSets()) && 2*t.total[accepted] < t.total[actions] {
		test.Errorf("only %d of %d actions were accepted", t.total[accepted], t.total[actions])
	}
	var wanted []happening
	if sequences >= 1000 {
		wanted = append(wanted, botWindows, wholeTurns, botPriedInto)
		for _, word := range gestures() {
			wanted = append(wanted, acceptedGesture(word), comparedGesture(word))
		}
		for _, kind := range secretKinds() {
			wanted = append(wanted, compared(kind))
		}
		for _, ruleSet := range ruleSets() {
			for _, m := range milestones() {
				wanted = append(wanted, m.under(ruleSet))
			}
		}
	}
	if sequences >= fullShare {
		for _, c := range tree.Leaves() {
			wanted = append(wanted, acceptedCommand(c))
		}
	}
	for _, what := range wanted {
		if t.total[what] == 0 {
			test.Errorf("never reached: %s. Give it an example in testdata.", what)
		}
	}
}
