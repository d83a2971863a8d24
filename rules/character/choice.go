package character

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
)

// Limits on a split.
const (
	mostShares = 10
	mostParts  = 9999
)

// Options are the skills that a grant of XP may go to, in which * stands for any text: "Tactics*".
type Options []string

func (o Options) admit(name SkillName) bool {
	return regiment.XPGrant{Skills: o}.Allows(string(name)) || slices.ContainsFunc(o, func(option string) bool {
		skill, err := ParseSkill(option)
		return err == nil && skill.is(name)
	})
}

// String writes "Leadership or any Tactics".
func (o Options) String() string {
	words := make([]string, len(o))
	for i, option := range o {
		words[i] = strings.ReplaceAll(option, "*", "")
		if words[i] != option {
			words[i] = "any " + words[i]
		}
	}
	return rules.OneOf(words)
}

// Choice is XP whose skill the player picks. It waits until they do, and is never lost.
type Choice struct {
	Source  string  `json:"source"`
	XP      int     `json:"xp"`
	Options Options `json:"options"`
	// Split lets the XP be divided among several skills.
	Split bool `json:"split,omitempty"`
}

// sameKind reports whether two grants can go to the same skills, and so are chosen for together.
func (c Choice) sameKind(other Choice) bool { return slices.Equal(c.Options, other.Options) }

// covered reports whether a standing choice is for this kind of grant.
func (c Choice) covered(by Split) bool { return slices.Equal(c.Options, by.Options) }

func (c Choice) admits(shares []Share) bool {
	return (c.Split || len(shares) == 1) && !slices.ContainsFunc(shares, func(share Share) bool {
		return !c.Options.admit(share.Skill)
	})
}

// Share is a skill's part of a grant, in proportion to the other shares.
type Share struct {
	Skill SkillName `json:"skill"`
	Parts int       `json:"parts"`
}

// Split is a standing choice, for every grant that has these options.
type Split struct {
	Options Options `json:"options"`
	Shares  []Share `json:"shares"`
}

// String writes "Strategy" or "Leadership 3, Tactics/Mech 2".
func (s Split) String() string {
	if len(s.Shares) == 1 {
		return string(s.Shares[0].Skill)
	}
	parts := make([]string, len(s.Shares))
	for i, share := range s.Shares {
		parts[i] = fmt.Sprintf("%s %d", share.Skill, share.Parts)
	}
	return strings.Join(parts, ", ")
}

// offer grants XP by the standing choice, or leaves it waiting for one.
func (x Experience) offer(offer Choice) {
	if i := slices.IndexFunc(x.sheet.Standing, offer.covered); i >= 0 {
		x.share(offer, x.sheet.Standing[i].Shares)
		return
	}
	i := slices.IndexFunc(x.sheet.Waiting, offer.sameKind)
	if i < 0 {
		x.sheet.Waiting = append(x.sheet.Waiting, offer)
	} else {
		x.sheet.Waiting[i].XP += offer.XP
	}
	x.report.book(Undecided, offer.XP, offer.Source)
	x.report.Tell(XPOffered{Amount: offer.XP, Options: offer.Options})
}

// share divides XP in proportion. What does not divide goes to the first shares, a point each.
func (x Experience) share(choice Choice, shares []Share) {
	parts := 0
	over := choice.XP
	for _, share := range shares {
		parts += share.Parts
	}
	for _, share := range shares {
		over -= choice.XP * share.Parts / parts
	}
	for i, share := range shares {
		amount := choice.XP * share.Parts / parts
		if i < over {
			amount++
		}
		x.hold(share.Skill, amount, choice.Source)
	}
}

// ParseShares reads one skill, or several with their parts: "Leadership 3, Tactics/Mech 2".
// Skills with no number share equally.
func ParseShares(text string) ([]Share, error) {
	var shares []Share
	for _, item := range typed.Phrases(text) {
		share := Share{Parts: 1}
		if m := wholeValueItem.FindStringSubmatch(item); m != nil {
			item = m[1]
			share.Parts = typed.Digits(m[2]) // a word in place of the number gives 0, which is refused
		}
		var err error
		share.Skill, err = ParseSkill(item)
		if err != nil {
			return nil, err
		}
		if err := within("The share of "+string(share.Skill), share.Parts, 1, mostParts); err != nil {
			return nil, err
		}
		shares = append(shares, share)
		if len(shares) > mostShares {
			return nil, rules.Refuse("XP can be split among at most %d skills.", mostShares)
		}
	}
	if len(shares) == 0 {
		return nil, rules.Refuse("Name a skill, like Strategy, or a split, like Leadership 3, Tactics/Mech 2.")
	}
	return shares, nil
}

// choose sends waiting XP to the skills. A standing choice also takes every later grant of the kind.
func (x Experience) choose(shares []Share, standing bool) error {
	choices := x.outlook().Choices()
	if len(choices) == 0 {
		return rules.Refuse("%s has no XP to choose a skill for. Free XP is spent with %s.", x.sheet.Name, rules.SpendXP)
	}
	var open []string
	for _, choice := range choices {
		open = append(open, choice.Options.String())
	}
	// Of two kinds that admit the skills, the one with XP waiting comes first.
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.admits(shares) })
	if i < 0 && len(shares) > 1 && !slices.ContainsFunc(choices, func(c Choice) bool { return c.Split }) {
		return rules.Refuse("That XP cannot be split. Choose one of: %s.", strings.Join(open, "; "))
	} else if i < 0 {
		return rules.Refuse("That XP can go only to %s.", strings.Join(open, "; or to "))
	}
	choice := choices[i]
	if choice.XP == 0 && !standing && !slices.ContainsFunc(x.sheet.Standing, choice.covered) {
		return rules.Refuse("No XP is waiting yet. Make it a standing choice, or choose after the next month.")
	}
	x.sheet.Waiting = slices.DeleteFunc(x.sheet.Waiting, choice.sameKind)
	x.report.book(Undecided, -choice.XP, "choice made")
	x.share(choice, shares)
	x.sheet.Standing = slices.DeleteFunc(x.sheet.Standing, choice.covered)
	if !standing {
		x.report.Tell(XPDirected{})
	} else if slices.ContainsFunc(x.outlook().offers(), choice.sameKind) {
		split := Split{Options: choice.Options, Shares: shares}
		x.sheet.Standing = append(x.sheet.Standing, split)
		x.report.Tell(XPDirected{Standing: &split})
	}
	return nil
}

// Candidates lists skills that fit a choice: the character's own first, then the catalogue's.
func (c *Character) Candidates(choice Choice) []SkillName {
	return slices.DeleteFunc(c.SkillNames(), func(name SkillName) bool {
		wantsSubskill := slices.Contains(choice.Options, string(name)+"*") && !c.Skill(name).Trained
		return wantsSubskill || !choice.Options.admit(name)
	})
}
