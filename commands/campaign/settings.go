package campaign

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/words"
)

func settingsCommand() *slash.Command {
	c := slash.NewOrder("settings", "Show or change the campaign's settings", slash.Gamemasters).Public()
	name := c.Text("name", "A new name for the campaign", slash.NameLength)
	xp := house.MonthlyXP.Definition()
	monthlyXP := c.Number(string(xp.Name), xp.Meaning, xp.Min, xp.Max)
	abilities := c.Flag("abilities", "Whether the regiments' special abilities apply")
	rapidFire := slash.Choice(c, "rapid-fire", "Which book governs rotary and Ultra autocannons",
		campaign.FieldManual, campaign.TotalWarfare)
	holdMonths := c.Flag("hold-months", "Whether months are skipped while a battle is on")
	economy := c.Flag("economy", "Whether the bot keeps money, repairs and supply")
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		s := &call.Campaign.Settings
		s.Name = name.Or(call, s.Name)
		s.Abilities = abilities.Or(call, s.Abilities)
		s.RapidFire = rapidFire.Or(call, s.RapidFire)
		s.HoldMonths = holdMonths.Or(call, s.HoldMonths)
		s.Economy = economy.Or(call, s.Economy)
		if monthlyXP.Given(call) {
			s.House, err = s.House.With(house.MonthlyXP, monthlyXP.Get(call))
			if err != nil {
				return reply, err
			}
		}
		reply = slash.Reply{Title: "Settings of " + s.Name, Lines: words.Lines(s.InForce().Lines()...)}
		reply.Footer = "monthly-xp is a house figure. /campaign house lists the others."
		if len(call.Request.Options) == 0 {
			reply.Private = true
			return reply, nil
		}
		headline := campaign.SettingsChanged{Campaign: s.Name}
		reply.Title = headline.Words(call.Names()).String()
		call.Detail(rules.Event{Fact: s.InForce()})
		return reply, call.Record(headline)
	})
}
