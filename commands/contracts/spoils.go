package contracts

import (
	"fmt"
	"slices"

	"adjutant/commands/game/liaison"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// addSpoils shows the choices that the last battle has left, if there are any.
func addSpoils(d *liaison.Dossier, reply *slash.Reply) {
	career := d.Career()
	if career.HasWrecks() {
		lines := []words.Text{words.Plain("The terms still allow wrecks worth %s.", career.Spoils.Allowance)}
		var entries []slash.Entry
		for _, w := range career.Spoils.Wrecks[:min(len(career.Spoils.Wrecks), slash.MaxEntries)] {
			note := fmt.Sprintf("%d tons · %d%% left · worth %s", w.Unit.Tons, w.Unit.Damage.Health(&w.Unit.Design), w.Worth)
			lines = append(lines, words.Bold("%s", w.Unit.Name).Plain(" · %s", note))
			entries = append(entries, button(d, w.Unit.Name, "salvage").With("wreck", w.Unit.Label()).Entry(note))
		}
		reply.AddField("Salvage", append(lines, words.Plain("Silence keeps the most valuable ").At(career.Spoils.Due))...)
		reply.Menus = append(reply.Menus, slash.NewMenu("Keep a wreck", entries...))
		reply.Buttons = append(reply.Buttons, button(d, "Leave the wrecks", "salvage").With("wreck", "none"))
	}
	if !career.HasPrisoner() {
		return
	}
	var lines []words.Text
	for _, fate := range career.Fates() {
		label, gain := describeFate(d, fate)
		lines = append(lines, words.Bold("%s", label).Plain(" %s.", gain))
		reply.Buttons = append(reply.Buttons, button(d, label, "prisoner").With("fate", string(fate)))
	}
	reply.AddField("Prisoner: "+career.Spoils.Prisoner.Name, append(lines, words.Plain("Silence exchanges them ").At(career.Spoils.Due))...)
}

func describeFate(d *liaison.Dossier, fate contract.Fate) (label, gain string) {
	switch career := d.Career(); {
	case fate == contract.Question:
		return "Question", "to learn more of the enemy's roster"
	case fate == contract.Release:
		return "Release", "for a point of reputation"
	case len(career.Held()) > 0:
		return "Exchange", "for " + career.Held()[0].Character.Name
	default:
		return "Exchange", "for " + career.Spoils.Prisoner.Ransom(d.Moment()).String()
	}
}

func wreckIndex(career *contract.Career) *names.Index[contract.Wreck] {
	var wrecks []contract.Wreck
	if career.HasWrecks() {
		wrecks = slices.Clone(career.Spoils.Wrecks)
	}
	return names.NewIndex("wreck", wrecks, func(w contract.Wreck) []string { return []string{w.Unit.Label()} })
}

func salvageCommand() *slash.Command {
	c := slash.NewOrder("salvage", "Keep one of the last battle's wrecks, as far as the terms allow", slash.Visitors).Public()
	wreck := c.Text("wreck", "Which, or none to save the allowance for a later battle", slash.SearchLength).Required()
	which := declareForce(c)
	wreck.CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		if d, _ := which.find(call); d != nil { // there may be no telling the force yet
			return wreckIndex(d.Career()).Suggest(typed, slash.MaxSuggestions), nil
		}
		return nil, nil
	})
	return c.Does(which.in(reported(func(call *slash.Call, d *liaison.Dossier) ([]rules.Fact, error) {
		if names.Same(wreck.Get(call), "none") || !d.Career().HasWrecks() {
			return d.LeaveWrecks()
		}
		found, err := wreckIndex(d.Career()).Find(wreck.Get(call))
		if err != nil {
			return nil, err
		}
		return d.Salvage(found.Unit.Tag)
	})))
}

func prisonerCommand() *slash.Command {
	c := slash.NewOrder("prisoner", "Say what becomes of the last battle's prisoner", slash.Visitors).Public()
	fate := slash.Choice(c, "fate", "For a ransom or one of your own, for the enemy's roster, or for reputation",
		contract.Exchange, contract.Question, contract.Release).Required()
	return c.Does(declareForce(c).in(reported(func(call *slash.Call, d *liaison.Dossier) ([]rules.Fact, error) {
		return d.Judge(fate.Get(call))
	})))
}
