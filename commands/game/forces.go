package game

import (
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/store"
)

// ForceSheet is a force and its id.
type ForceSheet = Sheet[force.Force]

// Forces holds the campaign's forces. One is secret as a whole or not at all.
func Forces() Collection[force.Force] {
	describe := func(f force.Force) Title { return Title{Name: f.Name, Audience: f.Audience(), idle: f.Idle()} }
	return Collection[force.Force]{Kind: store.ForceKind, Noun: "force", Limit: 300, Describe: describe, Roster: forceRoster}
}

// FindForce reads a force that the asker may see, with its characters as they are today.
func FindForce(session *Session, typed string) (*ForceSheet, error) {
	s, err := Forces().Find(session, typed)
	if err != nil {
		return nil, err
	}
	return s, SeatCharacters(session, &s.Value)
}

// ForceGenerator rolls on the campaign's tables, with the order's dice as its audience now stands.
func ForceGenerator(session *Session) (*force.Generator, error) {
	tables, err := session.AssignmentTables()
	if err != nil {
		return nil, err
	}
	designs, err := session.Designs()
	if err != nil {
		return nil, err
	}
	depot := force.NewDepot(tables, designs.Exact)
	return &force.Generator{Depot: depot, Figures: session.Campaign.Settings.House, Dice: session.Dice(), Year: session.Today().Year()}, nil
}

// rollRide rolls one unit on the Federated Suns table. With no class, the lance type table gives one.
func rollRide(
	session *Session, roller dice.Roller, whom string, rating regiment.Rating, class unit.Class, vehicle bool,
) (force.Unit, force.Remarks, error) {
	g, err := ForceGenerator(session)
	if err != nil {
		return force.Unit{}, force.Remarks{}, err
	}
	g.Dice = roller
	if class == "" {
		class = g.RollWeight(whom+" weight", 0)
	}
	column := force.Heading{Rating: rating, Vehicle: vehicle, Class: class}
	u, err := g.RollUnit(whom, force.Origin{Table: regiment.FederatedSuns, Heading: column})
	u.Issued = !session.viewer.Gamemaster
	return u, g.Remarks, err
}

// OwnForce is FindForce for a change that only the force's owner or a gamemaster may make.
func OwnForce(session *Session, typed string) (*ForceSheet, error) {
	s, err := FindForce(session, typed)
	if err == nil && !s.Value.RunBy(session.viewer) {
		return nil, rules.Refuse("%s is not your force. Ask a gamemaster to use /%s.", s.Value.Name, session.Command)
	}
	return s, err
}

// ForceRef names a force for a fact.
func ForceRef(s *ForceSheet) rules.Ref { return rules.Ref{ID: s.ID, Name: s.Value.Name} }

// RevealForce lets everyone see a force, and so the order that reveals it.
func RevealForce(session *Session, s *ForceSheet) error {
	s.Value.Secret = false
	session.audience = rules.Everyone()
	return Forces().Put(session, s)
}
