package mechd20

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Figure names a number on an infantry card.
type Figure string

// The figures that a weapon has, whoever carries it.
const (
	Bonus      Figure = "bonus"
	Range      Figure = "range"
	Hits       Figure = "hits"
	Damage     Figure = "damage"
	VsInfantry Figure = "vs-infantry"
	Flame      Figure = "flame"
	Heat       Figure = "heat"
)

const (
	slots      Figure = "slots"
	health     Figure = "health"
	defence    Figure = "defence"
	speed      Figure = "speed"
	jump       Figure = "jump"
	extraHits  Figure = "extra-hits"
	extraSlots Figure = "extra-slots"
)

// Bounds that cards and orders share.
const (
	MostHealth  = 100
	MostHits    = 20
	MostMP      = 30
	MostSlots   = 20
	Farthest    = 60
	BestDefence = 60
	// infantryDefence and machineDefence are house figures, for a card that gives none.
	infantryDefence = 12
	machineDefence  = 10
	// usualHealth is what the rules give most infantry.
	usualHealth = 20
)

// Definition describes a figure and bounds it.
type Definition struct {
	Figure   Figure
	Meaning  string
	Min, Max int
}

// WeaponFigures lists the figures of a weapon.
func WeaponFigures() []Definition {
	return []Definition{
		{Bonus, "Attack bonus", -20, 20},
		{Range, "Range in hexes", 0, Farthest},
		{Hits, "Hits that an attack makes, at full strength", 1, MostHits},
		{Damage, "Damage or repair for each hit", 0, 100},
		{VsInfantry, "Extra damage for each hit on infantry", 0, 100},
		{Flame, "Flame damage for each hit on a 'Mech or vehicle", 0, 100},
		{Heat, "Heat for each hit on a 'Mech", 0, 100},
	}
}

// InfantryFigures lists all the figures of an infantry card.
func InfantryFigures() []Definition {
	return append(WeaponFigures(),
		Definition{slots, "Critical slots that it rides in", 1, MostSlots},
		Definition{health, "Health, a point for each trooper", 1, MostHealth},
		Definition{defence, "The number that an attack on it must reach", 1, BestDefence},
		Definition{speed, "Move speed", 0, MostMP},
		Definition{jump, "Jump speed", 0, MostMP},
		Definition{extraHits, "For a mobility word: hits added to any weapon type", 0, MostHits},
		Definition{extraSlots, "For a mobility word: slots added to any weapon type", 0, MostSlots})
}

// Figures are the numbers that an entry gives.
type Figures map[Figure]int

// checked gives the figures under their proper names, refusing one that is unknown or out of bounds.
func (f Figures) checked() (Figures, error) {
	known := names.NewIndex("figure", InfantryFigures(), func(d Definition) []string { return []string{string(d.Figure)} })
	checked := Figures{}
	for _, typed := range slices.Sorted(maps.Keys(f)) {
		d, err := known.Find(string(typed))
		if err != nil {
			return nil, err
		}
		if _, twice := checked[d.Figure]; twice {
			return nil, rules.Refuse("It gives %s twice. Keep one.", d.Figure)
		}
		if err := within(string(d.Figure), f[typed], d.Min, d.Max); err != nil {
			return nil, err
		}
		checked[d.Figure] = f[typed]
	}
	return checked, nil
}

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return rules.Refuse("The %s must be from %d to %d, not %d.", what, least, most, n)
	}
	return nil
}

// Weapon makes a weapon of the figures.
func (f Figures) Weapon(name string) Weapon {
	return Weapon{
		Name: name, Bonus: f[Bonus], Range: f[Range], Hits: f[Hits], Damage: f[Damage],
		VsInfantry: f[VsInfantry], Flame: f[Flame], Heat: f[Heat],
	}
}

// Entry gives figures to one card or, if it names only a weapon type or only a mobility word, to all cards with that word.
type Entry struct {
	Name         string     `json:"name,omitempty" yaml:"name,omitempty"`
	Weapon       WeaponType `json:"weapon,omitempty" yaml:"weapon,omitempty"`
	Mobility     Mobility   `json:"mobility,omitempty" yaml:"mobility,omitempty"`
	Figures      Figures    `json:"figures,omitempty" yaml:"figures,flow,omitempty"`
	HitsByTroops []int      `json:"hits-by-troops,omitempty" yaml:"hits-by-troops,flow,omitempty"`
}

// Title is the card's name, or the word whose figures these are.
func (e Entry) Title() string {
	return cmp.Or(e.Name, strings.TrimSpace(string(e.Weapon)+" "+string(e.Mobility)))
}

func (e Entry) isCard() bool { return e.Weapon != "" && e.Mobility != "" }

// shapes reports whether the entry gives figures to every card of one of a card's words.
func (e Entry) shapes(card Entry) bool {
	return !e.isCard() && (e.Weapon == card.Weapon || e.Mobility == card.Mobility)
}

