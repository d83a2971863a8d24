package characters

import (
	"cmp"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

const valuesLength = 2000

func characterSet() *slash.Command {
	c := slash.NewOrder("set", "Set attributes, skills and other figures, at no cost", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	attribute := attributeOption(c, "The attribute to set to value:")
	skill := skillOption(c, "skill", "The skill to set to value:", who)
	value := c.Number("value", "The attribute's value, or the skill's bonus", 0, character.MaxBonus)
	values := c.Text("values", "Many at once: STR 5, Gunnery/Laser 3, age 24, fatigue 2, BT Piloting 4, Pistols none", valuesLength)
	affiliation := c.Text("affiliation", "Where they come from (default Federated Suns)", slash.NameLength)
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		one := attribute.Given(call) || skill.Given(call)
		switch {
		case attribute.Given(call) && skill.Given(call):
			return rules.Refuse("value: goes with an attribute or a skill, not both. Set several with values:, like STR 5, Gunnery/Laser 3.")
		case one != value.Given(call), !one && !values.Given(call) && !affiliation.Given(call):
			return rules.Refuse("Give attribute: or skill: together with value:, or a list in values:, like STR 5, Gunnery/Laser 3.")
		}
		was := cards.BattleTechSkills(call, e.Character)
		var err error
		if attribute.Given(call) {
			a, unknown := character.ParseAttribute(attribute.Get(call))
			if err = unknown; err == nil {
				err = e.Set(character.AttributeValue(a, value.Get(call)))
			}
		}
		if skill.Given(call) {
			name, unknown := character.ParseSkill(skill.Get(call))
			if err = unknown; err == nil {
				err = e.SetSkill(name, value.Get(call))
			}
		}
		if err == nil && values.Given(call) {
			err = setValues(e, values.Get(call))
		}
		if affiliation.Given(call) {
			e.Affiliation = affiliation.Get(call)
			e.Notes = append(e.Notes, rules.Note{Text: "has the affiliation " + e.Affiliation})
		}
		remarkOnBattleTech(e, call, was)
		return err
	})
}

func setValues(e *cards.CharacterEdit, typed string) error {
	values, err := character.ParseValues(typed)
	for _, value := range values {
		err = cmp.Or(err, e.Set(value))
	}
	return err
}

// remarkOnBattleTech says what a change of skills has done to the character as a pilot.
func remarkOnBattleTech(e *cards.CharacterEdit, call *slash.Call, was string) {
	if now := cards.BattleTechSkills(call, e.Character); now != was {
		e.Remarks = append(e.Remarks, words.Plain("In BattleTech: %s.", now))
		e.House = append(e.House, e.BattleTechFigures()...)
	}
}

// traitSecrecy is who knows of a trait, as the option spells it.
type traitSecrecy string

func (s traitSecrecy) meaning() character.Secrecy {
	return map[traitSecrecy]character.Secrecy{"true": character.Secret, "gm": character.GamemasterOnly}[s]
}

func characterTrait() *slash.Command {
	c := slash.NewOrder("trait", "Give, change, hide or remove a trait", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	typed := c.Text("trait", "Such as Wealth, Enemy/Baron Orsk or Natural Aptitude/Strategy", slash.SearchLength).Required().
		CompletedBy(completeFrom(who, func(e *cards.CharacterEdit) []character.TraitName { return e.TraitNames() }))
	level := c.Number("level", "Its level (default 1)", 1, 20)
	points := c.Number("points", "Its points, for a trait of your own or one past its usual levels", -20, 20)
	secret := slash.Choice[traitSecrecy](c, "secret", "true: only the player and gamemasters know. gm: not even the player", "true", "gm", "false")
	origin := c.Text("origin", "Where it came from", slash.SearchLength)
	remove := c.Flag("remove", "Take it away")
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		if remove.Get(call) {
			name, err := e.FindTrait(typed.Get(call))
			e.RemoveTrait(name, origin.Get(call))
			return err
		}
		trait, err := character.MakeTrait(typed.Get(call), level.Get(call), points.Get(call))
		name := trait.Name
		if err != nil {
			name = character.TraitName(typed.Get(call))
		}
		held := slices.IndexFunc(e.Traits, func(t character.Trait) bool { return t.Name.Is(name) })
		if held >= 0 && secret.Given(call) && !level.Given(call) && !points.Given(call) && !origin.Given(call) && trait.Level <= 1 {
			e.SetSecrecy(e.Traits[held].Name, secret.Get(call).meaning())
			return nil
		}
		if err != nil && !points.Given(call) {
			return rules.Refuse("%v For a trait or a level of your own, add points:.", err)
		} else if err != nil {
			return err
		}
		trait.Origin, trait.Secrecy = origin.Get(call), secret.Get(call).meaning()
		if held >= 0 && !secret.Given(call) {
			trait.Secrecy = e.Traits[held].Secrecy // changing a secret does not publish it
		}
		return e.SetTrait(trait)
	})
}

func characterEquip() *slash.Command {
	c := slash.NewOrder("equip", "Issue, reload or drop equipment, or put a suit on or off", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	item := c.Text("item", "Anything. The Magshot and the Infiltrator suit bring their rules", slash.NameLength).Required().
		CompletedBy(completeFrom(who, func(e *cards.CharacterEdit) []string { return e.ItemNames() }))
	count := c.Number("count", "How many they now have; 0 drops it (more than 0 is the gamemaster's)", 0, 9999)
	worn := c.Flag("worn", "Put it on, or take it off")
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		held := e.CountOf(item.Get(call))
		if issuing := count.Or(call, 1) > 0 && (count.Given(call) || !worn.Given(call) || held == 0); issuing && !call.Viewer.Gamemaster {
			return rules.Refuse("Only a gamemaster can issue or reload equipment. You can use worn: on what %s has, or drop it with count:0.", e.Name)
		} else if issuing || count.Given(call) {
			if err := e.Equip(item.Get(call), count.Or(call, max(held, 1))); err != nil {
				return err
			}
		}
		if worn.Given(call) && count.Or(call, 1) > 0 {
			return e.Wear(item.Get(call), worn.Get(call))
		}
		return nil
	})
}

func characterWound() *slash.Command {
	c := slash.NewOrder("wound", "Record a wound, or heal one", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	severity := slash.Choice(c, "severity", "How bad it is", character.Wounds()...).Required()
	heal := c.Flag("heal", "Remove such a wound")
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		if heal.Get(call) {
			return e.Heal(severity.Get(call))
		}
		return e.Hurt(severity.Get(call))
	})
}
