package character

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Entitlement is what decides the column of a character's starting 'Mech or vehicle.
type Entitlement struct {
	// Regiment is the current or last one. With none, the qualifications decide.
	Regiment       regiment.Regiment
	Qualifications []string
	Rating         regiment.Rating
}

// Entitlement gives the rating of the current or last regiment, or else C,
// raised one step for each two qualifications.
func (c *Character) Entitlement(regiments regiment.Catalogue) Entitlement {
	for _, posting := range slices.Backward(c.Service) {
		if r, ok := regiments.Named(posting.Regiment); ok {
			return Entitlement{Regiment: r, Rating: r.Rating}
		}
	}
	var met []string
	for _, wanted := range []struct {
		family   TraitName
		subjects []string
	}{
		{"Land Grant", nil},
		{"Title", nil},
		{"Contact", []string{"", "affc", "affs", "laaf", "quartermaster"}},
		{"Well-Connected", []string{"federated suns", "fedsuns", "fed suns"}},
	} {
		if i := slices.IndexFunc(c.Traits, func(t Trait) bool {
			return t.Name.family() == wanted.family && (wanted.subjects == nil || mentions(t.Name.subject(), wanted.subjects))
		}); i >= 0 {
			met = append(met, string(c.Traits[i].Name))
		}
	}
	if c.Value(SOC) >= 7 {
		met = append(met, fmt.Sprintf("SOC %d", c.Value(SOC)))
	}
	if slices.ContainsFunc(c.Paths, func(path string) bool {
		return names.Same(path, "Tour of Duty") || names.Same(path, "Tour of Duty: Inner Sphere")
	}) {
		met = append(met, "Tour of Duty")
	}
	return Entitlement{Qualifications: met, Rating: regiment.RatingC.Raised(len(met) / 2)}
}

// mentions reports whether the text has one of the phrases as whole words. The empty phrase fits only empty text.
func mentions(text string, phrases []string) bool {
	padded := " " + names.Fold(text) + " "
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(padded, " "+phrase+" ") })
}

// RideAudience gives those who may see a ride that the viewer rolls. A secret trait that counts
// would show in the column, so the roll is kept to those who know of it.
func (c *Character) RideAudience(viewer rules.Viewer, regiments regiment.Catalogue) rules.Audience {
	counted := c.SeenBy(viewer).Entitlement(regiments).Qualifications
	knowsAll := func(other rules.Viewer) bool {
		return slices.Equal(c.SeenBy(other).Entitlement(regiments).Qualifications, counted)
	}
	switch {
	case !knowsAll(rules.Viewer{User: c.Player}):
		return rules.Gamemasters()
	case !knowsAll(rules.Viewer{}):
		return c.Audience(Secret)
	default:
		return rules.Everyone()
	}
}

// Facts tell how the column was reached.
func (e Entitlement) Facts() []rules.Fact {
	column := RideColumn{Rating: e.Rating, Regiment: e.Regiment.Name, Qualified: len(e.Qualifications) > 0}
	if column.Qualified {
		return []rules.Fact{column, RideQualifications{Met: e.Qualifications}}
	}
	return []rules.Fact{column}
}
