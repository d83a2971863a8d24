package cards

import (
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/downtime"
	"adjutant/rules/words"
)

// PeopleLines names the Enemies, Contacts and Dependents on a view of a character.
func PeopleLines(id rules.SheetID, seen *character.Character) (lines []words.Text) {
	for _, p := range downtime.People(id, seen) {
		lines = append(lines, markSecrecy(words.Plain("%s · %s", p, p.Tie.Noun()), p.Secrecy()))
	}
	return lines
}

func markSecrecy(line words.Text, secrecy character.Secrecy) words.Text {
	switch secrecy {
	case character.Secret:
		return line.Bold(" · secret")
	case character.GamemasterOnly:
		return line.Bold(" · secret from the player")
	default:
		return line
	}
}
