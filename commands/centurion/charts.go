package centurion

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/words"
)

// chartSheets holds what a campaign has changed in the damage charts.
func chartSheets() game.Collection[armor.Charts] {
	describe := func(armor.Charts) game.Title { return game.Title{Name: "Centurion charts"} }
	return game.Collection[armor.Charts]{Kind: "centurion-charts", Limit: 1, Describe: describe}
}

// chartsHere gives the campaign's charts, or the built-in ones outside a campaign.
func chartsHere(call *slash.Call) (armor.Charts, error) {
	if !call.InCampaign() {
		return armor.Charts{}, nil
	}
	held, err := chartSheets().Visible(call.Session)
	if len(held) == 0 {
		return armor.Charts{}, err
	}
	return held[0].Value, err
}

func chartsCommand() *slash.Command {
	c := slash.NewOrder("charts", "Get the damage charts as a file, or replace them", slash.Gamemasters).Public()
	file := slash.ParsedFile(c, "file", "The file, edited", armor.LargestFile,
		func(f slash.File) (armor.Charts, error) { return armor.Read(f.Data, centurion.Parts()) })
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !file.Given(call) {
			return chartsAsFile(call)
		}
		if err := chartSheets().Put(call.Session, &game.Sheet[armor.Charts]{Value: file.Get(call)}); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(ChartsReplaced{Changes: file.Get(call).Changes()})
	})
}

func chartsAsFile(call *slash.Call) (slash.Reply, error) {
	charts, err := chartsHere(call)
	if err != nil {
		return slash.Reply{}, err
	}
	data, err := charts.File()
	reply := slash.Say(words.Plain("Edit the file and bring it back with ").Code("/centurion charts file:").Plain("."))
	reply.Files = []slash.File{{Name: "centurion-charts.yaml", Data: data}}
	reply.Private = true
	return reply, err
}

// ChartsReplaced is a campaign's new damage charts.
type ChartsReplaced struct {
	// Changes names what differs from the built-in ones.
	Changes []string `json:"changes,omitempty"`
}

// Kind implements rules.Fact.
func (ChartsReplaced) Kind() rules.FactKind { return "centurion.charts-replaced" }

// Words implements rules.Fact.
func (f ChartsReplaced) Words(rules.Names) words.Text {
	if len(f.Changes) == 0 {
		return words.Plain("New Centurion battles use the built-in damage charts.")
	}
	return words.Plain("New Centurion battles use this campaign's own version of %s.", rules.AllOf(f.Changes))
}
