package character

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/words"
)

// QuoteTrait prices the next level of a trait, or the removal of one level of a drawback that the character has.
// It goes by what the player knows, since a refusal must not give away what only the gamemasters do.
func (o Outlook) QuoteTrait(typed string) (Purchase, error) {
	known := o.Sheet.SeenBy(rules.Viewer{User: o.Sheet.Player})
	wanted, unlisted := ParseTrait(typed)
	kind, _ := wanted.Name.Kind()
	if unlisted == nil && kind.Each > 0 {
		return known.quoteAdvantage(wanted.Name, kind)
	}
	drawbacks := known.Clone()
	drawbacks.Traits = slices.DeleteFunc(drawbacks.Traits, func(t Trait) bool { return t.Points >= 0 })
	name, err := drawbacks.findTrait(typed)
	switch {
	case err == nil:
		return known.quoteRemoval(name)
	case unlisted != nil:
		return Purchase{}, unlisted
	case kind.Each == 0:
		return Purchase{}, rules.Refuse("%s cannot be bought.", kind.Name)
	case known.TraitLevel(wanted.Name) == 0:
		return Purchase{}, rules.Refuse("%s is a drawback, and %s does not have it to buy off.", wanted.Name, known.Name)
	default:
		return Purchase{}, err // there are several of that family
	}
}

// ownGrant is true of the grants of a trait that no regiment will take back.
func ownGrant(name TraitName) func(Trait) bool {
	return func(t Trait) bool { return !t.WhileServing && t.Name.is(name) }
}

// ownPart adds up the grants of a trait that are the character's own. Its level is 0 if there are none.
func (c *Character) ownPart(name TraitName) Trait {
	grants := slices.DeleteFunc(slices.Clone(c.Traits), func(t Trait) bool { return !ownGrant(name)(t) })
	part := Trait{Name: name}
	for _, total := range addUp(grants, func(Trait, Trait) bool { return true }) {
		part = Trait{Name: total.Name, Level: total.Level, Points: total.Points}
	}
	for _, grant := range grants {
		part.Secrecy = part.Secrecy.atLeast(grant.Secrecy)
	}
	return part
}

func (c *Character) quoteAdvantage(name TraitName, kind TraitKind) (Purchase, error) {
	name, err := name.withSubjectChecked()
	own := c.ownPart(name)
	switch {
	case err != nil:
		return Purchase{}, err
	case kind.Opposite != "" && c.TraitLevel(kind.Opposite) > 0:
		return Purchase{}, rules.Refuse("%s has %s, which must be bought off before %s is bought.", c.Name, kind.Opposite, kind.Name)
	case own.Level >= kind.Top:
		return Purchase{}, rules.Refuse("%s already has %s, its top level.", c.Name, own)
	case len(c.Traits) >= mostLines:
		return Purchase{}, rules.Refuse("A sheet holds at most %d traits.", mostLines)
	}
	next, err := own.AtLevel(own.Level + 1)
	points := kind.Each
	if own.Level == 0 {
		points = next.Points
	}
	return Purchase{Trait: next, Cost: traitCost * points}, err
}

func (c *Character) quoteRemoval(name TraitName) (Purchase, error) {
	own := c.ownPart(name)
	if own.Level == 0 {
		return Purchase{}, rules.Refuse("%s comes with %s's posting, and goes only on leaving it.", name, c.Name)
	}
	points := -own.Points
	if kind, listed := name.Kind(); listed && own.Level > 1 {
		points = -kind.Each
	}
	return Purchase{Trait: own, Off: true, Cost: traitCost * max(1, points)}, nil
}

// BuyTrait is the order to buy a level of a trait, or to buy off a level of a drawback.
// From a player it is a wish, which takes the place of any earlier one and waits for a gamemaster.
type BuyTrait struct{ Name string }

func (o BuyTrait) apply(u *Update, by rules.Viewer) error {
	p, err := u.Outlook().QuoteTrait(o.Name)
	if err == nil {
		err = u.Experience().afford(p)
	}
	if err != nil {
		return err
	}
	if !by.Gamemaster {
		u.Wish = &p
		u.tellUnder(Secret, TraitWished{Purchase: p})
		return nil
	}
	if u.Wish != nil && u.Wish.Trait.Name.is(p.Trait.Name) {
		u.Wish = nil
	}
	u.Experience().pay(p)
	if p.Off {
		u.lowerTrait(p.Trait)
	} else {
		u.raiseTrait(p.Trait)
	}
	return nil
}

