package typed

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"adjutant/rules"
)

// Clock is a time of day.
type Clock struct{ Hour, Minute int }

// String writes "18:30".
func (c Clock) String() string { return fmt.Sprintf("%02d:%02d", c.Hour, c.Minute) }

var (
	clockFace  = regexp.MustCompile(`^(\d{1,2})(?:[:.h ]?(\d\d)(?::00)?)? ?(h|hrs|o'?clock)? ?(?:([ap])\.? ?m?)?$`)
	partsOfDay = regexp.MustCompile(`(?:in the )?(?:morning|afternoon|evening)$`)
	firstWord  = regexp.MustCompile(`^[a-z]+`)
	// namedZone matches the end of "6pm EST" and "18:00 UTC+1".
	namedZone = regexp.MustCompile(` (?:utc|gmt|[a-z]{1,3}t)(?: ?[+-][\d:]+)?$`)
)

// TimeOfDay reads 18:30, 1830, 18h30, 6pm, 6.30 p.m., noon or midnight.
func TimeOfDay(text string) (Clock, error) {
	plain := partsOfDay.ReplaceAllStringFunc(strings.ToLower(Plain(text)), func(part string) string {
		if strings.HasSuffix(part, "morning") {
			return "am"
		}
		return "pm"
	})
	switch strings.TrimPrefix(plain, "12 ") {
	case "noon", "midday":
		return Clock{Hour: 12}, nil
	case "midnight":
		return Clock{}, nil
	}
	if namedZone.MatchString(plain) {
		return Clock{}, rules.Refuse("%s has a time zone in it. Give the time alone, and the zone in its own option.", quote(text))
	}
	plain = firstWord.ReplaceAllStringFunc(plain, func(word string) string {
		if hour, ok := spelled(word); ok && word != "a" {
			return fmt.Sprint(hour)
		}
		return word
	})
	notATime := rules.Refuse("%s is not a time of day. Write it like 18:30, 6pm or noon.", quote(text))
	parts := clockFace.FindStringSubmatch(plain)
	if parts == nil {
		return Clock{}, notATime
	}
	clock := Clock{Digits(parts[1]), Digits(parts[2])}
	half := parts[4]
	onDial := clock.Hour >= 1 && clock.Hour <= 12
	bareHour := parts[2] == "" && !strings.HasPrefix(parts[3], "h") && !strings.HasPrefix(plain, "0")
	switch {
	case clock.Hour > 23, clock.Minute > 59, half != "" && !onDial:
		return Clock{}, notATime
	case half == "a":
		clock.Hour %= 12
	case half == "p":
		clock.Hour = clock.Hour%12 + 12
	case onDial && bareHour:
		return Clock{}, rules.Refuse("%s could be morning or evening. Write %dam or %[2]dpm.", quote(text), clock.Hour)
	}
	return clock, nil
}

// Weekday reads Friday, Fridays or Fri.
func Weekday(word string) (time.Weekday, bool) {
	word = strings.ToLower(Plain(word))
	for day := range time.Weekday(7) {
		if begins(word, day.String()+"s") || word == "weds" && day == time.Wednesday {
			return day, true
		}
	}
	return 0, false
}

// Month reads September, Sept or Sep.
func Month(word string) (time.Month, bool) {
	word = strings.ToLower(Plain(word))
	for month := time.January; month <= time.December; month++ {
		if begins(word, month.String()) {
			return month, true
		}
	}
	return 0, false
}

func begins(word, name string) bool {
	const shortest = 3
	return len(word) >= shortest && strings.HasPrefix(strings.ToLower(name), word)
}

// On the wall clock, a month is taken as 30 days and a year as 365.
const (
	day   = 24 * time.Hour
	month = 30 * day
	year  = 365 * day
	// longest is past every limit, and short of what a time.Duration can hold.
	longest = 200 * year
)

// length is so many of one unit of time.
type length struct {
	count float64
	unit  time.Duration
}

