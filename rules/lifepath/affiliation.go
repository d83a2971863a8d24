package lifepath

import (
	_ "embed" // the realms
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// realm is what an affiliation gives. The last in the file has no label, and serves for any that is not listed.
type realm struct {
	Label     string   `json:"label"`
	Gives     []Effect `json:"gives"`
	FreeTrait []Option `json:"free-trait"`
}

//go:embed affiliations.yaml
var affiliationFile []byte

var realms = sync.OnceValue(func() []realm { return rules.BuiltIn(datafile.Decode[[]realm](affiliationFile)) })

// realmOf gives the realm of that name, and whether it is a listed one.
func realmOf(affiliation string) (realm, bool) {
	all := realms()
	if i := slices.IndexFunc(all, func(r realm) bool { return names.Same(r.Label, affiliation) }); i >= 0 {
		return all[i], true
	}
	other := all[len(all)-1]
	other.Label = affiliation
	return other, false
}

// birthplaces are the listed realms, and the sheet's own if it is another.
func birthplaces(own string) (options []Option) {
	offered := slices.Clone(realms()[:len(realms())-1])
	if other, listed := realmOf(own); !listed {
		offered = append(offered, other)
	}
	for _, r := range offered {
		options = append(options, Option{Label: r.Label, Gives: r.Gives})
	}
	return options
}

// offerFreeTrait waits for the end of creation, since some of the traits need an attribute, and none should be one that is held already.
func (w *Walk) offerFreeTrait() {
	born, _ := realmOf(w.Sheet.Affiliation)
	known := w.applicant().sheet
	useless := func(e Effect) bool {
		name := character.TraitName(e.Subject)
		kind, _ := name.Kind()
		return e.Verb == giveTrait && (known.TraitLevel(name) >= kind.Top || kind.Opposite != "" && known.TraitLevel(kind.Opposite) > 0)
	}
	options := slices.DeleteFunc(slices.Clone(born.FreeTrait), func(o Option) bool { return slices.ContainsFunc(o.Gives, useless) })
	if len(options) == 0 {
		return
	}
	options = append(options, Option{Label: noTrait})
	w.ask(Origin{Name: born.Label}, []Choice{{Ask: "Which free trait did your upbringing give you?", Of: options}})
}