// raiseTrait makes the character's own grants of a trait come to its level. Whoever calls it tells of the change.
func (u *Update) raiseTrait(to Trait) {
	own := u.SeenBy(rules.Viewer{User: u.Player}).ownPart(to.Name)
	step := Trait{Name: to.Name, Level: 1, Points: to.Points, Origin: "bought", Secrecy: to.Secrecy}
	kind, listed := to.Name.Kind()
	switch i := slices.IndexFunc(u.Traits, step.sameGrant); {
	case !listed || own.Level == 0:
		step.Level = to.Level
		u.Traits = append(u.Traits, step)
	case i >= 0:
		u.Traits[i].Level++
		u.Traits[i].Points = kind.Points(u.Traits[i].Level)
	default:
		step.Points = kind.Points(1)
		u.Traits = append(u.Traits, step)
	}
}

// lowerTrait takes one level from a trait, newest grant first. Grants past its top level go with it, or nothing would change.
func (u *Update) lowerTrait(from Trait) {
	kind, listed := from.Name.Kind()
	keep := from.Level - 1
	if !listed {
		keep = 0
	}
	var left []Trait
	for _, t := range u.Traits {
		if ownGrant(from.Name)(t) && t.Secrecy != GamemasterOnly {
			if t.Level > keep {
				t.Level, t.Points = keep, kind.Points(keep)
			}
			keep -= t.Level
			if t.Level == 0 {
				continue
			}
		}
		left = append(left, t)
	}
	u.Traits = left
}

// AnswerWish is a gamemaster's word on the trait that a player has asked for.
type AnswerWish struct {
	// Name, if given, must be that of the wish, so that an old button cannot answer a new one.
	Name   string
	Refuse bool
}

func (o AnswerWish) apply(u *Update, by rules.Viewer) error {
	wish := u.Wish
	switch {
	case wish == nil:
		return rules.Refuse("%s is not waiting to buy or buy off a trait.", u.Name)
	case o.Name != "" && !wish.Trait.Name.is(TraitName(o.Name)):
		return rules.Refuse("%s now asks for %s instead.", u.Name, *wish)
	case o.Refuse:
		u.Wish = nil
		u.tellUnder(Secret, WishDropped{Purchase: *wish})
		return nil
	default:
		return BuyTrait{Name: string(wish.Trait.Name)}.apply(u, by)
	}
}

// RefundTrait is the order to take back the last level of a trait that was bought or bought off.
type RefundTrait struct{ Name string }

func (o RefundTrait) apply(u *Update, _ rules.Viewer) error {
	var traded Character
	for _, p := range u.Bought {
		if p.Trait.Name != "" {
			traded.Traits = append(traded.Traits, p.Trait)
		}
	}
	traded.Name = u.Name
	if len(traded.Traits) == 0 {
		return rules.Refuse("%s has spent no XP on traits, so there is nothing to refund.", u.Name)
	}
	name, err := traded.findTrait(o.Name)
	if err != nil {
		return err
	}
	own := u.SeenBy(rules.Viewer{User: u.Player}).ownPart(name)
	for i, p := range slices.Backward(u.Bought) {
		switch {
		case p.Trait.Name != name:
			continue
		case p.Off && own.Level < p.Trait.Level:
			u.raiseTrait(p.Trait)
		case !p.Off && own.Level >= p.Trait.Level:
			u.lowerTrait(own)
		default:
			continue
		}
		u.Experience().repay(i)
		return nil
	}
	return rules.Refuse("%s's %s has changed since XP was spent on it, so there is nothing to take back.", u.Name, name)
}

// TraitWished is a purchase that a player has asked a gamemaster to allow.
type TraitWished struct {
	Purchase Purchase `json:"purchase"`
}

// Kind implements rules.Fact.
func (TraitWished) Kind() rules.FactKind { return "character.trait-wished" }

// Words implements rules.Fact.
func (f TraitWished) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f TraitWished) Phrase(rules.Names) Phrase {
	return Say("asks", "to buy %s for %d XP, and waits for a gamemaster's word", f.Purchase, f.Purchase.Cost)
}

// WishDropped is a purchase that a gamemaster has not allowed.
type WishDropped struct {
	Purchase Purchase `json:"purchase"`
}

// Kind implements rules.Fact.
func (WishDropped) Kind() rules.FactKind { return "character.wish-dropped" }

// Words implements rules.Fact.
func (f WishDropped) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f WishDropped) Phrase(rules.Names) Phrase {
	return Say("may", "not buy %s for now, and keeps the XP", f.Purchase)
}
