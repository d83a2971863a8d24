package minis

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/unit"
)

// whereabouts reads "behind a wall, dug in facing north".
func (p position) whereabouts() string {
	var where string
	switch cover := cmp.Or(p.Cover, Open); {
	case p.Aboard != "":
		return "aboard " + string(p.Aboard)
	case cover == Open && p.Building != "":
		return p.onMap("on the roof of " + p.Building)
	case cover == Open:
		where = "in the open"
	case cover == InBuilding:
		where = "in " + cmp.Or(p.Building, "a building")
	case cover.surrounds():
		where = "in " + cover.words()
	default:
		where = "behind a " + cover.words()
	}
	where = p.onMap(where)
	if p.Floor > 0 && p.Square != "" {
		where += ", " + p.storey()
	} else if p.Floor > 0 {
		where += ", " + rules.Count(p.Floor, "floor") + " up"
	}
	if p.Deep {
		where += ", away from the edge"
	}
	if p.DugIn != "" && p.Square != "" {
		where += ", dug in"
	} else if p.DugIn != "" {
		where += ", dug in facing " + string(p.DugIn)
	}
	if p.Unseen {
		where += ", out of sight"
	}
	return where
}

// onMap puts a unit's square and facing before its cover, if it has them.
func (p position) onMap(cover string) string {
	switch {
	case p.Square == "":
		return cover
	case p.Cover == "" && p.Building == "":
		return fmt.Sprintf("in square %s facing %s", p.Square, p.Faces)
	}
	return fmt.Sprintf("in square %s facing %s, %s", p.Square, p.Faces, cover)
}

// storey names the floor of a unit that is above the ground. The ground floor is the first.
func (p position) storey() string {
	if p.Cover != InBuilding {
		return "roof"
	}
	return fmt.Sprint("floor ", p.Floor+1)
}

// state is how a unit stands, as far as a line can say.
type state struct {
	// Squad is empty for a 'Mech or vehicle, whose Health is a percentage.
	Squad  headcount `json:"squad,omitzero"`
	Health int       `json:"health,omitzero"`
	// Gone is for a unit that is out of the battle, of which only Routed and Out say more.
	Gone   bool      `json:"gone,omitzero"`
	Routed bool      `json:"routed,omitzero"`
	Out    unit.Loss `json:"out,omitzero"`
	// At is nil for a unit that is not on the table.
	At       *position     `json:"at,omitzero"`
	Heat     int           `json:"heat,omitzero"`
	Digging  bool          `json:"digging,omitzero"`
	Moved    bool          `json:"moved,omitzero"`
	Broke    int           `json:"broke,omitzero"`
	Troubles combat.Status `json:"troubles,omitzero"`
}

func (p *piece) state() state {
	s := state{Gone: !p.unit.Fighting(), Routed: p.Routed, Heat: p.Heat, Digging: p.Now.Digging != "", Moved: p.Now.Moved, Broke: p.Broke}
	s.Troubles = p.Status()
	if p.Squad != nil {
		s.Squad = p.Squad.headcount()
	} else {
		s.Health = p.Damage.Health(p.Design)
		s.Out = p.Out
	}
	if p.unit.State == battle.InPlay {
		s.At = new(p.position)
	}
	return s
}

func (s state) String() string {
	var parts phrases
	isSquad := s.Squad != headcount{}
	parts.add(isSquad, "%s", s.Squad)
	if s.Gone {
		parts.add(s.Routed, "routed")
		parts.add(s.Out != "", "%s", s.Out)
		return strings.Join(parts, ", ")
	}
	parts.add(!isSquad, "%d%%", s.Health)
	parts.add(s.Heat > 0, "heat %d", s.Heat)
	if s.At != nil {
		parts = append(parts, s.At.whereabouts())
	}
	parts.add(s.Digging, "digging in")
	parts.add(s.Moved, "has moved")
	parts.add(s.Broke > 0, "broken since turn %d", s.Broke)
	return strings.Join(append(parts, s.Troubles.List()...), ", ")
}

// phrases gathers those parts of a description that apply.
type phrases []string

func (p *phrases) add(applies bool, format string, args ...any) {
	if applies {
		*p = append(*p, fmt.Sprintf(format, args...))
	}
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(b *battle.Battle, u *battle.Unit) string {
	p := g.load(b, u)
	s := p.state()
	if g.OnMap() && p.On == nil {
		s.At = nil
	}
	return s.String()
}

// Card is what a player needs to give a unit its orders.
type Card struct {
	Lines []string
	// Fighter is its record sheet, unless it is unarmored infantry.
	Fighter *combat.Fighter
}

// Card gives a unit's movement and weapons, in inches.
func (g *Game) Card(b *battle.Battle, u *battle.Unit) Card {
	p := g.load(b, u)
	c := Card{Lines: []string{g.Describe(b, u)}}
	if !p.unarmored() {
		c.Fighter = &p.Fighter
	}
	if p.Squad == nil {
		mp, scale := p.MP(), int(hexWidth/inch)
		c.Lines = append(c.Lines, fmt.Sprintf("Inches: walk %d, run %d, jump %d", scale*mp.Walk, scale*mp.Run, scale*mp.Jump))
		c.Lines = append(c.Lines, p.Armament(scale)...)
		return c
	}
	c.Lines = append(c.Lines, "Figures: "+p.Squad.Roll(), fmt.Sprintf("Moves %s, spread %s, %s this turn, checks morale at %d",
		p.Squad.Troops.allowance(), p.Spread, rules.Count(p.Now.Losses, "figure")+" lost", MoraleLosses(p.Squad.Strength()+p.Now.Losses)))
	listed := map[ArmName]bool{}
	for _, i := range p.Squad.standing() {
		for _, name := range p.Squad.Figures[i].Arms {
			if !listed[name] {
				c.Lines = append(c.Lines, arm(name, p.Squad.suited()).String())
				listed[name] = true
			}
		}
	}
	return c
}

// String gives the weapon's row: "Light MG: 18/36/48, 2 shots, Armor Damage 4, support weapon".
func (a Arm) String() string {
	text := fmt.Sprintf("%s: %s", a.Name, joinNumbers(a.Ranges, "/"))
	if a.Shots > 1 {
		text += fmt.Sprintf(", %d shots", a.Shots)
	}
	if a.Armor > 0 {
		text += fmt.Sprintf(", Armor Damage %d", a.Armor)
	}
	if a.Support {
		text += ", support weapon"
	}
	return text
}

// Converted lists the units of BattleTech forces that fight as figures, each with the weapons that stand in for its own.
func (*Game) Converted(b *battle.Battle) (lines []string) {
	for _, u := range b.Units {
		if u.Sheet != nil && !b.Side(u.Side).Forces[u.Force].Secret && fielded.Of(u).Came.Design.Kind.IsTroops() {
			squad := figuresOf(u)
			lines = append(lines, fmt.Sprintf("%s: %s (%s)", u, squad.Summary(), squad.Figures[0]))
		}
	}
	return lines
}
