package minis

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
)

// whereabouts reads "behind a wall, dug in facing north".
func (p *piece) whereabouts() string {
	var where string
	switch cover := cmp.Or(p.Cover, Open); {
	case p.Aboard != "":
		return "aboard " + string(p.Aboard)
	case cover == Open:
		where = "in the open"
	case cover == InBuilding:
		where = "in " + cmp.Or(p.Building, "a building")
	case cover.surrounds():
		where = "in " + cover.words()
	default:
		where = "behind a " + cover.words()
	}
	if p.Floor > 0 {
		where += ", " + rules.Count(p.Floor, "floor") + " up"
	}
	if p.Deep {
		where += ", away from the edge"
	}
	if p.DugIn != "" {
		where += ", dug in facing " + string(p.DugIn)
	}
	if p.Unseen {
		where += ", out of sight"
	}
	return where
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(b *battle.Battle, u *battle.Unit) string {
	p := g.load(b, u)
	var words []string
	add := func(present bool, format string, args ...any) {
		if present {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	if p.Squad != nil {
		words = append(words, p.Squad.Summary())
	}
	if !u.Fighting() {
		add(p.Routed, "routed")
		add(p.Squad == nil && p.Destroyed(), "%s", p.Out)
		return strings.Join(words, ", ")
	}
	add(p.Squad == nil, "%d%%", p.Damage.Health(p.Design))
	add(p.Heat > 0, "heat %d", p.Heat)
	add(u.State == battle.InPlay, "%s", p.whereabouts())
	add(p.Now.Digging != "", "digging in")
	add(p.Now.Moved, "has moved")
	add(p.broken(), "broken since turn %d", p.Broke)
	return strings.Join(append(words, p.Troubles()...), ", ")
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
				c.Lines, listed[name] = append(c.Lines, arm(name, p.Squad.suited()).String()), true
			}
		}
	}
	return c
}

// String gives the weapon's row: "Light MG: 18/36/48, 2 shots, Armor Damage 4, support weapon".
func (a Arm) String() string {
	text := fmt.Sprintf("%s: %s", a.Name, strings.ReplaceAll(strings.Trim(fmt.Sprint(a.Ranges), "[]"), " ", "/"))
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
func (g *Game) Converted(b *battle.Battle) (lines []string) {
	for _, p := range g.table(b).Pieces {
		if p.Squad != nil && p.unit.Sheet != nil && !b.Side(p.unit.Side).Forces[p.unit.Force].Secret {
			lines = append(lines, fmt.Sprintf("%s: %s (%s)", p.unit, p.Squad.Summary(), p.Squad.Figures[0]))
		}
	}
	return lines
}
