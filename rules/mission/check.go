package mission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// The bounds of a mission.
const (
	LongestName     = 60
	LongestBriefing = 1500
	MostTurns       = 100
	LeastStrength   = 10
	MostStrength    = 400
	MostPay         = 100_000_000

	mostObjectives = 4
	mostPlaces     = 6
	mostWaves      = 3
	mostMines      = 12
	mostChanged    = 200
	farthest       = 10
)

// Checked gives the mission tidied and with its defaults filled in, or says what is wrong with it.
func (m Mission) Checked() (_ Mission, err error) {
	m = m.tidied().withDefaults()
	if m.Name == "" {
		return m, rules.Refuse("The mission needs a name, on a line such as “name: The Long Way Round”.")
	}
	m.Map, err = names.Among("map", hex.MapNames()).Find(m.Map)
	if err != nil {
		return m, err
	}
	_, unknown := regiment.Conditions{}.With(string(m.Conditions))
	return m, cmp.Or(
		short("The name", m.Name, LongestName), short("The briefing", m.Briefing, LongestBriefing),
		known("kind", m.Kind, Kinds()), known("players", m.Players, roles()), known("scenario", m.Scenario, regiment.Scenarios()), unknown,
		between("strength", int(m.Strength), LeastStrength, MostStrength), between("turns", m.Turns, 0, MostTurns),
		m.checkSide(regiment.Attacker), m.checkSide(regiment.Defender), m.checkTogether(), m.checkGround(),
	)
}

// tidied has each name on one line, and no space around the briefing.
func (m Mission) tidied() Mission {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	m = m.Clone()
	m.Name = oneLine(m.Name)
	m.Conditions = Conditions(oneLine(strings.ReplaceAll(string(m.Conditions), "\n", ", ")))
	var paragraphs []string
	for line := range strings.Lines(m.Briefing) {
		if line = oneLine(line); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	m.Briefing = strings.Join(paragraphs, "\n")
	for _, list := range [][]Objective{m.Attacker.Objectives, m.Attacker.SideObjectives, m.Defender.Objectives, m.Defender.SideObjectives} {
		for i := range list {
			list[i].Name = oneLine(list[i].Name)
		}
	}
	return m
}

func short(what, text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return rules.Refuse("%s has %d characters, and the limit is %d.", what, length, most)
	}
	return nil
}

func between(field string, n, least, most int) error {
	if n < least || n > most {
		return rules.Refuse("“%s” is %d, and must be from %d to %d.", field, n, max(least, 1), most)
	}
	return nil
}

// known is for a mission that came by another way than a file, such as in a campaign's export.
func known[T ~string](field string, word T, words []T) error {
	if word != "" && !slices.Contains(words, word) {
		return rules.Refuse("“%s” must be %s.", field, rules.OneOf(words))
	}
	return nil
}

// in says which part of the mission a refusal is about.
func in(part string, err error) error {
	if err == nil {
		return nil
	}
	return rules.Refuse("%s: %v", part, err)
}

func (m *Mission) checkSide(role regiment.Role) error {
	side, whose := m.Side(role), "The "+string(role)
	switch {
	case side.Edge != "" && !side.Edge.Compass():
		return rules.Refuse("%s's edge must be north, east, south or west.", whose)
	case max(len(side.Objectives), len(side.SideObjectives)) > mostObjectives:
		return rules.Refuse("%s can have at most %d objectives and %d side objectives.", whose, mostObjectives, mostObjectives)
	case len(side.Reinforcements) > mostWaves:
		return rules.Refuse("%s can have at most %d waves of reinforcements.", whose, mostWaves)
	}
	err := in(whose, known("deploys", side.Deploys, deployments()))
	for i, o := range side.Objectives {
		err = cmp.Or(err, in(fmt.Sprintf("%s's objective %d", whose, i+1), o.check(m.Turns)))
	}
	for i, o := range side.SideObjectives {
		err = cmp.Or(err, in(fmt.Sprintf("%s's side objective %d", whose, i+1), o.check(m.Turns)))
	}
	late := Percent(0)
	for _, wave := range side.Reinforcements {
		late += wave.Share
		err = cmp.Or(err, in(whose+"'s reinforcements", wave.check(cmp.Or(m.Turns, MostTurns))))
	}
	if err == nil && late >= 100 {
		return rules.Refuse("%s's reinforcements come to %d%% of its force. Leave some to begin on the map.", whose, late)
	}
	return cmp.Or(err, in(whose+"'s ambush", side.Ambush.check()))
}

