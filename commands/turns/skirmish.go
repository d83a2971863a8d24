package turns

import (
	"adjutant/commands/slash"
	"adjutant/rules"
)

// SkirmishGroup puts commands under /skirmish, which two features share.
func SkirmishGroup(commands ...*slash.Command) *slash.Command {
	return slash.Group("skirmish", "Personal combat: characters fight on foot", commands...)
}

// InSkirmish makes a handler of one that needs the channel's battle to be fought on foot.
func InSkirmish(run func(*slash.Call, *Battle) (slash.Reply, error)) slash.Handler {
	return InBattle(func(call *slash.Call, b *Battle) (slash.Reply, error) {
		if !b.IsPersonal() {
			return slash.Reply{}, rules.Refuse("%s is no skirmish. Use /battle and /order for it.", b.Name)
		}
		return run(call, b)
	})
}

// JoinButton brings the asker's character into a skirmish. Unlike the typed command, it first asks what is in doubt.
func JoinButton() slash.Button {
	return slash.NewButton("Join", "skirmish join").With("tapped", "true").InPlace()
}
