package character

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

// makeTrait reads a trait as a gamemaster gives it; a 0 is a figure left out. With
// its points stated it can be any trait at any level, in the catalogue or not.
func makeTrait(typed string, level, points int) (Trait, error) {
	const most = 20
	trait, err := ParseTrait(typed)
	if points == 0 {
		if err != nil || level == 0 {
			return trait, err
		}
		return trait.AtLevel(level)
	}
	// A name that only begins one in the catalogue, as Pain might, is the gamemaster's own.
	if err != nil || !strings.HasPrefix(names.Fold(typed), names.Fold(string(trait.Name.family()))) {
		trait.Name = TraitName(strings.TrimSpace(typed))
	}
	if trait.Name == "" {
		return trait, rules.Refuse("A trait needs a name.")
	}
	if kind, ok := trait.Name.Kind(); ok && kind.Each < 0 {
		points = min(points, -points) // "a two-point Quirk" is a drawback
	} else if ok && points < 0 {
		return trait, rules.Refuse("%s is an advantage, so its points cannot be %d.", kind.Name, points)
	}
	trait = withPoints(trait.Name, points)
	trait.Level = cmp.Or(level, trait.Level)
	return trait, cmp.Or(within("A trait's points", points, -most, most), within("A trait's level", trait.Level, 1, most))
}

// findTrait finds the trait on the sheet that a typed name means.
func (c *Character) findTrait(typed string) (TraitName, error) {
	var held []TraitName
	for _, t := range c.Traits {
		if !slices.Contains(held, t.Name) {
			held = append(held, t.Name)
		}
	}
	if len(held) == 0 {
		return "", rules.Refuse("%s has no traits.", c.Name)
	}
	return names.Among("trait of "+c.Name, held).Find(typed)
}

// RemoveTrait is the order to take away the lines of one trait, from one origin or, with none given, from all.
type RemoveTrait struct{ Name, Origin string }

func (o RemoveTrait) apply(u *Update, _ rules.Viewer) error {
	name, err := u.findTrait(o.Name)
	if err != nil {
		return err
	}
	u.loseTraits(func(t Trait) bool { return t.Name == name && (o.Origin == "" || names.Same(t.Origin, o.Origin)) })
	return nil
}

// EditTrait is the order to give or change a trait. What is zero was left unsaid.
// With only its secrecy said, a trait that is held is hidden or revealed as it stands.
type EditTrait struct {
	Name          string
	Level, Points int
	Origin        string
	Secrecy       *Secrecy
}

func (edit EditTrait) apply(u *Update, _ rules.Viewer) error {
	trait, err := makeTrait(edit.Name, edit.Level, edit.Points)
	name := trait.Name
	if err != nil {
		name = TraitName(edit.Name)
	}
	held := slices.IndexFunc(u.Traits, func(t Trait) bool { return t.Name.is(name) })
	onlySecrecy := edit.Secrecy != nil && edit.Level == 0 && edit.Points == 0 && edit.Origin == "" && trait.Level <= 1
	switch {
	case held >= 0 && onlySecrecy:
		u.setSecrecy(u.Traits[held].Name, *edit.Secrecy)
		return nil
	case err != nil && edit.Points == 0:
		return rules.Refuse("%v For a trait or a level of your own, add points: and its worth.", err)
	case err != nil:
		return err
	case edit.Secrecy != nil:
		trait.Secrecy = *edit.Secrecy
	case held >= 0:
		trait.Secrecy = u.Traits[held].Secrecy // changing a secret does not publish it
	}
	trait.Origin = edit.Origin
	return u.setTrait(trait)
}

// setTrait puts a trait on the sheet in place of the one of that name and origin.
func (u *Update) setTrait(trait Trait) error {
	if len(u.Traits) >= mostLines {
		return rules.Refuse("A sheet holds at most %d traits.", mostLines)
	}
	name, err := trait.Name.withSubjectChecked()
	if err != nil {
		return err
	}
	trait.Name = name
	u.Traits = slices.DeleteFunc(u.Traits, func(t Trait) bool {
		return !t.WhileServing && t.Origin == trait.Origin && t.Name.is(trait.Name)
	})
	u.GainTrait(trait)
	return nil
}

// withSubjectChecked spells the skill of a Natural Aptitude as the sheet does, and refuses one that names none.
func (n TraitName) withSubjectChecked() (TraitName, error) {
	if n.family() != naturalAptitude {
		return n, nil
	}
	skill, err := ParseSkill(n.subject())
	if err != nil {
		return n, rules.Refuse("%s needs a skill after a slash, like %s/Strategy.", naturalAptitude, naturalAptitude)
	}
	return naturalAptitude + "/" + TraitName(skill), nil
}

// setSecrecy hides or reveals every line of a trait.
func (u *Update) setSecrecy(name TraitName, secrecy Secrecy) {
	for i := range u.Traits {
		if t := &u.Traits[i]; t.Name == name {
			t.Secrecy = secrecy
		}
	}
	line, _ := u.lineOf(Trait{Name: name, Secrecy: secrecy})
	u.tellOfTrait(traitSecrecy, line.Trait)
}

// TraitNames lists the character's traits, then the rest of the catalogue.
func (c *Character) TraitNames() []TraitName {
	var all []TraitName
	for _, t := range c.Traits {
		if !slices.Contains(all, t.Name) {
			all = append(all, t.Name)
		}
	}
	for _, kind := range traitKinds() {
		if !slices.Contains(all, kind.Name) {
			all = append(all, kind.Name)
		}
	}
	return all
}

// KeepHidden carries over the traits that the player does not know of, after an
// import of a file that has none: the player's own export could not have had them.
func (u *Update) KeepHidden(before *Character) {
	hidden := func(t Trait) bool { return t.Secrecy == GamemasterOnly }
	if slices.ContainsFunc(u.Traits, hidden) {
		return
	}
	for _, t := range before.Traits {
		if hidden(t) && !slices.ContainsFunc(u.Traits, func(other Trait) bool { return other.Name.is(t.Name) }) {
			u.Traits = append(u.Traits, t)
			u.tellOfTrait(traitKept, t)
		}
	}
}
