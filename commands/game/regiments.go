package game

import (
	"adjutant/rules/regiment"
)

// HouseRegiments are a campaign's own, and its changes to printed ones.
func HouseRegiments() Collection[regiment.Regiment] {
	return Collection[regiment.Regiment]{
		Kind: "regiment", Noun: "house regiment", Limit: regiment.MostRegiments,
		Describe: func(r regiment.Regiment) Title { return Title{Name: r.Name} },
	}
}

// RegimentsAsWritten lays the campaign's house regiments over the built-in ones.
func (session *Session) RegimentsAsWritten() (regiment.Catalogue, error) {
	sheets, err := HouseRegiments().every(session)
	house := make([]regiment.Regiment, len(sheets))
	for i, s := range sheets {
		house[i] = s.Value
	}
	return regiment.BuiltIn().With(house), err
}

// Regiments gives the regiments as the campaign plays them: with no clauses while abilities are off.
func (session *Session) Regiments() (regiment.Catalogue, error) {
	all, err := session.RegimentsAsWritten()
	if !session.Campaign.Settings.Abilities {
		all = all.WithoutAbilities()
	}
	return all, err
}

// FindRegiment returns the regiment that a typed name means, as the campaign plays it.
func FindRegiment(session *Session, typed string) (regiment.Regiment, error) {
	all, err := session.Regiments()
	if err != nil {
		return regiment.Regiment{}, err
	}
	return all.Find(typed)
}
