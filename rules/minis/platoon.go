package minis

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// Limits on a platoon.
const (
	MostFigures = 30
	mostSuits   = 6
	mostSquads  = 12
	mostArms    = 3
)

// Troops is what sort of figures a squad has.
type Troops string

// The sorts of troops.
const (
	Foot        Troops = "foot"
	JumpTroops  Troops = "jump"
	BattleArmor Troops = "battle-armor"
)

// SortsOfTroops lists them, the default first.
func SortsOfTroops() []Troops { return []Troops{Foot, JumpTroops, BattleArmor} }

// allowance is how far the troops move in a turn.
func (t Troops) allowance() Distance {
	if t == Foot {
		return 10 * inch
	}
	return 18 * inch
}

// Figure is one trooper.
type Figure struct {
	// Arms are its weapons, of which it fires one in a turn.
	Arms []ArmName `json:"arms"`
	Flak bool      `json:"flak,omitempty"`
	Out  bool      `json:"out,omitempty"`
	// Dents are the points of armor that its suit has lost. In a battle, the record sheet has them.
	Dents int `json:"dents,omitempty"`
}

// String gives its weapons and armor: "Rifle + LAW, flak".
func (f Figure) String() string {
	var carried []string
	for _, name := range f.Arms {
		carried = append(carried, string(name))
	}
	if f.Dents > 0 {
		return fmt.Sprintf("%s (%d armor lost)", strings.Join(carried, " + "), f.Dents)
	}
	if f.Flak {
		return strings.Join(carried, " + ") + " (flak)"
	}
	return strings.Join(carried, " + ")
}

// Squad is the figures that move and check morale together. Orders number them from 1.
type Squad struct {
	Tag        turn.Tag   `json:"tag"`
	Name       string     `json:"name"`
	Troops     Troops     `json:"troops"`
	Experience Experience `json:"experience"`
	// Suit is the armor of each battle armor trooper.
	Suit    int      `json:"suit,omitempty"`
	Figures []Figure `json:"figures"`
}

func (s *Squad) suited() bool { return s.Troops == BattleArmor }

// standing lists the figures in play, by index.
func (s *Squad) standing() (places []int) {
	for i, f := range s.Figures {
		if !f.Out {
			places = append(places, i)
		}
	}
	return places
}

// Strength counts the figures in play.
func (s *Squad) Strength() int { return len(s.standing()) }

// Summary reads "regular foot, 5 of 7 figures".
func (s *Squad) Summary() string { return s.headcount().String() }

// headcount is what sort of squad one is, and how many of its figures are in play.
type headcount struct {
	Experience Experience `json:"experience"`
	Troops     Troops     `json:"troops"`
	Strength   int        `json:"strength"`
	Figures    int        `json:"figures"`
}

func (s *Squad) headcount() headcount {
	return headcount{Experience: s.Experience, Troops: s.Troops, Strength: s.Strength(), Figures: len(s.Figures)}
}

func (m headcount) String() string {
	sort := map[Troops]string{Foot: "foot", JumpTroops: "jump troops", BattleArmor: "battle armor"}[m.Troops]
	return fmt.Sprintf("%s %s, %d of %s", m.Experience, sort, m.Strength, rules.Count(m.Figures, "figure"))
}

// Roll lists the figures by number, with like ones together: "1-5 Rifle; 6 Rifle, out; 7 SRM".
func (s *Squad) Roll() string { return rollCall(s.Figures) }

func rollCall(figures []Figure) string {
	var runs []string
	for first, i := 0, 0; i < len(figures); i++ {
		f := figures[i]
		if next := i + 1; next < len(figures) && figures[next].String() == f.String() && figures[next].Out == f.Out {
			continue
		}
		run := fmt.Sprintf("%d-%d %s", first+1, i+1, f)
		if first == i {
			run = fmt.Sprintf("%d %s", i+1, f)
		}
		if f.Out {
			run += ", out"
		}
		runs = append(runs, run)
		first = i + 1
	}
	return strings.Join(runs, "; ")
}

// countLast matches "rifle x5".
var countLast = regexp.MustCompile(`(?i)^(\D.*?) \(?[x×] ?(\d{1,9})\)?$`)

