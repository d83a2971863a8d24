package centurion

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
)

// posture is how a piece stands, as anyone who has it in view can see.
func (s *scene) posture(p *Piece) string {
	switch {
	case p.Kind == aircraft:
		return s.runText(p)
	case p.Kind.battery():
		return "off the table"
	case s.carrier(p) != nil:
		return phrase(rules.Count(p.Gear[troopers], "trooper"), either(p.Riding, "riding on ", "aboard ")+string(p.Carrier))
	}
	return phrase(
		either(p.Kind.squad(), rules.Count(p.Gear[troopers], "trooper"), fmt.Sprint("velocity ", p.Velocity)), only(p.Kind.flies(), string(p.Altitude)), string(p.Terrain),
		only(p.HullDown, string(hullDown)), only(p.DugIn, string(dugIn)), only(p.Turn.PopsUp, "pop-up"), only(p.Turn.Evading, "evading"),
		only(p.Cloud >= max(1, s.b.Turn), "in smoke"), only(p.Turn.Generating, "trailing "+inches(min(longestTrail, p.Turn.Inches))+" of smoke"),
		only(p.Smoked != "", "smoke on its "+string(p.Smoked)), only(p.Misted != "", "aerosol on its "+string(p.Misted)),
		only(p.Turn.Watch != "", "watch "+string(p.Turn.Watch)), only(p.Turn.Locked, "locked"), only(p.Turn.Painted, string(painted)))
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(b *battle.Battle, u *battle.Unit) string {
	p := g.Pieces[u.Tag]
	if !u.Fighting() {
		return ""
	}
	return phrase(g.scene(b, "").posture(p), only(p.Kind.vehicle(), "armor "+p.Armor.slashed()), only(p.Launcher, string(startsSetUp)), joined(p.wounds()))
}

// Record gives a unit's whole sheet as it stands, for its own side.
func (g *Game) Record(b *battle.Battle, u *battle.Unit) []string {
	p := g.Pieces[u.Tag]
	sheet := p.Sheet
	sheet.Shields, sheet.Kit = p.shields(), either(len(p.Mounts) > 0, "", p.Kit)
	lines := append([]string{either(u.Fighting(), g.scene(b, "").posture(p), string(u.State))}, sheet.Lines()...)
	if p.Kind.squad() && u.Fighting() {
		lines = append(lines, Effectiveness(p.Gear[troopers]).Lines[0])
	}
	if wounds := p.wounds(); len(wounds) > 0 {
		lines = append(lines, "boxes hit: "+joined(wounds))
	}
	return lines
}

// Identified reports whether the enemy can tell what a unit is.
func (g *Game) Identified(b *battle.Battle, u *battle.Unit) bool {
	s, p := g.scene(b, ""), g.Pieces[u.Tag]
	carrier := s.carrier(p)
	return b.Turn > 0 && !s.hidden(p) && (carrier == nil || p.Riding && !s.hidden(carrier))
}

// Known gives how a side's units are known to its enemy: a hidden one by its tag alone, and a squad inside a vehicle not at all.
func (g *Game) Known(b *battle.Battle, role battle.Role) (lines []string) {
	s := g.scene(b, "")
	for _, p := range s.side(role) {
		switch {
		case g.Identified(b, b.Unit(p.Tag)):
			lines = append(lines, fmt.Sprintf("%s: %s", p.Label(), s.posture(p)))
		case s.hidden(p) && s.carrier(p) == nil:
			lines = append(lines, fmt.Sprintf("%s: a marker, not yet spotted", p.Tag))
		}
	}
	return lines
}

// Table lists what else lies on the table or is on its way, with the secrets of some sides.
func (g *Game) Table(sides []battle.Role) (lines []string) {
	for _, m := range g.Minefields {
		if m.Known || slices.Contains(sides, m.Side) {
			lines = append(lines, fmt.Sprintf("The %s's %s mines at %s%s", m.Side, m.Kind, m.At, only(!m.Known, " (secret)")))
		}
	}
	for _, c := range g.Clouds {
		lines = append(lines, fmt.Sprintf("Smoke at %s, until the end of turn %d", c.At, c.Last))
	}
	for _, m := range g.Missiles {
		lines = append(lines, m.String())
	}
	for _, called := range g.Incoming {
		if slices.Contains(sides, g.Pieces[called.Battery].Side) {
			lines = append(lines, fmt.Sprintf("Incoming from %s: %s (secret)", called.Battery, called.Request))
		}
	}
	return lines
}

// Queries lists the hits and blasts that wait for the gamemaster.
func (g *Game) Queries(b *battle.Battle) (lines []string) {
	for _, p := range g.scene(b, "").everyone() {
		if len(p.Owed) > 0 {
			lines = append(lines, fmt.Sprintf("%s takes %s", p.Tag, strings.Join(tally(p.Owed), "; ")))
		}
	}
	for _, i := range g.Impacts {
		lines = append(lines, "Who is caught by "+i.String())
	}
	return lines
}
