package character

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/names"
)

func (r reader) service() error {
	for i, posting := range r.file.Service {
		posting.Ended = posting.Ended || posting.Graduated || i < len(r.file.Service)-1
		typed := posting.Regiment
		if err := r.posting(&posting); err != nil {
			return r.at("service", typed, err)
		}
		r.Service = append(r.Service, posting)
	}
	return nil
}

func (r reader) posting(p *Posting) error {
	err := cmp.Or(tidy(&p.Regiment, &p.Detachment, &p.Following), within("Months of service", p.Months, 0, 12*oldest),
		within("class-since", p.ClassSince, 0, p.Months), within("earned", p.Earned, -maxXP, maxXP))
	if err == nil && p.Class != "" {
		p.Class, err = names.Among("class", Classes()).Find(string(p.Class))
	}
	if err != nil || p.Regiment == "" {
		return cmp.Or(err, rules.Refuse("A posting needs a regiment."))
	}
	known, err := r.Regiments.Find(p.Regiment)
	if err == nil {
		p.Regiment = known.Name
	}
	if p.Ended {
		return nil // a past regiment may be one that this campaign does not list
	}
	if err == nil {
		p.Detachment, err = known.FindDetachment(p.Detachment)
	}
	if err == nil && p.Following != "" && r.Settings.Abilities {
		p.Following, err = names.Among("following", known.Followings()).Find(p.Following)
	}
	return err
}

func (r reader) traits() error {
	for _, line := range r.file.Traits {
		typed := cmp.Or(line.name, string(line.full.Name))
		grants, err := r.grants(typed, line.full)
		if err != nil {
			return r.at("traits", typed, err)
		}
		r.Traits = append(r.Traits, grants...)
	}
	return nil
}

func (r reader) trait(typed string, given Trait) (Trait, error) {
	if err := tidy(&typed, &given.Origin); err != nil {
		return given, err
	}
	if named, err := ParseTrait(typed); err == nil && named.Level > 1 && given.Level > 0 && named.Level != given.Level {
		return given, rules.Refuse("%s has one level in its name and another under it. Keep one.", typed)
	}
	trait, err := makeTrait(typed, given.Level, given.Points)
	trait.Origin, trait.WhileServing, trait.InUnit = given.Origin, given.WhileServing, given.InUnit
	switch names.Fold(string(given.Secrecy)) {
	case "", "no", "false":
	case string(Secret), "yes", "true":
		trait.Secrecy = Secret
	case string(GamemasterOnly), "gamemaster":
		trait.Secrecy = GamemasterOnly
	default:
		err = cmp.Or(err, rules.Refuse("A trait's secret is “player” or “gm”."))
	}
	return trait, err
}
