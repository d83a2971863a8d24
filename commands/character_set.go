package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
)

const valuesLength = 2000

func characterSet() *Command {
	c := newOrder("set", "Set attributes, skills and other figures, at no cost", gamemasters)
	who := c.character("Who").required()
	attribute := c.attribute("The attribute to set to value:")
	skill := c.skill("skill", "The skill to set to value:", who)
	value := c.number("value", "The attribute's value, or the skill's bonus", 0, character.MaxBonus)
	values := c.text("values", "Many at once: STR 5, Gunnery/Laser 3, age 24, fatigue 2, BT Piloting 4, Pistols none", valuesLength)
	affiliation := c.text("affiliation", "Where they come from (default Federated Suns)", nameLength)
	return c.changes(who, func(o *order, e *characterEdit) error {
		one := attribute.given(o) || skill.given(o)
		switch {
		case attribute.given(o) && skill.given(o):
			return rules.Refuse("value: goes with an attribute or a skill, not both. Set several with values:, like STR 5, Gunnery/Laser 3.")
		case one != value.given(o), !one && !values.given(o) && !affiliation.given(o):
			return rules.Refuse("Give attribute: or skill: together with value:, or a list in values:, like STR 5, Gunnery/Laser 3.")
		}
		was := battleTechSkills(o, e.Character)
		var err error
		if attribute.given(o) {
			a, unknown := character.ParseAttribute(attribute.get(o))
			if err = unknown; err == nil {
				err = e.Set(character.AttributeValue(a, value.get(o)))
			}
		}
		if skill.given(o) {
			name, unknown := character.ParseSkill(skill.get(o))
			if err = unknown; err == nil {
				err = e.SetSkill(name, value.get(o))
			}
		}
		if err == nil && values.given(o) {
			err = setValues(e, values.get(o))
		}
		if affiliation.given(o) {
			e.Affiliation = affiliation.get(o)
			e.Notes = append(e.Notes, rules.Note{Text: "has the affiliation " + e.Affiliation})
		}
		e.remarkOnBattleTech(o, was)
		return err
	})
}

func setValues(e *characterEdit, typed string) error {
	values, err := character.ParseValues(typed)
	for _, value := range values {
		err = cmp.Or(err, e.Set(value))
	}
	return err
}

// remarkOnBattleTech says what a change of skills has done to the character as a pilot.
func (e *characterEdit) remarkOnBattleTech(o *order, was string) {
	if now := battleTechSkills(o, e.Character); now != was {
		e.remarks = append(e.remarks, plain("In BattleTech: %s.", now))
		e.House = append(e.House, e.BattleTechFigures()...)
	}
}

// traitSecrecy is who knows of a trait, as the option spells it.
type traitSecrecy string

func (s traitSecrecy) meaning() character.Secrecy {
	return map[traitSecrecy]character.Secrecy{"true": character.Secret, "gm": character.GamemasterOnly}[s]
}

func characterTrait() *Command {
	c := newOrder("trait", "Give, change, hide or remove a trait", gamemasters)
	who := c.character("Who").required()
	typed := c.text("trait", "Such as Wealth, Enemy/Baron Orsk or Natural Aptitude/Strategy", searchLength).required().
		completedBy(completeFrom(who, func(e *characterEdit) []character.TraitName { return e.TraitNames() }))
	level := c.number("level", "Its level (default 1)", 1, 20)
	points := c.number("points", "Its points, for a trait of your own or one past its usual levels", -20, 20)
	secret := choice[traitSecrecy](c, "secret", "true: only the player and gamemasters know. gm: not even the player", "true", "gm", "false")
	origin := c.text("origin", "Where it came from", searchLength)
	remove := c.flag("remove", "Take it away")
	return c.changes(who, func(o *order, e *characterEdit) error {
		if remove.get(o) {
			name, err := e.FindTrait(typed.get(o))
			e.RemoveTrait(name, origin.get(o))
			return err
		}
		trait, err := character.MakeTrait(typed.get(o), level.get(o), points.get(o))
		name := trait.Name
		if err != nil {
			name = character.TraitName(typed.get(o))
		}
		held := slices.IndexFunc(e.Traits, func(t character.Trait) bool { return t.Name.Is(name) })
		if held >= 0 && secret.given(o) && !level.given(o) && !points.given(o) && !origin.given(o) && trait.Level <= 1 {
			e.SetSecrecy(e.Traits[held].Name, secret.get(o).meaning())
			return nil
		}
		if err != nil && !points.given(o) {
			return rules.Refuse("%v For a trait or a level of your own, add points:.", err)
		} else if err != nil {
			return err
		}
		trait.Origin, trait.Secrecy = origin.get(o), secret.get(o).meaning()
		if held >= 0 && !secret.given(o) {
			trait.Secrecy = e.Traits[held].Secrecy // changing a secret does not publish it
		}
		return e.SetTrait(trait)
	})
}

func characterEquip() *Command {
	c := newOrder("equip", "Issue, reload or drop equipment, or put a suit on or off", visitors)
	who := c.character("Who (default: yours)")
	item := c.text("item", "Anything. The Magshot and the Infiltrator suit bring their rules", nameLength).required().
		completedBy(completeFrom(who, func(e *characterEdit) []string { return e.ItemNames() }))
	count := c.number("count", "How many they now have; 0 drops it (more than 0 is the gamemaster's)", 0, 9999)
	worn := c.flag("worn", "Put it on, or take it off")
	return c.changes(who, func(o *order, e *characterEdit) error {
		held := e.CountOf(item.get(o))
		if issuing := count.or(o, 1) > 0 && (count.given(o) || !worn.given(o) || held == 0); issuing && !o.viewer.Gamemaster {
			return rules.Refuse("Only a gamemaster can issue or reload equipment. You can use worn: on what %s has, or drop it with count:0.", e.Name)
		} else if issuing || count.given(o) {
			if err := e.Equip(item.get(o), count.or(o, max(held, 1))); err != nil {
				return err
			}
		}
		if worn.given(o) && count.or(o, 1) > 0 {
			return e.Wear(item.get(o), worn.get(o))
		}
		return nil
	})
}

func characterWound() *Command {
	c := newOrder("wound", "Record a wound, or heal one", gamemasters)
	who := c.character("Who").required()
	severity := choice(c, "severity", "How bad it is", character.Wounds()...).required()
	heal := c.flag("heal", "Remove such a wound")
	return c.changes(who, func(o *order, e *characterEdit) error {
		if heal.get(o) {
			return e.Heal(severity.get(o))
		}
		return e.Hurt(severity.get(o))
	})
}
