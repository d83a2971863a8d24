package chronicle

import (
	"slices"

	"adjutant/rules/campaign"
)

// Timeline is what happened, gathered from the newest backwards for as long as there is room.
type Timeline struct {
	// Omitted, if set, tells the reader how to get the earlier part.
	Omitted string

	moments []Moment
	size    int
}

// Moment is one thing that happened.
type Moment struct {
	Date   campaign.Date
	Text   string
	Secret bool
	// Anchor, if set, is that of a card with more to tell.
	Anchor string
	// Routine marks what may come month after month, which a year tells only once for each run of months.
	Routine bool
	// Through names the last month of such a run, and is empty if there was only one.
	Through string
}

// Precede adds what happened before all the rest, and reports whether there was room.
func (t *Timeline) Precede(m Moment) bool {
	t.size += sizeOf(m.Text) + markupSize
	if t.size > timelineRoom {
		return false
	}
	t.moments = append(t.moments, m)
	return true
}

// Year is a year of the timeline.
type Year struct {
	Number int
	Months []Month
	// Open years are not folded away.
	Open bool
}

// Month is a month in which something happened.
type Month struct {
	Name    string
	Moments []Moment
}

// folded gives the moments, the oldest first, with each run of routine news told as its first.
func (t *Timeline) folded() []Moment {
	type run struct {
		first int
		last  campaign.Date
	}
	var told []Moment
	runs := map[string]run{}
	for _, m := range slices.Backward(t.moments) {
		r, running := runs[m.Text]
		switch {
		case !m.Routine:
		case running && m.Date.Year() == r.last.Year() && m.Date.MonthsSince(r.last) == 1:
			told[r.first].Through = m.Date.Month()
			runs[m.Text] = run{r.first, m.Date}
			continue
		default:
			runs[m.Text] = run{len(told), m.Date}
		}
		told = append(told, m)
	}
	return told
}

// Years sorts the timeline into years and months, the oldest first.
func (t *Timeline) Years() []Year {
	const openYears = 2
	var years []Year
	for _, m := range t.folded() {
		if len(years) == 0 || years[len(years)-1].Number != m.Date.Year() {
			years = append(years, Year{Number: m.Date.Year()})
		}
		year := &years[len(years)-1]
		if len(year.Months) == 0 || year.Months[len(year.Months)-1].Name != m.Date.Month() {
			year.Months = append(year.Months, Month{Name: m.Date.Month()})
		}
		month := &year.Months[len(year.Months)-1]
		month.Moments = append(month.Moments, m)
	}
	for i := max(0, len(years)-openYears); i < len(years); i++ {
		years[i].Open = true
	}
	return years
}
