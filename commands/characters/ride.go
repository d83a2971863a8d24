package characters

import (
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func characterRide() *slash.Command {
	c := slash.NewOrder("ride", "Roll a character's starting 'Mech or vehicle, or put it in a force", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	weight := slash.Choice(c, "weight", "Its weight class (default: rolled)", unit.Classes()...)
	arm := slash.Choice(c, "type", "A 'Mech (default) or a vehicle", force.Mechs, force.Vehicles)
	to := c.Text("force", "A force of yours to put it in, with the character in its seat", slash.SearchLength).
		CompletedBy(slash.NamesIn(game.Forces()))
	alone := c.Flag("own-force", "").Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		order := personnel.RideOrder{Class: weight.Get(call), Vehicle: arm.Get(call) == force.Vehicles}
		if to.Given(call) {
			order.Force, err = game.OwnForce(call.Session, to.Get(call))
		} else if alone.Get(call) {
			order.Force, err = game.Forces().Add(call.Session, forceOfOwn(&s.Value))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if order.Force != nil && s.Value.Ride != "" && !weight.Given(call) && !arm.Given(call) {
			joined, err := personnel.BringRide(call.Session, s.ID, order.Force)
			return slash.Say(joined.Words(call.Names())), err
		}
		ride, err := personnel.GiveRide(call.Session, s.ID, order)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := rideCard(call, ride)
		if ride.Joined == nil {
			reply.Buttons, err = forcesToJoin(call, &s.Value)
		}
		return reply, err
	})
}

func rideCard(call *slash.Call, ride personnel.Ride) slash.Reply {
	reply := slash.Reply{Title: ride.Rolled.Words(call.Names()).String(), Footer: strings.Join(ride.Remarks.Footnotes, " ")}
	reply.Add(factLines(call, ride.Column)...)
	if ride.AnyColumn {
		reply.Add(words.Plain("The vehicle table is the same for every rating."))
	}
	reply.Add(words.Lines(ride.Dice...)...)
	reply.Add(ride.Remarks.Lines(call.Names())...)
	if ride.Joined != nil {
		reply.Add(ride.Joined.Words(call.Names()))
	}
	if ride.Secret {
		reply.Add(words.Plain("A secret trait counted, so the channel does not see this."))
	}
	return reply
}

// forceOfOwn is an empty force for the player of a character who joins nobody else's.
func forceOfOwn(c *character.Character) force.Force {
	const suffix = "'s Lance"
	return force.Force{Name: rules.Excerpt(c.Name, slash.NameLength-len(suffix)) + suffix, Owner: c.Player, Lances: []force.Lance{}}
}

// forcesToJoin offers the open forces of the character's player, or else a new one.
func forcesToJoin(call *slash.Call, c *character.Character) (buttons []slash.Button, err error) {
	const mostOffered = 3
	all, err := game.Forces().Visible(call.Session)
	ride := func(label string) slash.Button {
		return slash.NewButton(label, "character ride").With("character", c.Name)
	}
	for _, s := range all {
		if f := &s.Value; f.Owner == c.Player && c.Player != "" && !f.Secret && len(buttons) < mostOffered {
			buttons = append(buttons, ride("Put it in "+f.Name).With("force", f.Name))
		}
	}
	if len(buttons) == 0 {
		buttons = append(buttons, ride("Start a force with it").With("own-force", "true"))
	}
	return buttons, err
}

func characterDice() *slash.Command {
	c := slash.NewOrder("dice", "Let a player roll Life Paths and a ride for another character", slash.Gamemasters).Public()
	who := options.Character(c, "The new character").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		given, err := personnel.GiveDice(call.Session, s.ID)
		return slash.Say(given.Words(call.Names())), err
	})
}
