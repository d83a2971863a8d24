package characters

import (
	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/character"
	"adjutant/rules/names"
)

// changesCharacter completes an order that changes one character and answers with what changed.
func changesCharacter(c *slash.Command, who slash.Input[string], change func(*slash.Call, *cards.CharacterEdit) error) *slash.Command {
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := change(call, e); err != nil {
			return slash.Reply{}, err
		}
		return e.Answer(call)
	})
}

// completeFrom makes a completer out of what the named character offers, as the asker may see it.
func completeFrom[T ~string](who slash.Input[string], offered func(*cards.CharacterEdit) []T) slash.Completer {
	return func(call *slash.Call, typed string) ([]string, error) {
		s, err := options.AnyCharacter(call, who)
		if err != nil {
			s = &game.CharacterSheet{} // no character has been picked yet
		}
		e, err := cards.EditCharacter(call, &game.CharacterSheet{ID: s.ID, Value: *s.Value.SeenBy(call.Viewer)})
		return names.Among("", offered(e)).Suggest(typed, slash.MaxSuggestions), err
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
	return c.Text(name, summary, slash.SearchLength).CompletedBy(completeFrom(who, func(e *cards.CharacterEdit) []character.SkillName { return e.SkillNames() }))
}
