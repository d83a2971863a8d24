package commands

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

func characterRide() *Command {
	c := newOrder("ride", "Roll a character's starting 'Mech or vehicle", visitors)
	who := c.character("Who (default: yours)")
	weight := choice(c, "weight", "Its weight class (default: rolled)", unit.Classes()...)
	arm := choice(c, "type", "A 'Mech (default) or a vehicle", force.Mechs, force.Vehicles)
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		if e.Ride != "" && !o.viewer.Gamemaster {
			return Reply{}, rules.Refuse("%s has already rolled a %s. Only a gamemaster can roll again.", e.Name, e.Ride)
		}
		entitlement := e.SeenBy(o.viewer).Entitlement(e.Regiments)
		// A secret trait that counts would show in the column, so the roll is kept to those who know of it.
		for _, viewer := range []rules.Viewer{o.everyone(), {User: e.Player}} {
			if !slices.Equal(e.SeenBy(viewer).Entitlement(e.Regiments).Qualifications, entitlement.Qualifications) {
				if o.audience = e.Audience(character.Secret); viewer.User != "" {
					o.audience = rules.Gamemasters()
				}
			}
		}
		ride, remarks, err := rollRide(o, e.Name, entitlement.Rating, weight.get(o), arm.get(o) == force.Vehicles)
		if err != nil {
			return Reply{}, err
		}
		e.Ride = ride.Name
		reply := Reply{Title: fmt.Sprintf("%s's ride: %s, %d tons", e.Name, ride.Name, ride.Tons), Footer: strings.Join(remarks.Footnotes, " ")}
		reply.add(entitlementLines(entitlement)...)
		if arm.get(o) == force.Vehicles && ride.Origin.Rating == "" {
			reply.add(plain("The vehicle table is the same for every rating."))
		}
		reply.add(plainLines(slices.Concat(rollLog(o.viewer, o.rolls()), remarks.Notes)...)...)
		if o.audience.Secret() {
			reply.add(plain("A secret trait counted, so the channel does not see this."))
			if err := o.tell(rules.Note{Text: reply.Title, Audience: o.audience}.Event()); err != nil {
				return Reply{}, err
			}
		}
		return reply, e.save(o)
	})
}

func entitlementLines(e character.Entitlement) []Text {
	column := plain("Federated Suns table, ").bold("column %s", e.Rating)
	switch {
	case e.Regiment.Name != "":
		return []Text{column.plain(": the rating of the %s.", e.Regiment.Name)}
	case len(e.Qualifications) == 0:
		return []Text{column.plain(": no regiment, and none of the six qualifications.")}
	}
	return []Text{
		column.plain(": no regiment, so C raised a step for every two qualifications."),
		plain("Counted %d: %s.", len(e.Qualifications), rules.AllOf(e.Qualifications)),
	}
}
