package characters

import (
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
)

const valuesLength = 2000

// figureOptions are those of /character set.
type figureOptions struct {
	prisoner                              slash.Input[int]
	attribute, skill, values, affiliation slash.Input[string]
	value                                 slash.Input[int]
}

func characterSet() *slash.Command {
	c := slash.NewOrder("set", "Set attributes, skills and other figures, at no cost", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	figures := figureOptions{
		attribute:   attributeOption(c, "The attribute to set to value:"),
		skill:       skillOption(c, "skill", "The skill to set to value:", who),
		value:       c.Number("value", "The attribute's value, or the skill's bonus", 0, character.MaxBonus),
		values:      c.Text("values", "Many at once: STR 5, Gunnery/Laser 3, age 24, fatigue 2, BT Piloting 4, Pistols none", valuesLength),
		affiliation: c.Text("affiliation", "Where they come from (default Federated Suns)", slash.NameLength),
		prisoner:    c.Number("prisoner", "Months until they are exchanged, or 0 to free them", 0, character.LongestCaptivity),
	}
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		orders, err := figures.orders(call)
		if err != nil {
			return slash.Reply{}, err
		}
		change, err := personnel.ChangeCharacter(call.Session, s.ID, orders...)
		if err != nil {
			return slash.Reply{}, err
		}
		return skillChangeReply(call, &s.Value, change), nil
	})
}

func (f figureOptions) orders(call *slash.Call) (orders []character.Order, err error) {
	one := f.attribute.Given(call) || f.skill.Given(call)
	switch {
	case f.attribute.Given(call) && f.skill.Given(call):
		err = rules.Refuse("value: goes with an attribute or a skill, not both. Set several with values:, like STR 5, Gunnery/Laser 3.")
	case one != f.value.Given(call), !one && !f.values.Given(call) && !f.affiliation.Given(call) && !f.prisoner.Given(call):
		err = rules.Refuse("Give attribute: or skill: together with value:, or a list in values:, like STR 5, Gunnery/Laser 3.")
	case f.attribute.Given(call):
		order := character.SetAttribute{Value: f.value.Get(call)}
		order.Attribute, err = character.ParseAttribute(f.attribute.Get(call))
		orders = append(orders, order)
	case f.skill.Given(call):
		order := character.SetSkill{Bonus: f.value.Get(call)}
		order.Skill, err = character.ParseSkill(f.skill.Get(call))
		orders = append(orders, order)
	}
	if f.values.Given(call) {
		orders = append(orders, character.SetValues{List: f.values.Get(call)})
	}
	if f.prisoner.Given(call) {
		orders = append(orders, character.SetCaptivity{Months: f.prisoner.Get(call)})
	}
	if f.affiliation.Given(call) {
		orders = append(orders, character.SetAffiliation{To: f.affiliation.Get(call)})
	}
	return orders, err
}

// traitSecrecy is who knows of a trait, as the option spells it.
type traitSecrecy string

func (s traitSecrecy) meaning() character.Secrecy {
	return map[traitSecrecy]character.Secrecy{"true": character.Secret, "gm": character.GamemasterOnly}[s]
}

func characterTrait() *slash.Command {
	c := slash.NewOrder("trait", "Give, change, hide or remove a trait", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	typed := traitOption(c, "Such as Wealth, Enemy/Baron Orsk or Natural Aptitude/Strategy", who).Required()
	level := c.Number("level", "Its level (default 1)", 1, 20)
	points := c.Number("points", "Its points, for a trait of your own or one past its usual levels", -20, 20)
	secret := slash.Choice[traitSecrecy](c, "secret", "true: only the player and gamemasters know. gm: not even the player",
		"true", "gm", "false")
	origin := c.Text("origin", "Where it came from", slash.SearchLength)
	remove := c.Flag("remove", "Take it away")
	return gives(c, who, func(call *slash.Call) character.Order {
		if remove.Get(call) {
			return character.RemoveTrait{Name: typed.Get(call), Origin: origin.Get(call)}
		}
		edit := character.EditTrait{Name: typed.Get(call), Level: level.Get(call), Points: points.Get(call), Origin: origin.Get(call)}
		if secret.Given(call) {
			edit.Secrecy = new(secret.Get(call).meaning())
		}
		return edit
	})
}

func characterEquip() *slash.Command {
	c := slash.NewOrder("equip", "Issue, reload or drop equipment, or put armor on or off", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	item := c.Text("item", "Anything. The listed weapons and armor bring their rules", slash.NameLength).Required().
		CompletedBy(completeFrom(who, func(o character.Outlook) []string { return o.Sheet.ItemNames() }))
	count := c.Number("count", "How many they now have; 0 drops it (more than 0 is the gamemaster's)", 0, 9999)
	worn := c.Flag("worn", "Put it on, or take it off")
	return gives(c, who, func(call *slash.Call) character.Order {
		return character.HandleGear{Item: item.Get(call), Count: optional(call, count), Worn: optional(call, worn)}
	})
}

func characterWound() *slash.Command {
	c := slash.NewOrder("wound", "Record a wound, or heal one", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	severity := slash.Choice(c, "severity", "How bad it is", character.Wounds()...).Required()
	heal := c.Flag("heal", "Remove such a wound")
	return gives(c, who, func(call *slash.Call) character.Order {
		return character.RecordWound{Wound: severity.Get(call), Heal: heal.Get(call)}
	})
}
