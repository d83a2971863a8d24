// Package forces has the commands for forces, assignment tables, regiments and designs.
package forces

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
	"adjutant/store"
)

// Feature has the forces, and the tables that they are rolled on.
func Feature() slash.Feature {
	return slash.Feature{
		Name: "Forces",
		Commands: []*slash.Command{
			slash.Group("force", "Roll, keep and exchange forces",
				forceRoll(), forceNew(), forceShow(), forceList(), forceReroll(), forceAdd(), forceRemove(), forceRename(),
				forceAssign(), forcePilot(), forceRefit(), forceReveal(), forceDelete(), forceImport(), forceExport(), forceCompare()),
			slash.Group("table", "The assignment tables that forces are rolled on", tableShow(), tableImport(), tableRemove()),
		},
		Taps:  []*slash.Command{seatTaps()},
		Owed:  offerForces,
		Facts: slices.Concat(force.Facts(), forceFacts(), []rules.Fact{TableImported{}, TableRemoved{}}),
	}
}

// ownershipOptions say whose a new force is and what it is called.
type ownershipOptions struct {
	name, detachment slash.Input[string]
	secret           slash.Input[bool]
	player           slash.Input[game.Person]
}

func declareName(c *slash.Command) slash.Input[string] {
	return c.Text("name", "What to call the force", slash.NameLength)
}

func declareOwnership(c *slash.Command, name slash.Input[string]) ownershipOptions {
	return ownershipOptions{
		name:   name,
		secret: c.Flag("secret", "Keep it from the players (gamemasters only)"),
		player: c.Person("player", "The player whose force it is (gamemasters only)"),
		detachment: c.Text("detachment", "A part of the regiment with rules of its own", slash.SearchLength).
			CompletedBy(completeDetachment),
	}
}

func completeDetachment(call *slash.Call, typed string) ([]string, error) {
	r, _ := game.FindRegiment(call.Session, call.Request.Options["regiment"].Text) // with no regiment yet, there is nothing to offer
	return names.Among("detachment", r.Detachments).Suggest(typed, slash.MaxSuggestions), nil
}

// admit checks who may ask for what, and makes the order secret before any die is rolled.
func (o ownershipOptions) admit(call *slash.Call) error {
	if (o.secret.Get(call) || o.player.Given(call) && o.player.Get(call).ID != call.User.ID) && !call.Viewer().Gamemaster {
		return rules.Refuse("Only a campaign's gamemaster can make a force secret or give it to someone else. " +
			"Leave out secret and player.")
	}
	if o.secret.Get(call) {
		call.KeepTo(rules.Gamemasters())
	}
	if call.Audience().Secret() && o.player.Given(call) {
		return rules.Refuse("No player can see a secret force, so it cannot be a player's. Leave out player.")
	}
	return nil
}

// keep names a new force and stores it, unless there is no campaign.
func (o ownershipOptions) keep(call *slash.Call, f force.Force, r regiment.Regiment, usualName string) (*game.ForceSheet, error) {
	if o.detachment.Given(call) && r.Name == "" {
		return nil, rules.Refuse("A detachment is part of a regiment. Name the regiment too.")
	}
	var err error
	f.Detachment, err = r.FindDetachment(o.detachment.Get(call))
	if err != nil {
		return nil, err
	}
	f.Secret = call.Audience().Secret()
	if f.Secret { // it is named apart, so that the number of an open one does not give it away
		usualName = "Opposing " + usualName
	}
	usualName, err = freeName(call, usualName)
	if err != nil {
		return nil, err
	}
	f.Name = o.name.Or(call, usualName)
	if !call.InCampaign() {
		return &game.ForceSheet{Value: f}, nil
	}
	if o.player.Given(call) || !call.Viewer().Gamemaster {
		f.Owner = cmp.Or(o.player.Get(call).ID, call.User.ID)
		if err := call.Campaign.Members.Join(f.Owner); err != nil {
			return nil, err
		}
	}
	return game.Forces().Add(call.Session, f)
}

// freeName numbers a name that a force has already.
func freeName(call *slash.Call, wanted string) (string, error) {
	titles, err := game.Forces().Titles(call.Session)
	wanted = rules.Excerpt(wanted, slash.NameLength)
	name := wanted
	for n := 2; slices.ContainsFunc(titles, func(t store.Sheet) bool { return names.Same(t.Name, name) }); n++ {
		name = fmt.Sprintf("%s %d", wanted, n)
	}
	return name, err
}

func forceShow() *slash.Command {
	c := slash.NewLookUp("show", "A force's roster, or one unit's record sheet", slash.Visitors)
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "One unit, to see its record sheet")
	anyway := c.Flag("anyway", "").Hidden()
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		faced, err := liaison.Faces(call.Session, s)
		if err != nil {
			return slash.Reply{}, err
		}
		if faced && !anyway.Get(call) {
			reply := slash.Say(words.Plain("%s is the enemy of your contract, and its roster is a secret from its players. ", s.Value.Name).
				Code("/contract show").Plain(" has what they know."))
			reply.Buttons = []slash.Button{call.Again("Look as gamemaster").With(anyway.Name, "true")}
			return reply, nil
		}
		if !tag.Given(call) {
			reply := roster(call, &s.Value, force.Remarks{})
			addNextSteps(call, s, &reply)
			err := offerCockpit(call, s, &reply)
			return reply, err
		}
		u, err := s.Value.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return recordSheet(call, &s.Value, u), nil
	})
}

func forceList() *slash.Command {
	return slash.NewLookUp("list", "The campaign's forces", slash.Visitors).Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := game.Forces().Visible(call.Session)
		reply := slash.Reply{Title: "Forces"}
		for _, s := range all {
			faced, err := liaison.Faces(call.Session, s)
			if err != nil {
				return reply, err
			}
			summary := "the secret enemy of your contract"
			if !faced {
				summary = cards.ForceSummary(call, &s.Value)
			}
			reply.Add(words.Bold("%s", s.Value.Name).Plain(": %s", summary))
		}
		if len(all) == 0 {
			reply.Add(words.Plain("None yet. Make one with ").Code("/force roll").Plain(" or ").Code("/force import").Plain("."))
		}
		return reply, err
	})
}
