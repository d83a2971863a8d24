package commands

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
)

// forcePilotOptions describe a pilot who is not a character.
type forcePilotOptions struct {
	name, callsign    option[string]
	gunnery, piloting option[int]
}

func (c *Command) forcePilotOptions(nameOption string) forcePilotOptions {
	return forcePilotOptions{
		name:     c.text(nameOption, "The pilot's name", nameLength),
		callsign: c.text("callsign", "The pilot's callsign", nameLength),
		gunnery:  c.number("gunnery", "Gunnery skill", 0, force.WorstSkill),
		piloting: c.number("piloting", "Piloting skill", 0, force.WorstSkill),
	}
}

func (p forcePilotOptions) apply(o *order, pilot *force.Pilot) {
	if p.name.given(o) && pilot.Hits >= force.FatalHits {
		pilot.Kills = 0 // a replacement inherits none
	}
	pilot.Name, pilot.Callsign = p.name.or(o, pilot.Name), p.callsign.or(o, pilot.Callsign)
	pilot.Gunnery, pilot.Piloting = p.gunnery.or(o, pilot.Gunnery), p.piloting.or(o, pilot.Piloting)
}

func refuseCharacterPilot(u *force.Unit) error {
	return rules.Refuse("%s is a character, whose name and skills come from the sheet. Use /character set, or free the seat with /force assign clear:true.", u.Pilot.Name)
}

func forcePilot() *Command {
	c := newOrder("pilot", "Change a pilot's name, callsign, skills or hits", visitors)
	which := c.force("The force")
	tag := c.forceUnit(which, "The unit's tag, such as A2").required()
	pilot := c.forcePilotOptions("name")
	hits := c.number("hits", "Hits taken; 6 is dead", 0, force.FatalHits)
	return c.does(func(o *order) (Reply, error) {
		s, err := findForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		u, err := s.value.Find(tag.get(o))
		if err != nil {
			return Reply{}, err
		}
		was, skills := u.Pilot, pilot.gunnery.given(o) || pilot.piloting.given(o)
		switch {
		case !o.viewer.Gamemaster && (skills || hits.given(o) || s.value.Commander(u) != o.user.ID):
			return Reply{}, rules.Refuse("A player can change the name and callsign of their own pilots. Ask a gamemaster for anything else.")
		case was.Character != 0 && (skills || pilot.name.given(o)):
			return Reply{}, refuseCharacterPilot(u)
		}
		pilot.apply(o, &u.Pilot)
		if u.Pilot.Hits = hits.or(o, was.Hits); u.Pilot == was {
			return Reply{}, rules.Refuse("That would change nothing. Give a new name, callsign, gunnery, piloting or hits.")
		}
		reply := say(plain("Changed the pilot of %s in ", u.Tag).bold("%s", s.value.Name).plain(", who was %s %s.", was, was.Skills()))
		reply.add(forceUnitLines(o, u)...)
		return reply, forces().put(o, s)
	})
}

func forceAssign() *Command {
	c := newOrder("assign", "Give a unit to a player or a character, or a whole force to a player", visitors)
	which := c.force("The force")
	tag := c.forceUnit(which, "The unit's tag (default: the whole force)")
	player, character := c.person("player", "The player who gives the orders"), c.character("The character who pilots it, with their own skills")
	vacate := c.flag("clear", "Take it back from its player or character")
	return c.editsForce(which, func(o *order, f *force.Force) (Reply, error) {
		given := slices.DeleteFunc([]bool{player.given(o), character.given(o), vacate.get(o)}, func(given bool) bool { return !given })
		switch {
		case len(given) != 1:
			return Reply{}, rules.Refuse("Give one of player, character or clear:true. A character brings its own player.")
		case f.Secret && player.given(o):
			return Reply{}, rules.Refuse("No player can see %s. Use /force reveal first.", f.Name)
		case character.given(o) && !tag.given(o):
			return Reply{}, rules.Refuse("A character pilots one unit. Say which, such as unit:A1.")
		case player.given(o):
			if err := o.campaign.Members.Join(player.get(o).ID); err != nil {
				return Reply{}, err
			}
		}
		if !tag.given(o) {
			if f.Owner = player.get(o).ID; f.Owner == "" {
				return say(bold("%s", f.Name).plain(" is now the gamemasters' force.")), nil
			}
			return say(bold("%s", f.Name).plain(" is now %s's force.", o.nameOf(f.Owner))), nil
		}
		u, err := f.Find(tag.get(o))
		if err != nil {
			return Reply{}, err
		}
		if character.given(o) {
			err = seatCharacter(o, f, u, character)
		} else {
			u.Vacate()
			u.Player = player.get(o).ID
		}
		if err != nil {
			return Reply{}, err
		}
		return forceAssigned(o, f, u), nil
	})
}

// seatCharacter moves a character into a unit, out of any other of that force.
func seatCharacter(o *order, f *force.Force, u *force.Unit, who option[string]) error {
	e, err := ownCharacter(o, who)
	if err != nil {
		return err
	}
	if f.Secret && !o.campaign.Members.IsGamemaster(e.Player) && e.Player != "" {
		return rules.Refuse("%s's player cannot see %s. Use /force reveal first.", e.Name, f.Name)
	}
	f.Seat(u, e.id)
	return seatCharacters(o, f)
}

func forceAssigned(o *order, f *force.Force, u *force.Unit) Reply {
	to := "the gamemasters"
	if commander := f.Commander(u); u.Pilot.Character != 0 {
		to = u.Pilot.Name
	} else if commander != "" {
		to = o.nameOf(commander)
	}
	reply := say(plain("%s of ", u.Label()).bold("%s", f.Name).plain(" goes to %s.", to))
	reply.add(forceUnitLines(o, u)...)
	if u.Pilot.Character != 0 {
		if s, err := characters().get(o, u.Pilot.Character); err == nil {
			reply.Footer = houseFooter(o, s.value.BattleTechFigures()...)
		}
	}
	return reply
}
