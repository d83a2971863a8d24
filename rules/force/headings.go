package force

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules/names"
)

// listLayout knows the headings of a force's spreadsheet.
func listLayout() layout {
	return layout{
		headings: plainHeadings(), guess: guessField, settle: settleFields,
		isHeader: func(fields []string) bool { return slices.Contains(fields, "unit") },
	}
}

// settleFields reads the two headings that may mean something other than the pilot's name.
func settleFields(headings, fields []string) {
	column := func(heading string) int {
		return slices.IndexFunc(headings, func(h string) bool { return names.Fold(h) == heading })
	}
	besides := func(column int, field string) bool {
		return slices.Contains(fields[:column], field) || slices.Contains(fields[column+1:], field)
	}
	// With no other column for the unit, "name" is the unit's if it stands beside a pilot, a model or a weight.
	name := column("name")
	if name >= 0 && !besides(name, "unit") && (besides(name, "pilot") || besides(name, "model") || besides(name, "tons")) {
		fields[name] = "unit"
	}
	// In "MechWarrior, Gunnery, Pilot", the last is the skill.
	pilot := column("pilot")
	if pilot >= 0 && besides(pilot, "pilot") && besides(pilot, "gunnery") && !besides(pilot, "piloting") {
		fields[pilot] = "piloting"
	}
}

func plainHeadings() map[string]string {
	return byHeading(map[string][]string{
		"tag": nil, "lance": nil, "model": {"variant"}, "hits": {"wounds"}, "type": {"kind"}, "fittings": nil,
		"unit":     {"mech", "mek", "battlemech", "vehicle", "design", "chassis", "unit name"},
		"tons":     {"tonnage"},
		"pilot":    {"pilot name", "mechwarrior", "warrior", "crew", "name"},
		"callsign": {"call sign", "nick", "nickname"},
		"gunnery":  {"gunnery skill", "gun", "g"},
		"piloting": {"piloting skill", "driving", "p"},
		"skills":   {"skill", "g p", "gunnery piloting"},
	})
}

func byHeading(fields map[string][]string) map[string]string {
	headings := map[string]string{}
	for field, others := range fields {
		for _, heading := range append(others, field) {
			headings[heading] = field
		}
	}
	return headings
}

// likelyHeadings are those that usually mean a field, but give way to a plainer heading beside them.
var likelyHeadings = sync.OnceValue(func() map[string]string {
	headings := byHeading(map[string][]string{
		"unit":             {"mechs", "units", "mech name", "mech vehicle", "battlemek", "machine"},
		"pilot":            {"pilots", "mekwarrior", "pilot crew"},
		"callsign":         {"alias"},
		"lance":            {"group", "star", "formation", "lance name"},
		"type":             {"unit type"},
		"tons":             {"mass"},
		"quantity":         {"qty", "count", "copies"},
		"armor damage":     {"armordamage", "armour damage"},
		"structure damage": {"structuredamage", "internaldamage", "internal damage"},
		"destroyed":        {"wrecked"},
		"status":           {"state", "condition"},
	})
	maps.Copy(headings, plainHeadings())
	return headings
})

var bracketed = regexp.MustCompile(`[(\[].*?[)\]]`)

// guessField reads a heading that is not one of the plain ones: "Gunnery (G)", "P/G", "Tonnage (t)". It may give "".
func guessField(heading string) string {
	if field := skillField(heading); field != "" {
		return field
	}
	if field := likelyHeadings()[names.Fold(heading)]; field != "" {
		return field
	}
	return likelyHeadings()[names.Fold(bracketed.ReplaceAllString(heading, ""))]
}

// skillField knows a heading made only of words for the two skills, and the order in which it has them.
func skillField(heading string) string {
	var skills []string
	words := strings.Fields(names.Fold(heading))
	for _, word := range words {
		switch word {
		case "gunnery", "gunner", "gun", "gunn", "g", "gs", "gsr", "gnry", "gunneryskill":
			skills = append(skills, "gunnery")
		case "piloting", "pilot", "pil", "plt", "p", "ps", "psr", "driving", "drive", "driver", "pilotingskill":
			skills = append(skills, "piloting")
		case "skill", "skills", "rating", "level", "base", "and", "or", "mech":
		default:
			return ""
		}
	}
	// On their own, these name a person. "Pilot skills" are both of that person's.
	switch strings.Join(words, " ") {
	case "pilot", "mech pilot", "driver", "gunner":
		return ""
	case "pilot skills":
		return "skills"
	}
	skills = slices.Compact(skills)
	switch {
	case len(skills) == 0:
		return ""
	case len(skills) == 1:
		return skills[0]
	case skills[len(skills)-1] == "gunnery":
		return "skills, piloting first"
	}
	return "skills"
}