// Duration reads 36h, 1d 12h, 1.5 days, a week, two weeks or half an hour. A number with no unit is refused.
func Duration(text string) (time.Duration, error) {
	if n, err := Decimal(text); err == nil && n > 0 {
		return 0, rules.Refuse("%s could be hours or days. Write %gh or %[2]g days.", quote(text), n)
	}
	lengths, ok := readLengths(text)
	if !ok {
		return 0, rules.Refuse("%s is not a length of time. Write it like 36h, 3 days or a week.", quote(text))
	}
	var total float64
	for _, l := range lengths {
		total += l.count * float64(l.unit)
	}
	return time.Duration(min(total, float64(longest))), nil
}

// Months reads a time on the game's calendar: 18 months, a year, 1.5 years or 1 year and 6 months.
func Months(text string) (int, error) {
	lengths, ok := readLengths(text)
	var total float64
	for _, l := range lengths {
		switch l.unit {
		case month:
			total += l.count
		case year:
			total += 12 * l.count
		default:
			ok = false
		}
	}
	months := int(min(total, float64(longest/month)))
	if !ok || total != float64(int64(total)) {
		return 0, rules.Refuse("%s is not a time in whole months. Write it like 2 years or 18 months.", quote(text))
	}
	return months, nil
}

var (
	lengthWords = regexp.MustCompile(`(?:\d+ )?\d/\d\b|[\d.,]*\d[¼½¾]?|[¼½¾]|[a-z]+|[^ ,&]`)
	// A hyphen between a count and its unit, as in "3-day", is no minus.
	joiningHyphen = regexp.MustCompile(`([a-z\d])-([a-z])`)
	andAHalf      = regexp.MustCompile(`(?:and|&) a half`)
)

func readLengths(text string) (lengths []length, ok bool) {
	plain := strings.TrimPrefix(strings.ToLower(Plain(text)), "+")
	plain = andAHalf.ReplaceAllString(joiningHyphen.ReplaceAllString(plain, "$1 $2"), "andahalf")
	var count float64
	counted := false
	words := lengthWords.FindAllString(plain, -1)
	for i, word := range words {
		_, compound := spelled(strings.Join(words[max(0, i-1):i+1], " "))
		n, isCount := countCalled(word)
		unit := unitCalled(word)
		switch {
		case word == "a", word == "an":
			count, counted = cmp.Or(count, 1), true // "half an hour" keeps its half
		case word == "and", word == "of", word == "for", word == "about", word == "more":
		case word == "andahalf" && counted:
			count += 0.5
		case word == "andahalf" && len(lengths) > 0:
			lengths[len(lengths)-1].count += 0.5
		case isCount && (!counted || count == 1 && (word == "couple" || word == "half")):
			count, counted = n, true
		case isCount && compound:
			count += n // twenty-four
		case unit != 0 && (counted || len(lengths) == 0 && len(word) > 2 && !strings.HasSuffix(word, "s")):
			if !counted {
				count = 1
			}
			lengths = append(lengths, length{count, unit})
			count, counted = 0, false
		default:
			return nil, false
		}
	}
	if counted && len(lengths) == 1 && lengths[0].unit == time.Hour && count < 60 {
		return append(lengths, length{count, time.Minute}), true // 1h30
	}
	return lengths, counted && count == 0 || !counted && len(lengths) > 0
}

func countCalled(word string) (float64, bool) {
	if n, ok := spelled(word); ok {
		return n, true
	}
	if word == "couple" {
		return 2, true
	}
	n, err := Decimal(word)
	return n, err == nil
}

func unitCalled(word string) time.Duration {
	if len(word) > 2 {
		word = strings.TrimSuffix(word, "s")
	}
	switch word {
	case "s", "sec", "second":
		return time.Second
	case "m", "min", "minute":
		return time.Minute
	case "h", "hr", "hour":
		return time.Hour
	case "d", "day":
		return day
	case "w", "wk", "week":
		return 7 * day
	case "fortnight":
		return 14 * day
	case "mo", "mth", "month":
		return month
	case "y", "yr", "year":
		return year
	}
	return 0
}
