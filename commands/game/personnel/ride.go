package personnel

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// RideOrder asks for a character's starting 'Mech or vehicle.
type RideOrder struct {
	// With no Class, that is rolled too.
	Class   unit.Class
	Vehicle bool
	// Force, if set, takes the machine with the character in its seat.
	Force *game.ForceSheet
}

// Ride is a starting 'Mech or vehicle that has been rolled.
type Ride struct {
	Rolled character.RideRolled
	// Column tells how the table's column was reached, and AnyColumn is set if the table has only one.
	Column    []rules.Fact
	AnyColumn bool
	// Dice describes each roll.
	Dice    []string
	Remarks force.Remarks
	// Secret is set if a secret trait counted.
	Secret bool
	// Joined is nil unless it was put in a force.
	Joined *character.RideJoined
}

// GiveRide rolls a character's starting 'Mech or vehicle.
func GiveRide(session *game.Session, id rules.SheetID, order RideOrder) (Ride, error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return Ride{}, err
	}
	if u.Ride != "" && !session.Viewer().Gamemaster {
		return Ride{}, rules.Refuse("%s has already rolled a %s. Only a gamemaster can roll again.", u.Name, u.Ride)
	}
	if err := claimRoll(session, u, game.ForRide); err != nil {
		return Ride{}, err
	}
	audience := u.RideAudience(session.Viewer(), u.Regiments)
	session.KeepTo(audience)
	entitlement := u.SeenBy(session.Viewer()).Entitlement(u.Regiments)
	// A first ride that is undone falls the same way again. A second is a gamemaster's reroll.
	roller := session.DiceFor("character %d", id).For("ride").SeenBy(session.Audience())
	if u.Ride != "" {
		roller = session.Dice()
	}
	rolled, remarks, err := unlock(session).RollRide(roller, u.Name, entitlement.Rating, order.Class, order.Vehicle)
	if err != nil {
		return Ride{}, err
	}
	u.Ride, u.RideTaken = rolled.Name, false
	ride := Ride{
		Rolled: character.RideRolled{Character: u.Ref(), Design: rolled.Name, Tons: rolled.Tons},
		Column: entitlement.Facts(), AnyColumn: order.Vehicle && rolled.Origin.Rating == "",
		Remarks: remarks, Secret: audience.Secret(),
	}
	ride.Dice = game.RollLog(session.Viewer(), session.Rolls())
	game.DetailFacts(session, ride.Column)
	if order.Force != nil {
		joined, err := takeRide(session, u, rolled, order.Force)
		if err != nil {
			return Ride{}, err
		}
		ride.Joined = &joined
		session.Detail(rules.Event{Fact: joined})
	}
	if ride.Secret {
		err = unlock(session).Tell(rules.Event{Fact: ride.Rolled, Audience: session.Audience()})
	}
	if err := cmp.Or(err, unlock(session).SaveCharacter(u)); err != nil {
		return Ride{}, err
	}
	return ride, session.Record(ride.Rolled)
}

// BringRide puts the ride that a character has already rolled in a force. That is done once, since the machine is worth money.
func BringRide(session *game.Session, id rules.SheetID, to *game.ForceSheet) (character.RideJoined, error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return character.RideJoined{}, err
	}
	machine, err := rideInWaiting(session, u)
	if err != nil {
		return character.RideJoined{}, err
	}
	joined, err := takeRide(session, u, machine, to)
	if err != nil {
		return joined, err
	}
	return joined, errors.Join(unlock(session).SaveCharacter(u), session.Record(joined))
}

func rideInWaiting(session *game.Session, u *character.Update) (force.Unit, error) {
	// A gamemaster may have added it by hand, which leaves no mark on the character's sheet.
	forces, err := game.Forces().Visible(session)
	if err != nil {
		return force.Unit{}, err
	}
	isRide := func(own *force.Unit) bool { return own.Pilot.Character == u.ID && own.Name == u.Ride }
	if u.RideTaken || slices.ContainsFunc(forces, func(s *game.ForceSheet) bool { return slices.ContainsFunc(s.Value.Units(), isRide) }) {
		return force.Unit{}, rules.Refuse("%s's %s has joined a force already. A gamemaster can add a unit with /force add.", u.Name, u.Ride)
	}
	g, err := game.ForceGenerator(session)
	if err != nil {
		return force.Unit{}, err
	}
	machine, err := g.Depot.Choose(force.Wanted{Name: u.Ride})
	if _, unknown := errors.AsType[rules.Refusal](err); unknown {
		err = rules.Refuse("%s's %s is on no table and has no design here. A gamemaster can add it with /force add.", u.Name, u.Ride)
	}
	return machine, err
}

// takeRide stores the force with the machine in it. The caller stores the character.
func takeRide(session *game.Session, u *character.Update, machine force.Unit, to *game.ForceSheet) (character.RideJoined, error) {
	f := &to.Value
	if f.Secret && u.Player != "" && !session.Campaign.Members.IsGamemaster(u.Player) {
		return character.RideJoined{}, rules.Refuse("%s's player cannot see %s. Use /force reveal first.", u.Name, f.Name)
	}
	machine.Origin = force.Origin{} // the column could give a secret trait away
	machine.Issued = true
	machine.Pilot = force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
	placed, err := f.Add(machine, "")
	if err != nil {
		return character.RideJoined{}, err
	}
	f.NamePilots(session.Dice()) // someone must take the seat if the character leaves it
	if err := game.Seat(session, f, placed, &game.CharacterSheet{ID: u.ID, Value: *u.Character}); err != nil {
		return character.RideJoined{}, err
	}
	u.RideTaken = true
	joined := character.RideJoined{Character: u.Ref(), Design: placed.Name, Force: game.ForceRef(to), Tag: string(placed.Tag)}
	return joined, game.Forces().Put(session, to)
}
