package forces

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// invitationMonths is how many game months an invitation stays open.
const invitationMonths = 3

// seatTaps are how friends come to share one force. The invitation's button is the only way to its command, and so is the owner's consent.
func seatTaps() *slash.Command {
	return slash.Group("seat", "", inviteTap(), takeSeatTap(), changeSeatTap(), seatCharacterTap(), takeOverTap())
}

// seatForce is the force that a tap is for. It goes by number, since another force may get its name.
type seatForce struct{ slash.Input[int] }

func declareSeatForce(c *slash.Command) seatForce {
	return seatForce{c.Number("force", "", 1, math.MaxInt32).Hidden()}
}

func seatButton(label, tap string, s *game.ForceSheet) slash.Button {
	return slash.NewButton(label, "seat "+tap).With("force", strconv.Itoa(int(s.ID)))
}

func (o seatForce) in(run func(*slash.Call, *game.ForceSheet) (slash.Reply, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		all, err := game.Forces().Visible(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		i := slices.IndexFunc(all, func(s *game.ForceSheet) bool { return s.ID == rules.SheetID(o.Get(call)) && !s.Value.Secret })
		if i < 0 {
			return slash.Reply{}, rules.Refuse("That force is gone. /force list has those that there are.")
		}
		s, err := game.FindForce(call.Session, all[i].Value.Name)
		if err != nil {
			return slash.Reply{}, err
		}
		return run(call, s)
	}
}

// invitation says who offered a tap, and for how long.
type invitation struct {
	until slash.Input[int]
	host  slash.Input[game.Person]
}

func declareInvitation(c *slash.Command) invitation {
	return invitation{until: c.Number("until", "", 0, math.MaxInt32).Hidden(), host: c.Person("host", "").Hidden()}
}

func invitationButton(call *slash.Call, label, tap string, s *game.ForceSheet) slash.Button {
	until := strconv.Itoa(call.Campaign.Calendar.Months + invitationMonths)
	return seatButton(label, tap, s).With("until", until).WithPerson("host", call.User).Highlighted()
}

// lapsed is true once its months are up, or its host no longer runs the force.
func (i invitation) lapsed(call *slash.Call, f *force.Force) bool {
	return call.Campaign.Calendar.Months >= i.until.Get(call) || !f.RunBy(call.Campaign.Viewer(i.host.Get(call).ID))
}

// addNextSteps gives a roster the ways to share the force, to find it work, and to move to a spare machine.
func addNextSteps(call *slash.Call, s *game.ForceSheet, reply *slash.Reply) {
	f := &s.Value
	if !call.InCampaign() || f.Secret || len(f.Units()) == 0 {
		return
	}
	if f.RunBy(call.Viewer()) {
		reply.Buttons = append(reply.Buttons, seatButton("Invite players", "invite", s).InPlace())
	}
	if f.MaySpend(call.Viewer()) && f.Terms == nil && call.Campaign.Settings.Economy {
		reply.Buttons = append(reply.Buttons, slash.NewButton("Find a contract", "contract offers").With("force", f.Name))
	}
	spares := economy.Spares(f)
	if economy.CurrentSeat(f, call.User.ID) == nil || len(spares) == 0 {
		return
	}
	var entries []slash.Entry
	for _, u := range spares[:min(len(spares), slash.MaxEntries)] {
		entries = append(entries, seatButton(u.Label(), "change", s).With("unit", string(u.Tag)).Entry(u.Value().String()))
	}
	reply.Menus = append(reply.Menus, slash.NewMenu("Move to a spare machine", entries...))
}

// offerCockpit gives a roster a button for each of the asker's characters who could take the asker's seat.
// One who cannot pilot the machine gets none, since a tap would swap a trained pilot for them.
func offerCockpit(call *slash.Call, s *game.ForceSheet, reply *slash.Reply) error {
	const mostButtons = 2
	seat := economy.CurrentSeat(&s.Value, call.User.ID)
	if !call.InCampaign() || s.Value.Secret || seat == nil || seat.Pilot.Character != 0 {
		return nil
	}
	own, err := game.OwnCharactersInPlay(call.Session)
	own = slices.DeleteFunc(own, func(c *game.CharacterSheet) bool {
		form := c.Value.SeatedIn(&seat.Design, call.Campaign.Settings.House).Form
		return c.Value.MayTakeSeat() != nil || form != nil && form.Untrained
	})
	for _, c := range own[:min(len(own), mostButtons)] {
		label := "Seat " + c.Value.Name
		reply.Buttons = append(reply.Buttons, seatButton(label, "character", s).With("character", c.Value.Name).Only(call.User.ID))
	}
	return err
}

func seatCharacterTap() *slash.Command {
	c := slash.NewOrder("character", "Put your character in your own machine", slash.Visitors).Public()
	which := declareSeatForce(c)
	who := c.Text("character", "", slash.SearchLength).Hidden()
	return c.Does(which.in(func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		seat := economy.CurrentSeat(&s.Value, call.User.ID)
		if seat == nil {
			return slash.Reply{}, rules.Refuse("You have no unit in %s any more.", s.Value.Name)
		}
		return seatCharacter(call, s, seat, who)
	}))
}

