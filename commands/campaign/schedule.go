package campaign

import (
	"cmp"
	"strings"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func scheduleCommand() *slash.Command {
	c := slash.NewOrder("schedule", "Set how often a game month passes", slash.Gamemasters).Public()
	every := c.Text("every", "daily, weekly, monthly, manual, or a cron line such as 0 18 * * 1,4", slash.SearchLength).Required().
		CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
			return names.Among("pace", []string{"daily", "weekly", "monthly", "manual"}).Suggest(typed, slash.MaxSuggestions), nil
		})
	at := c.Text("at", "The time of day, such as 18:30, 6pm or Friday 18:30 (default 12:00)", slash.NameLength)
	zone := c.Text("zone", "The time zone, such as Europe/Berlin (default: as it was, at first UTC)", slash.NameLength).
		CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
			return commonZones().Suggest(typed, slash.MaxSuggestions), nil
		})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		location, err := findZone(cmp.Or(zone.Get(call), call.Campaign.Schedule.Zone))
		if err != nil {
			return slash.Reply{}, err
		}
		schedule, err := campaign.NewSchedule(every.Get(call), at.Get(call), call.Now.In(location))
		if err != nil {
			return slash.Reply{}, err
		}
		if schedule.Cron != "" {
			if _, err := call.NextMonth(schedule, call.Now); err != nil {
				return slash.Reply{}, err
			}
			schedule.Paused = call.Campaign.Schedule.Paused
		}
		call.Campaign.Schedule = schedule
		if err := call.ResetClock(); err != nil {
			return slash.Reply{}, err
		}
		return slash.Say(scheduleLines(call)...), call.Record(schedule.Fact())
	})
}

// commonZones are offered as suggestions. Any name in the zone database is accepted.
func commonZones() *names.Index[string] {
	return names.Among("time zone", strings.Fields(`UTC
		America/New_York America/Chicago America/Denver America/Phoenix America/Los_Angeles America/Anchorage America/Toronto
		America/Vancouver America/Halifax America/Mexico_City America/Bogota America/Santiago America/Sao_Paulo
		America/Argentina/Buenos_Aires
		Europe/London Europe/Dublin Europe/Lisbon Europe/Madrid Europe/Paris Europe/Amsterdam Europe/Berlin Europe/Rome Europe/Stockholm
		Europe/Prague Europe/Warsaw Europe/Helsinki Europe/Athens Europe/Kyiv Europe/Istanbul Europe/Moscow
		Africa/Cairo Africa/Lagos Africa/Johannesburg Asia/Dubai Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Manila Asia/Shanghai
		Asia/Seoul Asia/Tokyo Australia/Perth Australia/Adelaide Australia/Brisbane Australia/Sydney Pacific/Auckland Pacific/Honolulu`))
}

func findZone(typed string) (*time.Location, error) {
	if location, err := time.LoadLocation(typed); err == nil && typed != "Local" {
		return location, nil
	}
	if name, err := commonZones().Find(typed); err == nil {
		return time.LoadLocation(name)
	}
	return nil, rules.Refuse("“%s” is not a time zone. Name a large city near you, as in Europe/Berlin or America/Chicago.", typed)
}

// scheduleLines say how often months pass, and when the next one will.
func scheduleLines(call *slash.Call) []words.Text {
	schedule := call.Campaign.Schedule
	clock := game.MonthClock(call.Session)
	lines := []words.Text{schedule.Fact().Words(call.Names())}
	switch {
	case schedule.Cron == "":
		return append(lines, words.Plain("The gamemaster turns it with ").Code("/campaign advance").Plain("."))
	case schedule.Paused:
		return append(lines, words.Plain("Months are paused until ").Code("/campaign resume").Plain("."))
	case !clock.Retry.IsZero():
		return append(lines, words.Plain("The month that was due has failed. Next try: ").At(clock.Retry))
	}
	lines = append(lines, words.Plain("The next is due ").At(clock.Due).Plain("."))
	if call.Request.CannotPost {
		lines = append(lines, words.Bold("I cannot post here by myself.").
			Plain(" For the digests, let me view the channel, send messages, embed links and attach files."))
	}
	return lines
}

func pauseCommand() *slash.Command {
	c := slash.NewOrder("pause", "Stop the months. Those that fall due meanwhile are skipped", slash.Gamemasters).Public()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !call.Campaign.Schedule.Running() {
			return slash.Reply{}, rules.Refuse("Months are not passing by themselves as it is. /campaign show says why.")
		}
		call.Campaign.Schedule.Paused = true
		reply, err := call.Report(campaign.Paused{Campaign: call.Campaign.Settings.Name, At: call.Today()})
		reply.Add(words.Code("/campaign resume").Plain(" starts the months again."))
		return reply, err
	})
}

func resumeCommand() *slash.Command {
	const summary = "Start the months again after a pause, or bring here a campaign whose channel was deleted"
	c := slash.NewOrder("resume", summary, slash.Gamemasters).Public()
	return c.DoesEvenIfStranded(func(call *slash.Call) (slash.Reply, error) {
		if game.IsStranded(call.Session) {
			return moveStranded(call)
		}
		if !call.Campaign.Schedule.Paused {
			return slash.Reply{}, rules.Refuse("The campaign is not paused. /campaign schedule sets when months pass.")
		}
		call.Campaign.Schedule.Paused = false
		if err := call.ResetClock(); err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(campaign.Resumed{Campaign: call.Campaign.Settings.Name, At: call.Today()})
		reply.Add(scheduleLines(call)...)
		return reply, err
	})
}
