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

// reletter gives the next free letters to tags whose own another force has taken. Players' forces choose
// first, so that they keep their tags whichever side they are on.
func reletter(b *Battle) {
	var forces [][]*Unit
	for _, role := range Roles() {
		for i := range b.Side(role).Forces {
			forces = append(forces, where(b.UnitsOf(role), func(u *Unit) bool { return u.Force == i }))
		}
	}
	forces = where(forces, func(units []*Unit) bool { return len(units) > 0 })
	slices.SortStableFunc(forces, func(one, other []*Unit) int { return cmp.Compare(b.claimToLetters(other), b.claimToLetters(one)) })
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

// claimToLetters ranks a force: a player's own is highest, then one that has precedence, then one that the gamemaster plays as their own.
func (b *Battle) claimToLetters(units []*Unit) (claim int) {
	for _, u := range units {
		switch u.Owner {
		case "":
		case b.Gamemaster:
			claim = max(claim, 1)
		default:
			claim = 4
		}
	}
	if b.Side(units[0].Side).Forces[units[0].Force].Precedence {
		claim += 2
	}
	return claim
}

// EarnsPrecedence reports whether a force fought here, and whether that gives it first choice of letters in its
// next battle: players commanded it, and no other player's force was ahead of it.
func (b *Battle) EarnsPrecedence(force rules.SheetID) (earns, fought bool) {
	played := func(role regiment.Role) bool {
		return slices.ContainsFunc(b.Side(role).Commanders, func(user rules.UserID) bool { return user != b.Gamemaster })
	}
	first := b.Colours()[0]
	for _, role := range Roles() {
		if i := slices.IndexFunc(b.Side(role).Forces, func(f Force) bool { return f.ID == force }); i >= 0 {
			kept := !slices.ContainsFunc(b.UnitsOf(role), func(u *Unit) bool { return u.Force == i && u.Tag != u.HomeTag })
			return played(role) && (kept && role == first || !played(first)), true
		}
	}
	return false, false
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
