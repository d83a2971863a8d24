package forces

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// forcePilotOptions describe a pilot who is not a character.
type forcePilotOptions struct {
	name, callsign    slash.Input[string]
	gunnery, piloting slash.Input[int]
}

func declarePilotOptions(c *slash.Command, nameOption string) forcePilotOptions {
	return forcePilotOptions{
		name:     c.Text(nameOption, "The pilot's name", slash.NameLength),
		callsign: c.Text("callsign", "The pilot's callsign", slash.NameLength),
		gunnery:  c.Number("gunnery", "Gunnery skill", 0, force.WorstSkill),
		piloting: c.Number("piloting", "Piloting skill", 0, force.WorstSkill),
	}
}

func (p forcePilotOptions) apply(call *slash.Call, pilot *force.Pilot) {
	if p.name.Given(call) && pilot.Hits >= force.FatalHits {
		pilot.Kills = 0 // a replacement inherits none
	}
	pilot.Name, pilot.Callsign = p.name.Or(call, pilot.Name), p.callsign.Or(call, pilot.Callsign)
	pilot.Gunnery, pilot.Piloting = p.gunnery.Or(call, pilot.Gunnery), p.piloting.Or(call, pilot.Piloting)
}

func refuseCharacterPilot(u *force.Unit) error {
	return rules.Refuse("%s is a character, whose name and skills come from the sheet. Use /character set, or free the seat with /force assign clear:true.", u.Pilot.Name)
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
		was, skills := u.Pilot, pilot.gunnery.Given(call) || pilot.piloting.Given(call)
		switch {
		case !call.Viewer.Gamemaster && (skills || hits.Given(call) || s.Value.Commander(u) != call.User.ID):
			return slash.Reply{}, rules.Refuse("A player can change the name and callsign of their own pilots. Ask a gamemaster for anything else.")
		case was.Character != 0 && (skills || pilot.name.Given(call)):
			return slash.Reply{}, refuseCharacterPilot(u)
		}
		pilot.apply(call, &u.Pilot)
		if u.Pilot.Hits = hits.Or(call, was.Hits); u.Pilot == was {
			return slash.Reply{}, rules.Refuse("That would change nothing. Give a new name, callsign, gunnery, piloting or hits.")
		}
		reply := slash.Say(words.Plain("Changed the pilot of %s in ", u.Tag).Bold("%s", s.Value.Name).Plain(", who was %s %s.", was, was.Skills()))
		reply.Add(cards.ForceUnitLines(call, u)...)
		return reply, game.Forces().Put(call.Session, s)
	})
}

func forceAssign() *slash.Command {
	c := slash.NewOrder("assign", "Give a unit to a player or a character, or a whole force to a player", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag (default: the whole force)")
	player, character := c.Person("player", "The player who gives the orders"), options.Character(c, "The character who pilots it, with their own skills")
	vacate := c.Flag("clear", "Take it back from its player or character")
	return editsForce(c, which, func(call *slash.Call, f *force.Force) (slash.Reply, error) {
		given := slices.DeleteFunc([]bool{player.Given(call), character.Given(call), vacate.Get(call)}, func(given bool) bool { return !given })
		switch {
		case len(given) != 1:
			return slash.Reply{}, rules.Refuse("Give one of player, character or clear:true. A character brings its own player.")
		case f.Secret && player.Given(call):
			return slash.Reply{}, rules.Refuse("No player can see %s. Use /force reveal first.", f.Name)
		case character.Given(call) && !tag.Given(call):
			return slash.Reply{}, rules.Refuse("A character pilots one unit. Say which, such as unit:A1.")
		case player.Given(call):
			if err := call.Campaign.Members.Join(player.Get(call).ID); err != nil {
				return slash.Reply{}, err
			}
		}
		if !tag.Given(call) {
			if f.Owner = player.Get(call).ID; f.Owner == "" {
				return slash.Say(words.Bold("%s", f.Name).Plain(" is now the gamemasters' force.")), nil
			}
			return slash.Say(words.Bold("%s", f.Name).Plain(" is now %s's force.", call.NameOf(f.Owner))), nil
		}
		u, err := f.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if character.Given(call) {
			err = seatCharacter(call, f, u, character)
		} else {
			u.Vacate()
			u.Player = player.Get(call).ID
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return forceAssigned(call, f, u), nil
	})
}

// seatCharacter moves a character into a unit, out of any other of that force.
func seatCharacter(call *slash.Call, f *force.Force, u *force.Unit, who slash.Input[string]) error {
	e, err := options.OwnCharacter(call, who)
	if err != nil {
		return err
	}
	if f.Secret && !call.Campaign.Members.IsGamemaster(e.Player) && e.Player != "" {
		return rules.Refuse("%s's player cannot see %s. Use /force reveal first.", e.Name, f.Name)
	}
	f.Seat(u, e.ID)
	return game.SeatCharacters(call.Session, f)
}

func forceAssigned(call *slash.Call, f *force.Force, u *force.Unit) slash.Reply {
	to := "the gamemasters"
	if commander := f.Commander(u); u.Pilot.Character != 0 {
		to = u.Pilot.Name
	} else if commander != "" {
		to = call.NameOf(commander)
	}
	reply := slash.Say(words.Plain("%s of ", u.Label()).Bold("%s", f.Name).Plain(" goes to %s.", to))
	reply.Add(cards.ForceUnitLines(call, u)...)
	if u.Pilot.Character != 0 {
		if s, err := game.Characters().Get(call.Session, u.Pilot.Character); err == nil {
			reply.Footer = cards.HouseFooter(call, s.Value.BattleTechFigures()...)
		}
	}
	return reply
}
