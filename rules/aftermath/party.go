package aftermath

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/words"
)

// Leads finds, among all of a campaign's characters, the one who stands for each commander where units have no seats.
// A player with several characters in play has none, since there is no telling which of them fought.
func Leads(b *battle.Battle, all map[rules.SheetID]*character.Character) map[rules.UserID]rules.SheetID {
	inPlay := map[rules.UserID][]rules.SheetID{}
	for id, c := range all {
		if !c.Retired && c.Prisoner == 0 {
			inPlay[c.Player] = append(inPlay[c.Player], id)
		}
	}
	leads := map[rules.UserID]rules.SheetID{}
	for _, player := range slices.Concat(b.Attacker.Commanders, b.Defender.Commanders) {
		if own := inPlay[player]; len(own) == 1 {
			leads[player] = own[0]
		}
	}
	return leads
}

// FoughtElsewhere says why a lead earns nothing: a character earns from one battle at a time.
type FoughtElsewhere struct {
	Character rules.Ref `json:"character"`
}

// Kind implements rules.Fact.
func (FoughtElsewhere) Kind() rules.FactKind { return "aftermath.fought-elsewhere" }

// Words implements rules.Fact.
func (f FoughtElsewhere) Words(rules.Names) words.Text {
	return words.Plain("%s was in another battle meanwhile, and earns no XP from this one.", f.Character)
}

// Party lists the characters whom a battle's end may change: those who sat in a unit, and the leads.
func Party(b *battle.Battle, leads map[rules.UserID]rules.SheetID) []rules.SheetID {
	var party []rules.SheetID
	for _, u := range b.Units {
		if id := fielded.CharacterOf(u); id != 0 {
			party = append(party, id)
		}
	}
	for _, id := range leads {
		party = append(party, id)
	}
	slices.Sort(party)
	return slices.Compact(party)
}
