package megamek

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// fields are a file's values by lower-case key. The first fault in reading them is kept.
type fields struct {
	values map[string][]line
	fault  error

	asked   map[string]bool
	repeats map[string]line // where a key comes again, and is not read
	unused  rules.Unused
}

func newFields() *fields {
	return &fields{values: map[string][]line{}, asked: map[string]bool{}, repeats: map[string]line{}}
}

// all gives a key's values. Every reading goes through it, so that the keys left over can be named.
func (f *fields) all(key string) []line {
	key = strings.ToLower(key)
	f.asked[key] = true
	return f.values[key]
}

func (f *fields) refuse(format string, args ...any) {
	if f.fault == nil {
		f.fault = rules.Refuse(format, args...)
	}
}

func (f *fields) first(key string) line {
	if values := f.all(key); len(values) > 0 {
		return values[0]
	}
	return line{}
}

func (f *fields) required(key string) line {
	value := f.first(key)
	if value.text == "" {
		f.refuse("The file gives no %s. Is it cut off?", key)
	}
	return value
}

// number reads the whole number that a required value begins with.
func (f *fields) number(key string, least, most int) int {
	return f.parse(f.required(key), key, least, most)
}

// optional is number for a value that may be left out.
func (f *fields) optional(key string, otherwise, least, most int) int {
	if f.first(key).text == "" {
		return otherwise
	}
	return f.number(key, least, most)
}

func (f *fields) parse(value line, what string, least, most int) int {
	word, _, _ := strings.Cut(strings.TrimSpace(value.text), " ")
	n, err := strconv.ParseFloat(word, 64)
	if err != nil || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		f.refuse("Line %d: %s must be a whole number from %d to %d, not “%s”.",
			value.number, what, least, most, rules.Excerpt(value.text, 40))
		return least
	}
	return int(n)
}

// describe fills in what both formats give in the same way.
func (f *fields) describe(d *unit.Design, chassis, year string) {
	tidy := func(l line) string { return strings.Join(strings.Fields(l.text), " ") }
	d.Chassis, d.Model, d.ClanName = tidy(f.required(chassis)), tidy(f.first("model")), tidy(f.first("clanname"))
	for _, key := range []string{chassis, "model", "clanname"} {
		f.fault = cmp.Or(f.fault, rules.Legible(f.first(key).number, f.first(key).text))
	}
	if len([]rune(d.Name())) > maxName {
		f.refuse("Line %d: the unit's name is over %d characters long.", f.first(chassis).number, maxName)
	}
	d.Year = f.optional(year, 0, 0, 9999)
	for _, role := range unit.Roles() {
		if unit.Squeeze(string(role)) == unit.Squeeze(f.first("role").text) {
			d.StatedRole = role
		}
	}
	if role := f.first("role"); role.text != "" && d.StatedRole == "" {
		f.passOver(role)
	}
}

// noteUnread names each key that holds something and was never asked for, in the file's order.
func (f *fields) noteUnread() {
	formatMarks := []string{"version", "blockversion", "generator", "uuid", "mul id", "mul id:"}
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(f.values)), func(key string) bool {
		return f.asked[key] || len(f.values[key]) == 0 || f.values[key][0].text == "" || slices.Contains(formatMarks, key)
	})
	slices.SortFunc(keys, func(a, b string) int { return f.values[a][0].number - f.values[b][0].number })
	for _, key := range keys {
		f.unused.Add("Parts of the file not used", rules.Excerpt(strings.ReplaceAll(key, "_", " "), 40))
	}
	for _, key := range slices.Sorted(maps.Keys(f.repeats)) {
		if f.asked[key] {
			f.passOver(f.repeats[key])
		}
	}
}

// passOver names a line that is not used.
func (f *fields) passOver(l line) {
	f.unused.Add("Lines not used", fmt.Sprintf("%d (%s)", l.number, rules.Excerpt(l.text, 40)))
}

// assume names a figure that the file does not give.
func (f *fields) assume(what string) { f.unused.Add("Not in the file, and so assumed", what) }
