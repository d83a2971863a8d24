package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// reletter gives the next free letters to tags whose own another force has taken. So that players keep their tags
// whichever side they are on, their forces choose first, the oldest ahead. The rest follow as they were named.
func reletter(b *Battle) {
	var players, others [][]*Unit
	for _, role := range Roles() {
		for i := range b.Side(role).Forces {
			units := where(b.UnitsOf(role), func(u *Unit) bool { return u.Force == i })
			if slices.ContainsFunc(units, func(u *Unit) bool { return u.Owner != "" }) {
				players = append(players, units)
			} else {
				others = append(others, units)
			}
		}
	}
	age := func(units []*Unit) rules.SheetID { return b.Side(units[0].Side).Forces[units[0].Force].ID }
	slices.SortStableFunc(players, func(one, other []*Unit) int {
		return cmp.Or(cmp.Compare(b.gamemastersOwn(one), b.gamemastersOwn(other)), cmp.Compare(age(one), age(other)))
	})
	forces := slices.Concat(players, others)
	b.DefenderLeads = forces[0][0].Side == regiment.Defender
	taken := map[string]bool{}
	for _, units := range forces {
		letters := map[string]string{}
		for _, u := range units {
			old := lettersOf(u.Tag)
			if _, settled := letters[old]; !settled {
				letters[old] = takeLetters(old, taken)
			}
			u.Tag = turn.Tag(letters[old]) + u.Tag[len(old):]
		}
	}
}

// gamemastersOwn is 1 for a force whose only player is the gamemaster, which gives way to any other player's. It is otherwise 0.
func (b *Battle) gamemastersOwn(units []*Unit) int {
	if slices.ContainsFunc(units, func(u *Unit) bool { return u.Owner != "" && u.Owner != b.Gamemaster }) {
		return 0
	}
	return 1
}

func takeLetters(wanted string, taken map[string]bool) string {
	for n := 0; taken[wanted]; n++ {
		wanted = strings.Repeat(string(rune('A'+n%26)), 1+n/26)
	}
	taken[wanted] = true
	return wanted
}

// Colours lists the sides in the order of their colours. The first is that of the force which chose its letters first.
func (b *Battle) Colours() [2]regiment.Role {
	if b.DefenderLeads {
		return [2]regiment.Role{regiment.Defender, regiment.Attacker}
	}
	return [2]regiment.Role{regiment.Attacker, regiment.Defender}
}

// Relettered says which of a side's lances go by other letters here than in their forces. A secret force's are left out.
func (b *Battle) Relettered(role regiment.Role) []string {
	var lines []string
	for i, force := range b.Side(role).Forces {
		var changes []string
		for _, u := range b.UnitsOf(role) {
			was, is := lettersOf(u.HomeTag), lettersOf(u.Tag)
			if change := was + " is " + is; u.Force == i && was != is && !slices.Contains(changes, change) {
				changes = append(changes, change)
			}
		}
		if len(changes) > 0 && !force.Secret {
			lines = append(lines, fmt.Sprintf("In the tags of %s, %s.", force.Name, rules.AllOf(changes)))
		}
	}
	return lines
}

func lettersOf(tag turn.Tag) string { return strings.TrimRight(string(tag), "0123456789") }