func inviteTap() *slash.Command {
	c := slash.NewOrder("invite", "Ask the channel to take seats in a force", slash.Visitors).Public()
	return c.Does(declareSeatForce(c).in(func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		if !f.RunBy(call.Viewer()) {
			return slash.Reply{}, rules.Refuse("Only the owner of %s or a gamemaster can invite players to it.", f.Name)
		}
		reply := slash.Say(words.Bold("%s", f.Name).Plain(" has room for you. Each who takes a seat gets a machine, "+
			"and a say in its contracts and its money. This is open for %d game months.", invitationMonths))
		reply.Buttons = []slash.Button{invitationButton(call, "Take a seat", "take", s)}
		return reply, nil
	}))
}

func takeSeatTap() *slash.Command {
	c := slash.NewOrder("take", "Take a machine in a force that has invited players", slash.Visitors).Public()
	which := declareSeatForce(c)
	invited := declareInvitation(c)
	return c.Does(which.in(func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		if invited.lapsed(call, f) {
			return slash.Reply{}, rules.Refuse("That invitation has lapsed. Whoever runs %s can give another from /force show.", f.Name)
		}
		units, err := game.AbsenceAmong(call.Session, s, f.Units())
		if err != nil {
			return slash.Reply{}, err
		}
		if err := cmp.Or(units.Refusal(), call.Campaign.Members.Join(call.User.ID)); err != nil {
			return slash.Reply{}, err
		}
		ownerWaits := f.Owner != call.User.ID && economy.CurrentSeat(f, f.Owner) == nil
		seat, err := economy.TakeSeat(f, call.User.ID, call.Campaign.Settings.House)
		if err != nil {
			return slash.Reply{}, err
		}
		var details []rules.Fact
		if seat.Lent {
			details = append(details, economy.Lent{Force: f.Name, Player: call.User.ID, Unit: seat.Mention()})
		}
		if kept := economy.CurrentSeat(f, f.Owner); f.Owner != "" && ownerWaits && kept != nil {
			details = append(details, UnitAssigned{Force: game.ForceRef(s), Unit: kept.Mention(), Player: f.Owner})
		}
		return reportSeat(call, s, seat, details...)
	}))
}

func changeSeatTap() *slash.Command {
	c := slash.NewOrder("change", "Move to one of your force's spare machines", slash.Visitors).Public()
	which := declareSeatForce(c)
	tag := c.Text("unit", "", slash.SearchLength).Hidden()
	return c.Does(which.in(func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		seat, err := s.Value.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := economy.ChangeSeat(&s.Value, call.User.ID, seat); err != nil {
			return slash.Reply{}, err
		}
		return reportSeat(call, s, seat)
	}))
}

func reportSeat(call *slash.Call, s *game.ForceSheet, seat *force.Unit, details ...rules.Fact) (slash.Reply, error) {
	return saveAndReport(call, s, UnitAssigned{Force: game.ForceRef(s), Unit: seat.Mention(), Player: call.User.ID}, details...)
}
