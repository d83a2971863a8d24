package game

import (
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

type ForceSheet = Sheet[force.Force]

func Forces() Collection[force.Force] {
	return Collection[force.Force]{Kind: "force", Noun: "force", Limit: 300, Describe: func(f force.Force) Title {
		return Title{Name: f.Name, Audience: f.Audience()}
	}}
}

// FindForce reads a force that the asker may see, with its characters as they are today.
func FindForce(session *Session, typed string) (*ForceSheet, error) {
	s, err := Forces().Find(session, typed)
	if err != nil {
		return nil, err
	}
	return s, SeatCharacters(session, &s.Value)
}

// SeatCharacters copies each character's name, skills and player to its unit.
// One that has been deleted leaves an ordinary pilot behind.
func SeatCharacters(session *Session, f *force.Force) error {
	for _, u := range f.Units() {
		if u.Pilot.Character == 0 {
			continue
		}
		s, err := Characters().Get(session, u.Pilot.Character)
		if err != nil {
			return err
		}
		if s == nil {
			u.Pilot.Character = 0
			continue
		}
		c, figures := &s.Value, session.Campaign.Settings.House
		u.Pilot.Name, u.Pilot.Gunnery, u.Pilot.Piloting, u.Player = c.Name, c.Gunnery(figures), c.Piloting(figures), c.Player
		u.Pilot.Kills = c.Kills
	}
	return nil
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

// RollRide rolls one unit on the Federated Suns table. With no class, the lance type table gives one.
func RollRide(session *Session, whom string, rating regiment.Rating, class unit.Class, vehicle bool) (force.Unit, force.Remarks, error) {
	g, err := ForceGenerator(session)
	if err != nil {
		return force.Unit{}, force.Remarks{}, err
	}
	if class == "" {
		class = g.RollWeight(whom+" weight", 0)
	}
	u, err := g.RollUnit(whom, force.Origin{Table: regiment.FederatedSuns, Heading: force.Heading{Rating: rating, Vehicle: vehicle, Class: class}})
	return u, g.Remarks, err
}

func OwnForce(session *Session, typed string) (*ForceSheet, error) {
	s, err := FindForce(session, typed)
	if err == nil && !session.Viewer.Gamemaster && s.Value.Owner != session.User.ID {
		return nil, rules.Refuse("%s is not your force. Ask a gamemaster to use /%s.", s.Value.Name, session.Command)
	}
	return s, err
}
