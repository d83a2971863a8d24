package character

import (
	"cmp"

	"adjutant/rules"
)

// writtenTrait is a line of the sheet as a character file holds it.
type writtenTrait struct {
	Trait `yaml:",inline"`
	// Parts are the grants that add up to the line, if there are several. A regiment takes back only the part that it lent.
	Parts []traitPart `yaml:"parts,omitempty"`
}

// traitPart is one grant of a trait. Its name and secrecy are those of its line.
type traitPart struct {
	Level        int    `yaml:"level"`
	Points       int    `yaml:"points,omitempty"`
	Origin       string `yaml:"origin,omitempty"`
	WhileServing bool   `yaml:"while-serving,omitempty"`
	InUnit       bool   `yaml:"in-unit,omitempty"`
}

// written leaves out what goes without saying: level 1, and points that follow from the level.
func (line TraitLine) written() writtenTrait {
	entry := writtenTrait{Trait: line.Grants[0].withoutUsualPoints()}
	if len(line.Grants) > 1 {
		entry.Trait = Trait{Name: line.Name, Level: line.Level, Secrecy: line.Secrecy}
		for _, grant := range line.Grants {
			g := grant.withoutUsualPoints()
			part := traitPart{Level: g.Level, Points: g.Points, Origin: g.Origin, WhileServing: g.WhileServing, InUnit: g.InUnit}
			entry.Parts = append(entry.Parts, part)
		}
	}
	if entry.Level == 1 && entry.Points == 0 {
		entry.Level = 0
	}
	return entry
}

// withoutUsualPoints drops points that follow from the level, so that editing the level in a file is enough.
func (t Trait) withoutUsualPoints() Trait {
	if usual, err := t.AtLevel(t.Level); err == nil && usual == t {
		t.Points = 0
	}
	return t
}

// grantsIn counts the grants in a file's list of traits.
func grantsIn(traits []entry[writtenTrait]) (count int) {
	for _, line := range traits {
		count += max(1, len(line.full.Parts))
	}
	return count
}

// grants reads one entry of the list of traits. A total that its parts contradict is refused, since either could be what was meant.
func (r reader) grants(typed string, given writtenTrait) ([]Trait, error) {
	if len(given.Parts) == 0 {
		trait, err := r.trait(typed, given.Trait)
		return []Trait{trait}, err
	}
	if given.Origin != "" || given.Points != 0 || given.WhileServing || given.InUnit {
		return nil, rules.Refuse("%s has parts, so its points, origin, while-serving and in-unit go under one of them.", typed)
	}
	level := given.Level
	if named, err := ParseTrait(typed); err == nil && named.Level > 1 {
		typed, level = string(named.Name), cmp.Or(level, named.Level)
	}
	var grants []Trait
	for _, p := range given.Parts {
		part := Trait{Level: p.Level, Points: p.Points, Origin: p.Origin, WhileServing: p.WhileServing, InUnit: p.InUnit}
		part.Secrecy = given.Secrecy
		grant, err := r.trait(typed, part)
		if err != nil {
			return nil, err
		}
		grants = append(grants, grant)
	}
	if total := addUp(grants, Trait.sharesLine)[0]; level != 0 && level != total.Level {
		return nil, rules.Refuse("%s has level %d, but its parts add up to %d. Change a part too, or delete the parts.",
			typed, level, total.Level)
	}
	return grants, nil
}
