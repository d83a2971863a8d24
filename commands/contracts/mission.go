package contracts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game/liaison"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/mission"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

// addMission shows the mission that waits, if one does: the stakes first, then the briefing and who is to go.
func addMission(call *slash.Call, d *liaison.Dossier, reply *slash.Reply) error {
	career := d.Career()
	waiting := career.Waiting()
	if waiting == nil {
		return nil
	}
	stakes := career.Contract.Stakes(call.Campaign.Settings.House)
	reply.AddField("At stake", words.Plain("%s", stakes))
	briefing, err := briefingLines(d)
	if err != nil {
		return err
	}
	reply.AddField(fmt.Sprintf("Mission %d of %d: %s", stakes.Battle, stakes.Of, waiting.Mission), briefing...)
	going := waiting.LineUp(d.Rosters(), d.Moment())
	reply.AddField("Who goes", lineUpLines(call, d, going)...)
	reply.Buttons = append(reply.Buttons, startButton(d).Highlighted())
	if call.Shared {
		reply.Buttons = append(reply.Buttons, showButton(d, "Pick units"))
	} else {
		addPicks(call, d, going, reply)
	}
	return nil
}

func briefingLines(d *liaison.Dossier) ([]words.Text, error) {
	m, err := d.Mission()
	if refusal, gone := errors.AsType[rules.Refusal](err); gone {
		return []words.Text{words.Plain("%v", refusal)}, nil
	}
	if err != nil {
		return nil, err
	}
	lines := words.Lines(strings.Split(strings.TrimSpace(m.Briefing), "\n")...)
	for _, o := range m.Objectives() {
		if o.Side == m.Players {
			lines = append(lines, mission.Score{Objective: o}.Brief())
		}
	}
	weather, err := d.Career().Contract.Weather(m.Conditions)
	if weather.String() != "" {
		lines = append(lines, words.Plain("Conditions: %s.", weather))
	}
	return lines, err
}

func lineUpLines(call *slash.Call, d *liaison.Dossier, going []force.Tag) (lines []words.Text) {
	career := d.Career()
	lineUp := contract.Part(d.Rosters().Own, going)
	for _, u := range lineUp.Units() {
		lines = append(lines, words.Bold("%s", u.Label()).Plain(" · %s", unitNote(call, u)))
	}
	if len(going) == 0 {
		lines = append(lines, words.Plain("Nobody yet."))
	} else {
		_, target, _ := career.Contract.Band(d.Moment())
		lines = append(lines, words.Plain("%s in all. The enemy brings about %d%% of whatever goes.", lineUp.Value(), target))
	}
	return append(lines, words.Plain("If nobody starts it, it starts ").At(career.Waiting().Due))
}

func unitNote(call *slash.Call, u *force.Unit) string {
	notes := []string{u.Value().String()}
	if health := u.Damage.Health(&u.Design); health < 100 {
		notes = append(notes, fmt.Sprintf("%d%% left", health))
	}
	if u.Pilot.Hits > 0 {
		notes = append(notes, "pilot has "+rules.Count(u.Pilot.Hits, "hit"))
	}
	if u.Player != "" {
		notes = append(notes, call.NameOf(u.Player))
	}
	return strings.Join(notes, " · ")
}

// addPicks gives the asker a checklist of the units that are theirs to send.
func addPicks(call *slash.Call, d *liaison.Dossier, going []force.Tag, reply *slash.Reply) {
	const mostMenus = 2
	choosable := d.Rosters().Choosable(call.Viewer())
	for units := range slices.Chunk(choosable[:min(len(choosable), mostMenus*slash.MaxEntries)], slash.MaxEntries) {
		var items []slash.Entry
		var among []string
		for _, u := range units {
			items = append(items, slash.Item(u.Label(), unitNote(call, u), string(u.Tag), slices.Contains(going, u.Tag)))
			among = append(among, string(u.Tag))
		}
		pick := button(d, "Who goes", "pick").With("among", strings.Join(among, ", "))
		reply.Menus = append(reply.Menus, pick.Checklist("units", items...))
	}
	mine := func(u *force.Unit) bool { return u.Player == call.User.ID && slices.Contains(going, u.Tag) }
	if own := slices.DeleteFunc(choosable, func(u *force.Unit) bool { return !mine(u) }); len(own) > 0 && len(own) < len(going) {
		var among []string
		for _, u := range own {
			among = append(among, string(u.Tag))
		}
		sitOut := button(d, "Sit this one out", "pick").With("units", "none").With("among", strings.Join(among, ", "))
		reply.Buttons = append(reply.Buttons, sitOut.InPlace())
	}
}

func pickCommand() *slash.Command {
	c := slash.NewOrder("pick", "Say which of your units go on the mission. /contract show has them to tick", slash.Visitors).Public()
	units := c.Text("units", "Their tags, such as A1 A3, or none", options.ListLength).Required()
	which := declareForce(c)
	among := c.Text("among", "", options.ListLength).Hidden()
	return c.Does(which.in(func(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
		own := d.Rosters().Own
		picked, err := findUnits(own, units.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		between := force.Tags(own.Units())
		if among.Given(call) {
			listed := slash.Ticked(among.Get(call))
			between = slices.DeleteFunc(between, func(tag force.Tag) bool { return !slices.Contains(listed, string(tag)) })
		}
		facts, err := d.Pick(picked, between)
		if err != nil {
			return slash.Reply{}, err
		}
		if _, err := call.Report(facts[0], facts[1:]...); err != nil {
			return slash.Reply{}, err
		}
		return card(call, d)
	}))
}

// findUnits reads a list of tags, ranges of them and names.
func findUnits(own *force.Force, text string) (tags []force.Tag, err error) {
	switch {
	case names.Same(text, "none"):
		return nil, nil
	case names.Same(text, "all"):
		fit := slices.DeleteFunc(own.Units(), func(u *force.Unit) bool { return fielded.KeptHome(u) != "" })
		return force.Tags(fit), nil
	}
	isTag := func(word string) bool { return force.Tag(strings.ToUpper(word)).Valid() }
	for _, item := range typed.List(typed.SpellOutTags(text, isTag)) {
		parts := strings.Fields(item)
		if slices.ContainsFunc(parts, func(word string) bool { return !isTag(word) }) {
			parts = []string{item}
		}
		for _, part := range parts {
			u, err := own.Find(part)
			if err != nil {
				return nil, err
			}
			tags = append(tags, u.Tag)
		}
	}
	return tags, nil
}
