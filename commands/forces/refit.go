package forces

import (
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func forceRefit() *slash.Command {
	c := slash.NewOrder("refit", "Swap a force's stand-ins for the real designs now, or see why some remain", slash.Visitors).Public()
	which := options.Force(c, "The force")
	damaged := c.Flag("damaged", "Clear the damage of the units that are refitted (gamemasters only)")
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		if err := s.Value.RefuseEmpty(); err != nil {
			return slash.Reply{}, err
		}
		if !force.HasStandIn(s.Value.Units()) {
			return slash.Say(words.Plain("Every unit of ").Bold("%s", s.Value.Name).Plain(" has its real design.")), nil
		}
		result, err := game.RefitForce(call.Session, s)
		if err != nil {
			return slash.Reply{}, err
		}
		left := whyStandInsStay(call, result)
		if len(result.Units) == 0 {
			return slash.Reply{}, rules.Refuse("%s has no stand-in that can be refitted. %s", s.Value.Name, strings.Join(left, " "))
		}
		for _, u := range s.Value.Units() {
			if damaged.Get(call) && call.Viewer().Gamemaster && slices.Contains(result.Units, u.Tag) {
				u.Damage = unit.Damage{}
				u.Repair = nil
			}
		}
		reply, err := saveAndReport(call, s, result.Refitted)
		reply.Add(words.Lines(left...)...)
		return reply, err
	})
}

func whyStandInsStay(call *slash.Call, result economy.Refitting) []string {
	var reasons []string
	if len(result.Fighting) > 0 {
		reasons = append(reasons, rules.AllOf(result.Fighting)+" will follow when the battle ends.")
	}
	if len(result.Missing) > 0 {
		reasons = append(reasons, "No design is here for "+rules.AllOf(result.Missing)+". "+call.WhyNoDesign())
	}
	return reasons
}
