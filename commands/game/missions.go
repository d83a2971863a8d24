package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/mission"
	"adjutant/rules/names"
)

// Missions holds the campaign's own missions. They are the gamemasters' alone, since even a name or a briefing can give a surprise away.
func Missions() Collection[mission.Mission] {
	const most = 100
	return Collection[mission.Mission]{Kind: "mission", Noun: "mission", Limit: most, Describe: func(m mission.Mission) Title {
		return Title{Name: m.Name, Audience: rules.Gamemasters()}
	}}
}

// KnownMissions lists those that the asker may see: the campaign's own, and then the built-in ones
// that those do not replace. A built-in one has no id.
func KnownMissions(session *Session) ([]*Sheet[mission.Mission], error) {
	all, err := Missions().Visible(session)
	for _, m := range mission.BuiltIn() {
		if !slices.ContainsFunc(all, func(own *Sheet[mission.Mission]) bool { return names.Same(own.Value.Name, m.Name) }) {
			all = append(all, &Sheet[mission.Mission]{Value: m})
		}
	}
	return all, err
}
