package characters

import (
	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// gives completes a command that gives a character one order, and answers with what changed.
func gives(c *slash.Command, who slash.Input[string], order func(*slash.Call) character.Order) *slash.Command {
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		change, err := give(call, who, order(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return changeReply(call, change), nil
	})
}

// give has the character that the option names carry out an order.
func give(call *slash.Call, who slash.Input[string], order character.Order) (personnel.CharacterChange, error) {
	s, err := game.FindCharacter(call.Session, who.Get(call))
	if err != nil {
		return personnel.CharacterChange{}, err
	}
	return personnel.ChangeCharacter(call.Session, s.ID, order)
}

// changeReply tells what changed, and then any remarks.
func changeReply(call *slash.Call, change personnel.CharacterChange, remarks ...words.Text) slash.Reply {
	return slash.Reply{
		Lines:  append(factLines(call, change.Told), remarks...),
		Footer: cards.HouseFooter(call, change.Now.Terms.House...),
	}
}

// skillChangeReply is changeReply that also says what the change has done to the character as a pilot.
func skillChangeReply(call *slash.Call, before *character.Character, change personnel.CharacterChange, remarks ...words.Text) slash.Reply {
	after := change.Now
	if skills := cards.BattleTechSkills(call, after.Sheet); skills != cards.BattleTechSkills(call, before) {
		remarks = append(remarks, words.Plain("In BattleTech: %s.", skills))
		after.Terms.House = append(after.Terms.House, after.Sheet.BattleTechFigures()...)
	}
	return changeReply(call, change, remarks...)
}

func factLines(call *slash.Call, facts []rules.Fact) []words.Text {
	lines := make([]words.Text, len(facts))
	for i, fact := range facts {
		lines[i] = fact.Words(call.Names())
	}
	return lines
}

// optional gives an option's value, or nil if it was left out.
func optional[T any](call *slash.Call, option slash.Input[T]) *T {
	if !option.Given(call) {
		return nil
	}
	return new(option.Get(call))
}

func outlookOf(call *slash.Call, s *game.CharacterSheet) (character.Outlook, error) {
	terms, err := game.CharacterTerms(call.Session)
	return character.Outlook{Sheet: &s.Value, Terms: &terms}, err
}

// completeFrom makes a completer out of what the named character offers, as the asker may see it.
func completeFrom[T ~string](who slash.Input[string], offered func(character.Outlook) []T) slash.Completer {
	return func(call *slash.Call, typed string) ([]string, error) {
		s, err := game.FindCharacter(call.Session, who.Get(call))
		if err != nil {
			s = &game.CharacterSheet{} // no character has been picked yet
		}
		outlook, err := outlookOf(call, s)
		return names.Among("", offered(outlook)).Suggest(typed, slash.MaxSuggestions), err
	}
}

// attributeOption declares the option that names an attribute, by its abbreviation or in full.
func attributeOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("attribute", summary, slash.NameLength).CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
		return character.SuggestAttributes(typed), nil
	})
}

// skillOption declares the option that names a skill. The character's own are suggested first.
func skillOption(c *slash.Command, name, summary string, who slash.Input[string]) slash.Input[string] {
	return c.Text(name, summary, slash.SearchLength).
		CompletedBy(completeFrom(who, func(o character.Outlook) []character.SkillName { return o.Sheet.SkillNames() }))
}
