package mechd20

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Wear is what a unit has lost in its battles. It holds losses, so it still applies if the card is changed.
type Wear struct {
	Troops  int      `json:"troops,omitempty"`
	Armor   spread   `json:"armor,omitempty"`
	Weapons []string `json:"weapons,omitempty"`
	// Unfit marks a unit that was destroyed or lost a leg. It stays out of battles.
	Unfit bool `json:"unfit,omitempty"`
}

// Whole reports whether nothing is lost.
func (w Wear) Whole() bool { return !w.Unfit && w.Troops+len(w.Armor)+len(w.Weapons) == 0 }

// String reads "9 troops lost" or "armor lost: left leg 5". It is empty for a whole unit.
func (w Wear) String() string {
	if w.Unfit {
		return "out of action"
	}
	var parts []string
	if w.Troops > 0 {
		parts = append(parts, rules.Count(w.Troops, "troop")+" lost")
	}
	if len(w.Armor) > 0 {
		parts = append(parts, fmt.Sprint("armor lost: ", w.Armor))
	}
	if len(w.Weapons) > 0 {
		parts = append(parts, "without its "+rules.AllOf(w.Weapons))
	}
	return strings.Join(parts, "; ")
}

// newPiece sets a unit on the table. However its card has shrunk, it arrives alive and on its feet.
func newPiece(card Card, w Wear) *piece {
	p := &piece{Card: card, Armor: spread{}}
	if card.Kind == Infantry {
		p.Health = max(1, card.Health-w.Troops)
	}
	for _, l := range card.Armor.locations() {
		p.Armor[l] = max(0, card.Armor[l]-w.Armor[l])
		if l.vital() {
			p.Armor[l] = max(1, p.Armor[l])
		} else if p.Armor[l] == 0 {
			p.Wrecked = append(p.Wrecked, l)
		}
	}
	p.Silenced = where(w.Weapons, func(name string) bool {
		return slices.ContainsFunc(card.Weapons, func(w Weapon) bool { return w.Name == name })
	})
	p.Came = p.wear()
	return p
}

// wear is how far the piece falls short of its card.
func (p *piece) wear() Wear {
	w := Wear{Troops: p.Card.Health - p.Health, Weapons: slices.Clone(p.Silenced)}
	for l, whole := range p.Card.Armor {
		w.dent(l, whole-p.Armor[l])
	}
	return w
}

func (w *Wear) dent(l Location, points int) {
	if points <= 0 {
		return
	}
	if w.Armor == nil {
		w.Armor = spread{}
	}
	w.Armor[l] = points
}

// bringHome adds only what this battle changed, since the force may have fought another or been repaired meanwhile.
func (p *piece) bringHome(home Wear) Wear {
	now := p.wear()
	w := Wear{Troops: max(0, home.Troops+now.Troops-p.Came.Troops)}
	for _, l := range p.Card.Armor.locations() {
		w.dent(l, min(p.Card.Armor[l], home.Armor[l]+now.Armor[l]-p.Came.Armor[l]))
		w.Unfit = w.Unfit || l.vital() && w.Armor[l] == p.Card.Armor[l]
	}
	for _, weapon := range p.Card.Weapons {
		lost := slices.Contains(now.Weapons, weapon.Name)
		if lost == slices.Contains(p.Came.Weapons, weapon.Name) {
			lost = slices.Contains(home.Weapons, weapon.Name)
		}
		if lost {
			w.Weapons = append(w.Weapons, weapon.Name)
		}
	}
	w.Unfit = w.Unfit || home.Unfit || p.unit.State == battle.Destroyed || p.Card.Kind == Infantry && w.Troops >= p.Card.Health
	return w
}

// SendHome marks on a force what a battle did to its units, and lists those that are not whole.
func (g *Game) SendHome(b *battle.Battle, side regiment.Role, force int, home *Force) (worn []battle.News) {
	for _, u := range b.UnitsOf(side) {
		l := home.listing(u.HomeTag)
		if u.Force != force || l == nil {
			continue
		}
		l.Wear = g.field(b).piece(u.Tag).bringHome(l.Wear)
		if !l.Wear.Whole() {
			worn = append(worn, battle.News{Fact: CameHomeWorn{Force: home.Name, Unit: *l}, Units: []turn.Tag{u.Tag}})
		}
	}
	return worn
}

// CameHomeWorn is a unit that a battle has left less than whole.
type CameHomeWorn struct {
	Force string  `json:"force"`
	Unit  Listing `json:"unit"`
}

// Kind implements rules.Fact.
func (CameHomeWorn) Kind() rules.FactKind { return "mechd20.came-home-worn" }

// Words implements rules.Fact.
func (f CameHomeWorn) Words(rules.Names) words.Text {
	return words.Plain("%s %s of %s: %s.", f.Unit.Tag, f.Unit.Card, f.Force, f.Unit.Wear)
}

// Repair makes one unit whole or, with no name, all of them. It gives the tags of those that needed it.
func (f *Force) Repair(typed string) (mended []turn.Tag, err error) {
	var only Listing
	if typed != "" {
		only, err = f.Index().Find(typed)
		if err != nil {
			return nil, err
		}
	}
	for i, l := range f.Units {
		if !l.Wear.Whole() && (typed == "" || l.Tag == only.Tag) {
			f.Units[i].Wear = Wear{}
			mended = append(mended, l.Tag)
		}
	}
	if len(mended) == 0 {
		return nil, rules.Refuse("There is nothing to repair.")
	}
	return mended, nil
}