func (w Wave) check(lastTurn int) error {
	if w.Share == 0 || w.Turn == 0 {
		return rules.Refuse("each wave needs a share and a turn, such as “share: half” and “turn: 4”.")
	}
	return cmp.Or(between("share", int(w.Share), 1, 99), between("turn", w.Turn, 1, lastTurn),
		between("latest", cmp.Or(w.Latest, w.Turn), w.Turn, lastTurn), known("edge", w.Edge, edges()))
}

func (a Ambush) check() error {
	switch {
	case len(a.Near) > mostPlaces:
		return rules.Refuse("“near” takes at most %d places.", mostPlaces)
	case len(a.Near) > 0 && a.Share == 0 && a.Mines == 0:
		return rules.Refuse("say what lies in wait, with “share: half” or “mines: 3”.")
	}
	return cmp.Or(between("share", int(a.Share), 0, 100), between("mines", a.Mines, 0, mostMines))
}

// checkTogether refuses what each side could have alone, but not both.
func (m *Mission) checkTogether() error {
	var prizes Places
	for _, o := range m.Objectives() {
		if o.HasPrize() {
			prizes = append(prizes, o.At...)
		}
	}
	prevents := func(o Objective) bool { return o.Goal == Prevent }
	switch home, _ := m.Home(regiment.Attacker); {
	case len(slices.Compact(prizes)) > 1:
		return rules.Refuse("A mission has one prize to carry off. Give each objective that captures it the same place.")
	case m.Defender.Edge != "" && hex.Edge(m.Defender.Edge) != home.Opposite():
		return rules.Refuse("The sides' edges must be opposite each other. Give only one of them.")
	case m.Attacker.Deploys == InMiddle && m.Defender.Deploys == InMiddle:
		return rules.Refuse("Only one side can deploy in the middle.")
	case slices.ContainsFunc(m.Attacker.Objectives, prevents) && slices.ContainsFunc(m.Defender.Objectives, prevents):
		return rules.Refuse("Each side is only to prevent the other. Give one of them something to do.")
	}
	return nil
}

// checkGround sees that the mission fits its own map. One that dice make has the size of a built-in one.
func (m *Mission) checkGround() error {
	name := m.Map
	if !slices.Contains(hex.BuiltInMaps(), name) {
		name = map[bool]string{false: "foothills", true: "long-valley"}[strings.HasSuffix(name, "large")]
	}
	board, _, err := hex.Map(name, dice.Roller{})
	if err != nil {
		return err
	}
	changed := 0
	for _, feature := range m.Terrain {
		changed += len(feature.At)
		if len(feature.At) == 0 || changed > mostChanged {
			return rules.Refuse("Each entry of “terrain” needs “at” and “is”, and together they change at most %d hexes.", mostChanged)
		}
		if _, err := hex.ParseTerrain(feature.Is, hex.Terrain{Road: board.At(feature.At[0].Hex()).Road}); err != nil {
			return in("The terrain", err)
		}
	}
	return m.Fits(board)
}

// Fits refuses a map that lacks a hex which the mission names.
func (m *Mission) Fits(board *hex.Board) error {
	all := slices.Concat(m.Attacker.Ambush.Near, m.Defender.Ambush.Near)
	for _, feature := range m.Terrain {
		all = append(all, feature.At...)
	}
	for _, o := range m.Objectives() {
		all = append(all, o.At...)
	}
	for _, place := range all {
		if _, _, named := place.Spot(); !named && !board.Has(place.Hex()) {
			width, height := board.Size()
			return rules.Refuse("The mission uses hex %s, and its map is only %d by %d. Change the hex or the map.", place, width, height)
		}
	}
	return nil
}