var figureEntry = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:(\d{1,9})\s*(?:[x×]\s*)?)?(.*?)\s*\(?\b(flak|ablative|unarmou?red)?\)?$`)
})

// Arm gives the squad the figures of a list such as "5 assault rifles, rifle + LAW, light MG unarmored".
func (s *Squad) Arm(text string, flak bool) error {
	most := MostFigures
	switch {
	case s.suited() && s.Suit == 0:
		return rules.Refuse("The rules give no armor for a battle suit. Give each trooper's points with suit:.")
	case s.suited():
		most = mostSuits
	case s.Suit > 0:
		return rules.Refuse("Only battle armor has a suit. Add troops:%s, or leave suit: out.", BattleArmor)
	}
	s.Figures = nil
	for _, item := range typed.Phrases(text) {
		count, f, err := s.readFigure(item, flak)
		if err != nil {
			return err
		}
		if len(s.Figures)+count > most {
			return rules.Refuse("A squad of that sort has at most %d figures. Make another squad of the rest.", most)
		}
		s.Figures = append(s.Figures, slices.Repeat([]Figure{f}, count)...)
	}
	if len(s.Figures) == 0 {
		return rules.Refuse("List the figures by weapon, such as: 6 assault rifles, light MG.")
	}
	return nil
}

func (s *Squad) readFigure(item string, flak bool) (count int, f Figure, err error) {
	found := figureEntry().FindStringSubmatch(countLast.ReplaceAllString(item, "$2 $1"))
	if found == nil || found[2] == "" {
		return 0, f, rules.Refuse("“%s” names no weapon. List figures such as: 6 assault rifles, light MG.", rules.Excerpt(item, 40))
	}
	if found[3] != "" {
		flak = !strings.HasPrefix(strings.ToLower(found[3]), "un")
	}
	for name := range strings.SplitSeq(found[2], "+") {
		a, err := findArm(name, s.suited())
		if err != nil {
			return 0, f, err
		}
		f.Arms = append(f.Arms, a.Name)
		if len(f.Arms) > mostArms {
			return 0, f, rules.Refuse("A figure carries at most %d weapons.", mostArms)
		}
	}
	f.Flak = flak && !s.suited()
	return typed.Digits(cmp.Or(found[1], "1")), f, nil
}

// findArm reads a weapon's name, or its plural.
func findArm(typed string, suit bool) (Arm, error) {
	typed = strings.TrimSpace(typed)
	if a, ok := Arms(suit).Exact(strings.TrimRight(typed, "sS")); ok {
		return a, nil
	}
	return Arms(suit).Find(typed)
}

// Platoon is a campaign's force of figures. It totals its Armor Damage, and keeps near its leader.
type Platoon struct {
	Name   string `json:"name"`
	Secret bool   `json:"secret,omitempty"`
	// Owner is the player whose platoon it is. With none, it is the gamemasters'.
	Owner  rules.UserID `json:"owner,omitempty"`
	Squads []Squad      `json:"squads"`
}

// Put adds a squad under the first free tag, or in place of the one that has its name. It returns the squad with its tag.
func (p *Platoon) Put(s Squad) (Squad, error) {
	if i := slices.IndexFunc(p.Squads, func(old Squad) bool { return names.Same(old.Name, s.Name) }); i >= 0 {
		s.Tag = p.Squads[i].Tag
		p.Squads[i] = s
		return s, nil
	}
	if len(p.Squads) >= mostSquads {
		return s, rules.Refuse("A platoon has at most %d squads. Begin another platoon.", mostSquads)
	}
	for n := 1; s.Tag == ""; n++ {
		if tag := turn.Tag(fmt.Sprint("A", n)); p.squad(tag) == nil {
			s.Tag = tag
			s.Name = cmp.Or(s.Name, fmt.Sprint("Squad ", n))
		}
	}
	p.Squads = append(p.Squads, s)
	return s, nil
}

// squad finds a squad by its tag, or returns nil.
func (p *Platoon) squad(tag turn.Tag) *Squad {
	if i := slices.IndexFunc(p.Squads, func(s Squad) bool { return s.Tag == tag }); i >= 0 {
		return &p.Squads[i]
	}
	return nil
}

// Index looks the squads up by tag or name.
func (p *Platoon) Index() *names.Index[Squad] {
	return names.NewIndex("squad", p.Squads, func(s Squad) []string {
		return []string{string(s.Tag) + " " + s.Name, string(s.Tag), s.Name}
	})
}

// Refill puts every figure back in play and mends every suit, and counts both.
func (p *Platoon) Refill() (replaced, mended int) {
	for _, s := range p.Squads {
		replaced += len(s.Figures) - s.Strength()
		for i := range s.Figures {
			mended += min(1, s.Figures[i].Dents)
			s.Figures[i].Out, s.Figures[i].Dents = false, 0
		}
	}
	return replaced, mended
}

// Muster brings the squads that have figures left to a battle. Game.Enlist then takes their figures.
func (p *Platoon) Muster(id rules.SheetID) battle.Entrant {
	e := battle.Entrant{Force: battle.Force{ID: id, Name: p.Name, Secret: p.Secret}}
	for _, s := range p.Squads {
		if s.Strength() == 0 {
			e.LeaveBehind(s.Name, battle.Unfitness(unit.NoFiguresLeft))
			continue
		}
		e.Units = append(e.Units, battle.Unit{Tag: s.Tag, Name: s.Name, Owner: p.Owner, Kind: regiment.Infantry})
	}
	return e
}
