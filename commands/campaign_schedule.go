package commands

import (
	"cmp"
	"strings"
	"time"
	_ "time/tzdata" // the host may have no zone database

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/names"
)

func campaignSchedule() *Command {
	c := newOrder("schedule", "Set how often a game month passes", gamemasters)
	every := c.text("every", "daily, weekly, monthly, manual, or a cron line such as 0 18 * * 1,4", searchLength).required().
		completedBy(func(_ *order, typed string) ([]string, error) {
			return names.Among("pace", []string{"daily", "weekly", "monthly", "manual"}).Suggest(typed, maxSuggestions), nil
		})
	at := c.text("at", "The time of day, such as 18:30, 6pm or Friday 18:30 (default 12:00)", nameLength)
	zone := c.text("zone", "The time zone, such as Europe/Berlin (default: as it was, at first UTC)", nameLength).
		completedBy(func(_ *order, typed string) ([]string, error) {
			return commonZones().Suggest(typed, maxSuggestions), nil
		})
	return c.does(func(o *order) (Reply, error) {
		location, err := findZone(cmp.Or(zone.get(o), o.campaign.Schedule.Zone))
		if err != nil {
			return Reply{}, err
		}
		schedule, err := campaign.NewSchedule(every.get(o), at.get(o), o.now.In(location))
		if err != nil {
			return Reply{}, err
		}
		if schedule.Cron != "" {
			if _, err := o.dispatcher.world.NextMonth(schedule, o.now); err != nil {
				return Reply{}, err
			}
			schedule.Paused = o.campaign.Schedule.Paused
		}
		o.campaign.Schedule = schedule
		err = o.resetClock()
		return say(scheduleLines(o)...), err
	})
}

// commonZones are offered as suggestions. Any name in the zone database is accepted.
func commonZones() *names.Index[string] {
	return names.Among("time zone", strings.Fields(`UTC
		America/New_York America/Chicago America/Denver America/Phoenix America/Los_Angeles America/Anchorage America/Toronto
		America/Vancouver America/Halifax America/Mexico_City America/Bogota America/Santiago America/Sao_Paulo America/Argentina/Buenos_Aires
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

func scheduleLines(o *order) []Text {
	s, clock := o.campaign.Schedule, o.books.Clock
	lines := []Text{plain("A game month passes %s.", s.Words)}
	switch {
	case s.Cron == "":
		return append(lines, plain("The gamemaster turns it with ").code("/campaign advance").plain("."))
	case s.Paused:
		return append(lines, plain("Months are paused until ").code("/campaign resume").plain("."))
	case !clock.Retry.IsZero():
		return append(lines, plain("The month that was due has failed. Next try: ").at(clock.Retry))
	}
	lines = append(lines, plain("The next is due ").at(clock.Due).plain("."))
	if o.request.CannotPost {
		lines = append(lines, bold("I cannot post here by myself.").plain(" For the digests, let me view the channel, send messages, embed links and attach files."))
	}
	return lines
}

func campaignPause() *Command {
	return newOrder("pause", "Stop the months. Those that fall due meanwhile are skipped", gamemasters).does(func(o *order) (Reply, error) {
		if !o.campaign.Schedule.Running() {
			return Reply{}, rules.Refuse("Months are not passing by themselves as it is. /campaign show says why.")
		}
		o.campaign.Schedule.Paused = true
		return say(plain("%s is paused at %s.", o.campaign.Settings.Name, o.today()), code("/campaign resume").plain(" starts the months again.")), nil
	})
}

func campaignResume() *Command {
	c := newOrder("resume", "Start the months again after a pause, or bring here a campaign whose channel was deleted", gamemasters)
	return c.doesEvenIfStranded(func(o *order) (Reply, error) {
		if !o.books.Stranded.IsZero() {
			return moveStranded(o)
		}
		if !o.campaign.Schedule.Paused {
			return Reply{}, rules.Refuse("The campaign is not paused. /campaign schedule sets when months pass.")
		}
		o.campaign.Schedule.Paused = false
		err := o.resetClock()
		reply := say(plain("%s resumes at %s.", o.campaign.Settings.Name, o.today()))
		reply.add(scheduleLines(o)...)
		return reply, err
	})
}