// checked gives the entry in its proper spelling. Its mobility is one of the words, unless it defines a new one.
func (e Entry) checked(words []Mobility) (_ Entry, err error) {
	if e.Weapon != "" {
		e.Weapon, err = names.Among("weapon type", WeaponTypes()).Find(string(e.Weapon))
		if err != nil {
			return e, err
		}
	}
	e.Figures, err = e.Figures.checked()
	if err != nil {
		return e, err
	}
	word, known := names.Among("mobility word", words).Exact(string(e.Mobility))
	_, hasSpeed := e.Figures[speed]
	_, namedAsWord := names.Among("mobility word", words).Exact(e.Name)
	_, namedAsType := names.Among("weapon type", WeaponTypes()).Exact(cmp.Or(e.Name, string(e.Mobility)))
	switch {
	case namedAsWord || namedAsType:
		return e, rules.Refuse("That name is already a weapon type or a mobility word. Choose another.")
	case e.Name != "" && !e.isCard():
		return e, rules.Refuse("A card needs both a weapon type and a mobility word.")
	case e.Weapon == "" && e.Mobility == "":
		return e, rules.Refuse("Give a weapon type, a mobility word, or both.")
	case known:
		e.Mobility = word
	case e.isCard():
		return e, rules.Refuse("There is no mobility word “%s”. Use %s, or first give the new word a speed.",
			rules.Excerpt(string(e.Mobility), longestName), rules.OneOf(words))
	case e.Mobility != "" && !hasSpeed:
		return e, rules.Refuse("A new mobility word needs its speed.")
	}
	for _, hits := range e.HitsByTroops {
		err = cmp.Or(err, within("hits-by-troops", hits, 0, MostHits))
	}
	return e, cmp.Or(err, checkName(e.Title()))
}

// infantryCard lays the figures of an entry's two words, and then its own, over one another.
func (d Deck) infantryCard(own Entry) Card {
	figures := Figures{health: usualHealth, defence: infantryDefence}
	isHouse := map[Figure]bool{defence: true}
	var hitsByTroops []int
	lay := func(e Entry, house bool) {
		for figure, n := range e.Figures {
			figures[figure], isHouse[figure] = n, house
		}
		if _, gives := e.Figures[Hits]; gives || len(e.HitsByTroops) > 0 {
			hitsByTroops, isHouse[Hits] = e.HitsByTroops, house
		}
	}
	for i, layer := range []Deck{houseDeck(), printedDeck(), d} {
		for _, e := range layer.Infantry {
			if e.shapes(own) {
				lay(e, i == 0)
			}
		}
	}
	lay(own, false)
	// A card's own hits and slots are final, so its mobility adds nothing to them.
	if _, gives := own.Figures[Hits]; gives || len(hitsByTroops) > 0 {
		figures[extraHits], isHouse[extraHits] = 0, false
	}
	if _, gives := own.Figures[slots]; gives {
		figures[extraSlots], isHouse[extraSlots] = 0, false
	}
	weapon := figures.Weapon(string(own.Weapon))
	weapon.Type = own.Weapon
	weapon.Hits += figures[extraHits]
	if len(hitsByTroops) > 0 {
		weapon.Hits = hitsByTroops[len(hitsByTroops)-1]
	}
	var house []Figure
	for _, definition := range InfantryFigures() {
		if isHouse[definition.Figure] {
			house = append(house, definition.Figure)
		}
	}
	return Card{
		Name: own.Title(), Kind: Infantry, House: rules.AllOf(house), Weapons: []Weapon{weapon}, C6: own.Weapon == targetingLaser,
		Mobility: own.Mobility, Health: figures[health], Defence: figures[defence], Speed: figures[speed], Jump: figures[jump],
		Slots: figures[slots] + figures[extraSlots], HitsByTroops: hitsByTroops,
	}
}

// checkInfantry refuses a card that the rules forbid.
func (c Card) checkInfantry() error {
	switch w := c.Weapons[0]; {
	case w.Type == lrm && c.Mobility != bunker:
		return rules.Refuse("LRM ammunition is too heavy for anything but a Bunker.")
	case c.Mobility == bunker && c.Speed+c.Jump > 0:
		return rules.Refuse("A Bunker is immobile, so it has no speed or jump.")
	case w.Type == flamer && w.VsInfantry > 0:
		return rules.Refuse("Flamer infantry does no extra damage to infantry.")
	case w.Type == antiMech && (w.Range != 1 || w.Damage > 0):
		return rules.Refuse("An Anti-Mech unit does a D4 for each hit, from its own or an adjacent hex. Leave out range and damage.")
	case len(c.HitsByTroops) > 0 && len(c.HitsByTroops) != c.Health:
		return rules.Refuse("With health %d, hits-by-troops needs %d numbers, from 1 trooper up. It has %d.",
			c.Health, c.Health, len(c.HitsByTroops))
	}
	return nil
}
