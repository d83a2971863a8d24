package skirmish

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

// Hit is what a blow did. Part is empty in a fight without hit locations.
type Hit struct {
	Harm    character.Harm     `json:"harm"`
	Part    character.Coverage `json:"part,omitempty"`
	Subdues bool               `json:"subdues,omitempty"`
}

// fatigue is what a subduing hit deals in place of a wound: the wound's value, and the 1 that any hit adds.
func (h Hit) fatigue() int {
	return 1 + 1<<(min(h.Harm.Taken, character.SeverityOf(character.Deadly))-character.SeverityOf(character.Grazing))
}

func (h Hit) words() words.Text {
	line := words.Bold("%s", h.Harm.Taken)
	if h.Subdues && h.Harm.Taken > character.Winded {
		line = words.Bold("%d fatigue", h.fatigue())
	}
	if h.Part != "" {
		line = line.Plain(", in the %s", h.Part)
	}
	if h.Harm.Taken < h.Harm.Dealt {
		line = line.Plain(", after the %s", h.Harm.Armor)
	}
	return line
}

// Fired is a shot or a burst. Hit is nil for a miss.
type Fired struct {
	Unit   battle.UnitRef   `json:"unit"`
	Target battle.UnitRef   `json:"target"`
	Weapon string           `json:"weapon"`
	Metres int              `json:"metres"`
	Burst  int              `json:"burst,omitempty"`
	Result character.Result `json:"result"`
	Hit    *Hit             `json:"hit,omitempty"`
}

// Kind implements rules.Fact.
func (Fired) Kind() rules.FactKind { return "skirmish.fired" }

// Words implements rules.Fact.
func (f Fired) Words(rules.Names) words.Text {
	how := f.Result.Score()
	if f.Burst > 0 {
		how = fmt.Sprintf("burst of %d, %s", f.Burst, how)
	}
	if f.Hit == nil {
		return words.Plain("%s misses %s (%s).", f.Unit, f.Target, how)
	}
	return append(words.Plain("%s shoots %s (%s): ", f.Unit, f.Target, how), f.Hit.words()...).Plain(".")
}

// Fought is an exchange in melee. Dealt is the blow that its Unit landed, and Taken the one that the Target did.
type Fought struct {
	Unit   battle.UnitRef   `json:"unit"`
	Target battle.UnitRef   `json:"target"`
	Ours   character.Result `json:"ours"`
	Theirs character.Result `json:"theirs"`
	Dealt  *Hit             `json:"dealt,omitempty"`
	Taken  *Hit             `json:"taken,omitempty"`
}

// Kind implements rules.Fact.
func (Fought) Kind() rules.FactKind { return "skirmish.fought" }

// Words implements rules.Fact.
func (f Fought) Words(rules.Names) words.Text {
	line := words.Plain("%s (%s) fights %s (%s).", f.Unit, f.Ours.Score(), f.Target, f.Theirs.Score())
	if f.Dealt == nil && f.Taken == nil {
		return line.Plain(" Neither lands a blow.")
	}
	if f.Dealt != nil {
		line = append(line.Plain(" %s is struck: ", f.Target), f.Dealt.words()...).Plain(".")
	}
	if f.Taken != nil {
		line = append(line.Plain(" %s is struck: ", f.Unit), f.Taken.words()...).Plain(".")
	}
	return line
}

// KnockoutRolled is the roll to stay conscious after a bad wound.
type KnockoutRolled struct {
	Unit   battle.UnitRef   `json:"unit"`
	Result character.Result `json:"result"`
}

// Kind implements rules.Fact.
func (KnockoutRolled) Kind() rules.FactKind { return "skirmish.knockout-rolled" }

// Words implements rules.Fact.
func (f KnockoutRolled) Words(rules.Names) words.Text {
	if _, awake := f.Result.Margin(); awake {
		return words.Plain("%s stays conscious (%s).", f.Unit, f.Result.Score())
	}
	return words.Bold("%s is knocked out", f.Unit).Plain(" (%s).", f.Result.Score())
}
