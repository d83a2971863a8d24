package character

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// XPGained is XP gained or, below 0, lost. With no skill it is free to spend.
type XPGained struct {
	Amount int       `json:"amount"`
	Skill  SkillName `json:"skill,omitzero"`
}

// Kind implements rules.Fact.
func (XPGained) Kind() rules.FactKind { return "character.xp-gained" }

// Words implements rules.Fact.
func (f XPGained) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f XPGained) Phrase(rules.Names) Phrase {
	verb, size := gainsOrLoses(f.Amount), max(f.Amount, -f.Amount)
	if f.Skill == "" {
		return Say(verb, "%d XP", size)
	}
	return Say(verb, "%d XP toward %s", size, f.Skill)
}

// XPOffered is XP that waits for the player to pick its skill.
type XPOffered struct {
	Amount  int     `json:"amount"`
	Options Options `json:"options"`
}

// Kind implements rules.Fact.
func (XPOffered) Kind() rules.FactKind { return "character.xp-offered" }

// Words implements rules.Fact.
func (f XPOffered) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f XPOffered) Phrase(names rules.Names) Phrase {
	return Say("gains", "%d XP for %s, waiting for %s", f.Amount, f.Options, names.Command(rules.ChooseSkill))
}

// XPDirected is a choice of skills for XP. With no standing choice, it held for that XP alone.
type XPDirected struct {
	Standing *Split `json:"standing,omitzero"`
}

// Kind implements rules.Fact.
func (XPDirected) Kind() rules.FactKind { return "character.xp-directed" }

// Words implements rules.Fact.
func (f XPDirected) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f XPDirected) Phrase(rules.Names) Phrase {
	if f.Standing == nil {
		return Say("will", "choose again when more comes")
	}
	return Say("puts", "this XP toward %s from now on", f.Standing)
}

// TithePaid is the share of a month's XP that a following claims.
type TithePaid struct {
	Amount int       `json:"amount"`
	Earned int       `json:"earned"`
	Skill  SkillName `json:"skill"`
}

// Kind implements rules.Fact.
func (TithePaid) Kind() rules.FactKind { return "character.tithe-paid" }

// Words implements rules.Fact.
func (f TithePaid) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f TithePaid) Phrase(rules.Names) Phrase {
	return Say("puts", "%d of the month's %d XP toward %s", f.Amount, f.Earned, f.Skill)
}

// SkillReached is a level that the XP held for a skill has paid for.
type SkillReached struct {
	Skill SkillName `json:"skill"`
	Bonus int       `json:"bonus"`
}

// Kind implements rules.Fact.
func (SkillReached) Kind() rules.FactKind { return "character.skill-reached" }

// Words implements rules.Fact.
func (f SkillReached) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f SkillReached) Phrase(rules.Names) Phrase { return Say("reaches", "%s %+d", f.Skill, f.Bonus) }

// LevelBought is a level that the player bought.
type LevelBought struct {
	Purchase Purchase `json:"purchase"`
}

// Kind implements rules.Fact.
func (LevelBought) Kind() rules.FactKind { return "character.level-bought" }

// Words implements rules.Fact.
func (f LevelBought) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f LevelBought) Phrase(rules.Names) Phrase {
	if f.Purchase.Off {
		return Say("buys", "off %s for %s", f.Purchase.partOff(), f.Purchase.price())
	}
	return Say("buys", "%s for %s", f.Purchase, f.Purchase.price())
}

// LevelRefunded is a purchase that was taken back.
type LevelRefunded struct {
	Purchase Purchase `json:"purchase"`
}

// Kind implements rules.Fact.
func (LevelRefunded) Kind() rules.FactKind { return "character.level-refunded" }

// Words implements rules.Fact.
func (f LevelRefunded) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f LevelRefunded) Phrase(rules.Names) Phrase {
	if f.Purchase.Off {
		return Say("takes", "on %s again and gets %d XP back", f.Purchase.Trait, f.Purchase.Cost)
	}
	return Say("gives", "up %s and gets %d XP back", f.Purchase, f.Purchase.Cost)
}

// Award is XP that a gamemaster gives to each of some characters or, below 0, takes from them.
type Award struct {
	Amount int    `json:"amount"`
	Reason string `json:"reason"`
}

// Kind implements rules.Fact.
func (Award) Kind() rules.FactKind { return "character.award" }

// Words implements rules.Fact.
func (f Award) Words(rules.Names) words.Text { return words.Plain("%+d XP: %s", f.Amount, f.Reason) }

// Awarded is where an award has left one character.
type Awarded struct {
	Character rules.Ref `json:"character"`
	Free      int       `json:"free"`
	// Skill is set if the award was held for one.
	Skill Skill `json:"skill,omitzero"`
}

// Kind implements rules.Fact.
func (Awarded) Kind() rules.FactKind { return "character.awarded" }

// Words implements rules.Fact.
func (f Awarded) Words(rules.Names) words.Text {
	name := words.Bold("%s", f.Character)
	if f.Skill.Name == "" {
		return name.Plain(" now has %d XP to spend.", f.Free)
	}
	return name.Plain(" has %s, with %d XP held for it.", f.Skill, f.Skill.Held)
}

// MonthlyXP is what a month gives every character in play.
type MonthlyXP struct {
	Amount int `json:"amount"`
}

// Kind implements rules.Fact.
func (MonthlyXP) Kind() rules.FactKind { return "character.monthly-xp" }

// Words implements rules.Fact.
func (f MonthlyXP) Words(rules.Names) words.Text {
	return words.Plain("Every character earns %d XP.", f.Amount)
}

// XPAwaited reminds a player of XP that waits for their choice of skill.
type XPAwaited struct {
	Character rules.Ref `json:"character"`
	Options   Options   `json:"options"`
}

// Kind implements rules.Fact.
func (XPAwaited) Kind() rules.FactKind { return "character.xp-awaited" }

// Words implements rules.Fact.
func (f XPAwaited) Words(rules.Names) words.Text {
	return words.Plain("%s: XP for %s", f.Character, f.Options)
}
