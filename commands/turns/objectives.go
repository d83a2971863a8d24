package turns

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// MissionOf gives the mission of a view, or nil for a battle that has none.
func MissionOf(view *battle.Battle) *mission.Mission {
	if game := GameOf(view); game != nil {
		return game.Mission
	}
	return nil
}

// plain is true of an objective that any battle has, which needs no line of its own unless it pays.
func plain(s mission.Score) bool { return s.Goal == mission.Prevent || s.Annihilates() }

// AddObjectives gives each side's objectives in full, under the numbers by which a gamemaster rules on them,
// and whatever the view shows of its reinforcements and ambush.
func AddObjectives(view *battle.Battle, reply *slash.Reply) {
	m, scores := MissionOf(view), mission.Scores(view)
	if m != nil && m.Briefing != "" {
		reply.Lines = slices.Concat(words.Lines(strings.Split(m.Briefing, "\n")...), reply.Lines)
	}
	for _, role := range battle.Roles() {
		var lines []words.Text
		for i, s := range scores {
			if s.Side != role || plain(s) && m == nil {
				continue
			}
			if !view.Settings.Economy || view.Side(role).Control == battle.ByBot {
				s.Pay = 0
			}
			line := slices.Concat(words.Plain("%d · ", i+1), s.Brief())
			if view.Turn > 0 && s.Progress() != "" {
				line = line.Plain(" ").Bold("Now: %s.", s.Progress())
			}
			lines = append(lines, line)
		}
		reply.AddField("Objectives of "+view.Side(role).Name, append(lines, missionSecrets(view, role)...)...)
	}
}

// missionSecrets tells a side of its own reinforcements and ambush: as the mission has them during set-up, and then of who has yet to come.
func missionSecrets(view *battle.Battle, role regiment.Role) (lines []words.Text) {
	m := MissionOf(view)
	if m == nil || view.Result != nil {
		return nil
	}
	var secrets []string
	var ambushers []turn.Tag
	if view.Turn == 0 {
		secrets = m.Side(role).Secrets()
	}
	for _, u := range view.UnitsOf(role) {
		if u.IsLate() {
			secrets = append(secrets, fmt.Sprintf("%s %s.", u.Tag, u.Late))
		} else if u.Ambusher && u.Hidden == "" {
			ambushers = append(ambushers, u.Tag)
		}
	}
	if len(ambushers) > 0 {
		secrets = append(secrets, rules.AllOf(ambushers)+" will be hidden for you, unless you choose where.")
	}
	for _, secret := range secrets {
		lines = append(lines, words.Bold("Secret:").Plain(" %s", secret))
	}
	return lines
}

// progressLines says in short how each side's objectives stand.
func progressLines(view *battle.Battle) (lines []words.Text) {
	scores := mission.Scores(view)
	for _, role := range battle.Roles() {
		var items []string
		for _, s := range scores {
			if s.Side == role && !plain(s) {
				items = append(items, withProgress(s.Title(), s))
			}
		}
		if len(items) > 0 {
			lines = append(lines, words.Plain("%s: %s", view.Side(role).Name, strings.Join(items, " · ")))
		}
	}
	if len(lines) > 0 && view.Result == nil {
		lines = append(lines, words.Plain("The last turn is %d.", GameOf(view).LastTurn(view)))
	}
	return lines
}

func withProgress(text string, s mission.Score) string {
	if progress := s.Progress(); progress != "" {
		return text + " (" + progress + ")"
	}
	return text
}

// NextObjective tells a side what it has to do now or, if that is only to stop the enemy, what the enemy has. Its secrets follow.
func NextObjective(view *battle.Battle, role regiment.Role) []words.Text {
	scores := mission.Scores(view)
	for _, whose := range []regiment.Role{role, role.Opponent()} {
		i := slices.IndexFunc(scores, func(s mission.Score) bool {
			return s.Side == whose && s.Main && !plain(s) && s.Status == mission.Open
		})
		if i < 0 {
			continue
		}
		line := words.Bold("Objective:")
		if whose != role {
			line = words.Bold("Stop the enemy's objective:")
		}
		line = line.Plain(" %s. The last turn is %d.", withProgress(scores[i].Task(), scores[i]), GameOf(view).LastTurn(view))
		return append([]words.Text{line}, missionSecrets(view, role)...)
	}
	return missionSecrets(view, role)
}
