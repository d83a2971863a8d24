package battle

import (
	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// SetUpChoices are what a side chooses in one order of set-up. A choice that is not made is left at zero.
type SetUpChoices struct {
	// These are about the ground, and public.
	CedeMaps        bool
	Map             string
	Edge, EnemyEdge Edge
	AllowHidden     *bool

	// These are the side's secret, and are as typed. An empty list takes back an earlier one.
	Command          string
	Reserve, Trained *string
	// Works are the places of the field works.
	Works *[]string
}

// Choose makes a side's choices. It reports those that the enemy must know, or else returns the secret ones.
func (s Setup) Choose(role regiment.Role, choices SetUpChoices, public *Report) (secret []rules.Fact, err error) {
	if err := s.chooseGround(role, choices, public); err != nil {
		return nil, err
	}
	secret, err = s.chooseForForce(role, choices)
	if err != nil {
		return nil, err
	}
	switch {
	case len(secret) > 0 && len(public.Lines) > 0:
		return nil, rules.Refuse("Some of those choices are public and some are secret. " +
			"Give those about the ground or hidden units first, by themselves.")
	case len(secret) == 0 && len(public.Lines) == 0:
		return nil, rules.Refuse("Give at least one choice. %s shows those that your side has.", rules.ShowBriefing)
	}
	return secret, nil
}

func (s Setup) chooseGround(role regiment.Role, choices SetUpChoices, r *Report) (err error) {
	if choices.CedeMaps {
		err = s.cedeMaps(role, r)
	}
	if err == nil && choices.Map != "" {
		err = s.ChooseMap(role, choices.Map, r)
	}
	if err == nil && choices.Edge != "" {
		err = s.chooseEdge(role, role, choices.Edge, r)
	}
	if err == nil && choices.EnemyEdge != "" {
		err = s.chooseEdge(role, role.Opponent(), choices.EnemyEdge, r)
	}
	if err == nil && choices.AllowHidden != nil {
		err = s.agreeToHiding(role, *choices.AllowHidden, r)
	}
	return err
}

func (s Setup) chooseForForce(role regiment.Role, choices SetUpChoices) ([]rules.Fact, error) {
	var facts []rules.Fact
	if choices.Command != "" {
		u, err := s.b.Index(role).Find(choices.Command)
		if err != nil {
			return nil, err
		}
		if err := s.Designate(u); err != nil {
			return nil, err
		}
		facts = append(facts, CommandUnitNamed{Unit: u.Ref()})
	}
	if choices.Reserve != nil {
		tags, err := s.chooseUnits(role, *choices.Reserve, s.holdBack)
		if err != nil {
			return nil, err
		}
		facts = append(facts, ReservesHeld{Units: tags})
	}
	if choices.Trained != nil {
		tags, err := s.chooseUnits(role, *choices.Trained, s.train)
		if err != nil {
			return nil, err
		}
		facts = append(facts, InfantryTrained{Units: tags})
	}
	if choices.Works != nil {
		placed, err := s.PlaceMarks(role, regiment.FieldWorks, *choices.Works, true)
		if err != nil {
			return nil, err
		}
		facts = append(facts, placed)
	}
	return facts, nil
}

func (s Setup) chooseUnits(role regiment.Role, typed string, choose func(regiment.Role, []*Unit) error) ([]turn.Tag, error) {
	units, err := s.b.FindUnits(typed, role)
	if err != nil {
		return nil, err
	}
	return Tags(units), choose(role, units)
}

// PlaceMarks lays marks of one kind at a typed list of places. With afresh, it first lifts those that the side has.
func (s Setup) PlaceMarks(role regiment.Role, kind regiment.Ability, places []string, afresh bool) (MarksPlaced, error) {
	if afresh {
		if err := s.lift(role, kind); err != nil {
			return MarksPlaced{}, err
		}
	}
	err := s.Lay(role, kind, places)
	return MarksPlaced{Mark: kind, Places: s.b.Side(role).Places(kind), Allowed: s.b.Regiments().allowance(role, kind)}, err
}
