package centurion

import (
	"fmt"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Wear is how a unit came out of its last battle. It begins the next one so, unless it is refitted.
type Wear struct {
	Destroyed bool `json:"destroyed,omitempty"`
	// Armor, Ballistic and Troopers are what is left of each.
	Armor     ByFacing `json:"armor,omitzero"`
	Ballistic int      `json:"ballistic,omitempty"`
	Troopers  int      `json:"troopers,omitempty"`
	// KnockedOut lists the weapons that no longer fire.
	KnockedOut []Mount `json:"knocked-out,omitempty"`
	Internals
}

// Internals is the damage under a vehicle's armor.
type Internals struct {
	// Boxes counts the hits on each system, and Out marks those that have failed.
	Boxes map[System]int  `json:"boxes"`
	Out   map[System]bool `json:"out"`
	// Quarters is how much of its speed the powerplant has lost.
	Quarters int `json:"quarters,omitempty"`
	// Hull says which boxes are lost, of the armor too. Piece.hull gives it up to date.
	Hull armor.Hull `json:"hull,omitzero"`
}

func (in Internals) wounds() (wounds []string) {
	for _, system := range Systems() {
		if n := in.Boxes[system]; n > 0 {
			wounds = append(wounds, fmt.Sprintf("%s %d%s", system, n, only(in.Out[system], " (out)")))
		}
	}
	if in.Quarters > 0 {
		wounds = append(wounds, fmt.Sprintf("speed down %d/4", in.Quarters))
	}
	return wounds
}

func (b ByFacing) slashed() string {
	return fmt.Sprintf("%d/%d/%d/%d/%d/%d", b[0], b[1], b[2], b[3], b[4], b[5])
}

// wearText says in what a unit falls short of its sheet. It is empty for one that is whole.
func (s Sheet) wearText() string {
	w := s.Wear
	if w == nil || w.Destroyed {
		return only(w != nil, "destroyed")
	}
	text := phrase(only(w.Armor != s.Armor, "armor "+w.Armor.slashed()),
		only(w.Ballistic != s.Gear[ballistic], fmt.Sprint(ballistic, " ", w.Ballistic)),
		only(w.Troopers != s.Gear[troopers], fmt.Sprint(troopers, " ", w.Troopers)), joined(w.wounds()))
	for _, m := range w.KnockedOut {
		text = phrase(text, string(m.Weapon)+" knocked out")
	}
	return text
}

// bear puts earlier damage on a fresh piece. The sheet may have been edited since.
func (p *Piece) bear(w Wear) {
	for i := range p.Armor {
		if w.Hull[i].Points == p.Armor[i] {
			p.Hull[i].Holes = w.Hull[i].Holes
		}
		p.Hull[i].Inside = w.Hull[i].Inside
		p.Armor[i] = min(p.Armor[i], w.Armor[i])
	}
	p.Gear[ballistic] = min(p.Gear[ballistic], w.Ballistic)
	p.Gear[troopers] = w.Troopers
	p.Quarters = w.Quarters
	maps.Copy(p.Boxes, w.Boxes)
	maps.Copy(p.Out, w.Out)
	for _, lost := range w.KnockedOut {
		i := slices.IndexFunc(p.Mounts, func(m Mount) bool { return m.Weapon == lost.Weapon && m.Place == lost.Place && !m.Out })
		if i >= 0 {
			p.Mounts[i].Out = true
		}
	}
}

// SendHome marks one of a side's forces with its losses and damage, and says so if it has any.
// The living crew wake up, and what was fired or spent is restocked.
func (g *Game) SendHome(b *battle.Battle, side regiment.Role, force int, home *Force) []battle.News {
	var worn []turn.Tag
	for _, u := range b.UnitsOf(side) {
		p := g.Pieces[u.Tag]
		i := home.find(u.HomeTag)
		// Its tag may have gone to a new unit during the battle.
		if u.Force != force || i < 0 || home.Units[i].Serial != p.Serial {
			continue
		}
		sheet := &home.Units[i]
		was := sheet.wear()
		sheet.Wear = &Wear{
			Destroyed: u.State == battle.Destroyed || p.Kind.squad() && !p.has(troopers),
			Armor:     p.Armor, Ballistic: p.Gear[ballistic], Troopers: p.Gear[troopers],
			KnockedOut: where(p.Mounts, func(m Mount) bool { return m.Out }),
			Internals:  Internals{Boxes: maps.Clone(p.Boxes), Out: maps.Clone(p.Out), Quarters: p.Quarters, Hull: p.Grids()},
		}
		for _, member := range crew() {
			if p.Boxes[member] < crewBoxes {
				delete(sheet.Wear.Out, member)
			}
		}
		// A piece that has the note was mustered after it was made, so its wear is all that there is.
		if sheet.Mustered != nil && p.Mustered == nil {
			sheet.Wear = was.addHarm(*sheet.Mustered, *sheet.Wear, p.Kind)
		}
		if sheet.wearText() == "" {
			sheet.Wear = nil
		} else {
			worn = append(worn, u.Tag)
		}
	}
	if len(worn) == 0 {
		return nil
	}
	return []battle.News{{Fact: CameHomeWorn{Force: home.Name}, Units: worn}}
}

// CameHomeWorn is a force that keeps losses or damage from a battle.
type CameHomeWorn struct {
	Force string `json:"force"`
}

// Kind implements rules.Fact.
func (CameHomeWorn) Kind() rules.FactKind { return "centurion.came-home-worn" }

// Words implements rules.Fact.
func (f CameHomeWorn) Words(names rules.Names) words.Text {
	line := words.Plain("Losses and damage stay with %s until ", f.Force)
	return line.Code("%s", names.Command(rules.CenturionRefit)).Plain(", by house rule.")
}

// Refit makes a unit whole again or, with no tag, every unit. It gives the tags of those that needed it.
func (f *Force) Refit(tag turn.Tag) (mended []turn.Tag) {
	for i, s := range f.Units {
		if s.Wear != nil && among(tag, "", s.Tag) {
			f.Units[i].Wear = nil
			mended = append(mended, s.Tag)
		}
	}
	return mended
}
