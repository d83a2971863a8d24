package campaign

import (
	"time"

	"adjutant/commands/chronicle/story"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

func chronicleCommand() *slash.Command {
	c := slash.NewLookUp("chronicle", "The story so far, as a web page to keep", slash.Visitors)
	year := c.Number("until", "Tell it only to the end of this game year", 1, campaign.LastYear)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		name := call.Campaign.Settings.Name
		start := call.Campaign.Calendar.Start
		until := campaign.NewDate(year.Or(call, campaign.LastYear), time.December, 31)
		if until.Before(start) {
			return slash.Reply{}, rules.Refuse("The campaign began in %d. Give that year or a later one.", start.Year())
		}
		if call.Today().Before(until) {
			until = call.Today()
		}
		file, err := story.Write(call, until)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Chronicle of " + name, Files: []slash.File{{Name: name + " chronicle.html", Data: file}}}
		reply.Add(words.Plain("From %s to %s. Download the page and open it in a browser.", start.Month(), until.Month()))
		if !call.Shared {
			reply.Add(words.Plain("It holds the secrets that you may see. To share it, use Post in channel, which leaves them out."))
		}
		return reply, nil
	})
}
