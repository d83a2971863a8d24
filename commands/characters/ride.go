package characters

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func characterRide() *slash.Command {
	c := slash.NewOrder("ride", "Roll a character's starting 'Mech or vehicle", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	weight := slash.Choice(c, "weight", "Its weight class (default: rolled)", unit.Classes()...)
	arm := slash.Choice(c, "type", "A 'Mech (default) or a vehicle", force.Mechs, force.Vehicles)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		if e.Ride != "" && !call.Viewer.Gamemaster {
			return slash.Reply{}, rules.Refuse("%s has already rolled a %s. Only a gamemaster can roll again.", e.Name, e.Ride)
		}
		entitlement := e.SeenBy(call.Viewer).Entitlement(e.Regiments)
		// A secret trait that counts would show in the column, so the roll is kept to those who know of it.
		for _, viewer := range []rules.Viewer{call.Everyone(), {User: e.Player}} {
			if !slices.Equal(e.SeenBy(viewer).Entitlement(e.Regiments).Qualifications, entitlement.Qualifications) {
				if call.Audience = e.Audience(character.Secret); viewer.User != "" {
					call.Audience = rules.Gamemasters()
				}
			}
		}
		ride, remarks, err := game.RollRide(call.Session, e.Name, entitlement.Rating, weight.Get(call), arm.Get(call) == force.Vehicles)
		if err != nil {
			return slash.Reply{}, err
		}
		e.Ride = ride.Name
		reply := slash.Reply{Title: fmt.Sprintf("%s's ride: %s, %d tons", e.Name, ride.Name, ride.Tons), Footer: strings.Join(remarks.Footnotes, " ")}
		reply.Add(entitlementLines(entitlement)...)
		if arm.Get(call) == force.Vehicles && ride.Origin.Rating == "" {
			reply.Add(words.Plain("The vehicle table is the same for every rating."))
		}
		reply.Add(words.Lines(game.RollLog(call.Viewer, call.Rolls())...)...)
		reply.Add(remarks.Lines(call.Names())...)
		if call.Audience.Secret() {
			reply.Add(words.Plain("A secret trait counted, so the channel does not see this."))
			if err := call.Tell(rules.Note{Text: reply.Title, Audience: call.Audience}.Event()); err != nil {
				return slash.Reply{}, err
			}
		}
		return reply, e.Save(call)
	})
}

func entitlementLines(e character.Entitlement) []words.Text {
	column := words.Plain("Federated Suns table, ").Bold("column %s", e.Rating)
	switch {
	case e.Regiment.Name != "":
		return []words.Text{column.Plain(": the rating of the %s.", e.Regiment.Name)}
	case len(e.Qualifications) == 0:
		return []words.Text{column.Plain(": no regiment, and none of the six qualifications.")}
	}
	return []words.Text{
		column.Plain(": no regiment, so C raised a step for every two qualifications."),
		words.Plain("Counted %d: %s.", len(e.Qualifications), rules.AllOf(e.Qualifications)),
	}
}
