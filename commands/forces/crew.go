package forces

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
)

// pilotOptions describe a pilot who is not a character.
type pilotOptions struct {
	name, callsign    slash.Input[string]
	gunnery, piloting slash.Input[int]
}

func declarePilotOptions(c *slash.Command, nameOption string) pilotOptions {
	return pilotOptions{
		name:     c.Text(nameOption, "The pilot's name", slash.NameLength),
		callsign: c.Text("callsign", "The pilot's callsign", slash.NameLength),
		gunnery:  c.Number("gunnery", "Gunnery skill", 0, force.WorstSkill),
		piloting: c.Number("piloting", "Piloting skill", 0, force.WorstSkill),
	}
}

func (p pilotOptions) apply(call *slash.Call, pilot *force.Pilot) {
	if p.name.Given(call) && pilot.Hits >= force.FatalHits {
		pilot.Kills = 0 // a replacement inherits none
	}
	pilot.Name, pilot.Callsign = p.name.Or(call, pilot.Name), p.callsign.Or(call, pilot.Callsign)
	pilot.Gunnery, pilot.Piloting = p.gunnery.Or(call, pilot.Gunnery), p.piloting.Or(call, pilot.Piloting)
}

func refuseCharacterPilot(u *force.Unit) error {
	return rules.Refuse("%s is a character, whose name and skills come from the sheet. "+
		"Use /character set, or free the seat with /force assign clear:true.", u.Pilot.Name)
}

func forcePilot() *slash.Command {
	c := slash.NewOrder("pilot", "Change a pilot's name, callsign, skills or hits", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag, such as A2").Required()
	pilot := declarePilotOptions(c, "name")
	hits := c.Number("hits", "Hits taken; 6 is dead", 0, force.FatalHits)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		u, err := s.Value.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		was := u.Pilot
		skills := pilot.gunnery.Given(call) || pilot.piloting.Given(call)
		switch {
		case !call.Viewer().Gamemaster && (skills || hits.Given(call) || s.Value.Commander(u) != call.User.ID):
			return slash.Reply{}, rules.Refuse("A player can change the name and callsign of their own pilots. " +
				"Ask a gamemaster for anything else.")
		case was.Character != 0 && (skills || pilot.name.Given(call)):
			return slash.Reply{}, refuseCharacterPilot(u)
		}
		pilot.apply(call, &u.Pilot)
		if err := game.SetPilotHits(call.Session, u, hits.Or(call, was.Hits)); err != nil {
			return slash.Reply{}, err
		}
		if u.Pilot == was {
			return slash.Reply{}, rules.Refuse("That would change nothing. Give a new name, callsign, gunnery, piloting or hits.")
		}
		return saveAndReportUnit(call, s, u, PilotChanged{Force: game.ForceRef(s), Unit: u.Tag, Was: was})
	})
}

func forceAssign() *slash.Command {
	c := slash.NewOrder("assign", "Give a unit to a player or a character, or a whole force to a player", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag (default: the whole force)")
	player := c.Person("player", "The player who gives the orders")
	character := options.Character(c, "The character who pilots it, with their own skills")
	vacate := c.Flag("clear", "Take it back from its player or character")
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		ways := []bool{player.Given(call), character.Given(call), vacate.Get(call)}
		given := slices.DeleteFunc(ways, func(given bool) bool { return !given })
		switch {
		case len(given) != 1:
			return slash.Reply{}, rules.Refuse("Give one of player, character or clear:true. A character brings its own player.")
		case f.Secret && player.Given(call):
			return slash.Reply{}, rules.Refuse("No player can see %s. Use /force reveal first.", f.Name)
		case character.Given(call) && !tag.Given(call):
			return slash.Reply{}, rules.Refuse("A character pilots one unit. Say which, such as unit:A1.")
		case !tag.Given(call):
			return handOver(call, s, player.Get(call).ID)
		case player.Given(call):
			if err := call.Campaign.Members.Join(player.Get(call).ID); err != nil {
				return slash.Reply{}, err
			}
		}
		u, err := f.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if character.Given(call) {
			return seatCharacter(call, s, u, character)
		}
		u.Vacate()
		u.Player = player.Get(call).ID
		return saveAndReportUnit(call, s, u, UnitAssigned{Force: game.ForceRef(s), Unit: u.Mention(), Player: f.Commander(u)})
	})
}

// seatCharacter moves a character into a unit, out of any other of that force.
func seatCharacter(call *slash.Call, s *game.ForceSheet, u *force.Unit, who slash.Input[string]) (slash.Reply, error) {
	pilot, err := game.OwnCharacter(call.Session, who.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	f := &s.Value
	if f.Secret && !call.Campaign.Members.IsGamemaster(pilot.Value.Player) && pilot.Value.Player != "" {
		return slash.Reply{}, rules.Refuse("%s's player cannot see %s. Use /force reveal first.", pilot.Value.Name, f.Name)
	}
	if err := game.Seat(call.Session, f, u, pilot); err != nil {
		return slash.Reply{}, err
	}
	assigned := UnitAssigned{Force: game.ForceRef(s), Unit: u.Mention(), Character: rules.Ref{ID: pilot.ID, Name: pilot.Value.Name}}
	reply, err := saveAndReportUnit(call, s, u, assigned)
	reply.Footer = cards.HouseFooter(call, pilot.Value.BattleTechFigures()...)
	return reply, err
}
