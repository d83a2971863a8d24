package cards

import (
	"adjutant/commands/game/almanac"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

// AddHeldAwards adds to a look-up the secret awards for a character or a force that the asker knows of.
func AddHeldAwards(call *slash.Call, reply *slash.Reply, id rules.SheetID) error {
	known, err := almanac.AwardsHeldFor(call.Session, id)
	if len(known) == 0 {
		return err
	}
	var lines []words.Text
	for _, held := range known {
		lines = append(lines, words.Bold("%s", held.Value.For(id)).Plain(" · %s", held.Value.Event().Title()))
	}
	advice := words.Plain("Not counted above. ").Code("/campaign reveal").Plain(" books it, and then everyone sees the amount.")
	reply.AddField("Held in secret", append(lines, advice)...)
	return err
}
