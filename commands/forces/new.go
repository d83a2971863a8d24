package forces

import (
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func forceNew() *slash.Command {
	c := slash.NewOrder("new", "Make an empty force, to fill with units of your choice", slash.Visitors).Public()
	ownership := declareOwnership(c, c.Text("name", "What to call the force", slash.NameLength).Required())
	regimentName := c.Text("regiment", "Its regiment, which sets its special rules", slash.SearchLength).
		CompletedBy(options.CompleteRegiment)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		err := ownership.admit(call)
		if err != nil {
			return slash.Reply{}, err
		}
		var r regiment.Regiment
		if regimentName.Given(call) {
			r, err = game.FindRegiment(call.Session, regimentName.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
		}
		f := force.Force{Regiment: r.Name, Lances: []force.Lance{}}
		if r.Name != "" {
			f.Faction = r.Supply.Table()
		}
		s, err := ownership.keep(call, f, r, "Force")
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(Founded{Force: game.ForceRef(s)})
		reply.Add(howToFill())
		return reply, err
	})
}

func howToFill() words.Text {
	return words.Plain("A gamemaster puts units in it with ").Code("/force add").
		Plain(". A character brings their own with ").Code("/character ride force:").Plain(".")
}
