package centurion

import (
	"fmt"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// whereabouts says how any piece stands, on the table or off it.
func (s *scene) whereabouts(p *Piece) string {
	switch {
	case p.Kind.battery():
		return "off the table"
	case p.Kind != aircraft:
		return s.posture(p).String()
	case s.ready(p) != nil:
		return fmt.Sprint("next run in turn ", p.LastRun+2)
	case !p.Turn.Flying:
		return "ready for a run"
	}
	return phrase("on its run", only(p.Turn.Locked, "locked"), only(p.Turn.Track > 0, fmt.Sprint("damage track ", p.Turn.Track)))
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(b *battle.Battle, u *battle.Unit) string {
	p := g.Pieces[u.Tag]
	if !u.Fighting() {
		return ""
	}
	return phrase(g.scene(b, "").whereabouts(p), only(p.Kind.vehicle(), "armor "+p.Armor.slashed()),
		only(p.Launcher, string(startsSetUp)), joined(p.wounds()))
}

// Record gives a unit's whole sheet as it stands, for its own side.
func (g *Game) Record(b *battle.Battle, u *battle.Unit) []string {
	p := g.Pieces[u.Tag]
	lines := append([]string{either(u.Fighting(), g.scene(b, "").whereabouts(p), string(u.State))}, p.Record().Lines()...)
	if p.Kind.squad() && u.Fighting() {
		lines = append(lines, Effectiveness(p.Gear[troopers])[0])
	}
	if wounds := p.wounds(); len(wounds) > 0 {
		lines = append(lines, "boxes hit: "+joined(wounds))
	}
	return lines
}

// Identified implements battle.Screener. It reports whether the enemy can tell what a unit is.
func (g *Game) Identified(b *battle.Battle, u *battle.Unit) bool {
	return g.scene(b, "").sighting(g.Pieces[u.Tag]) == identified
}

// Known gives how a side's units are known to its enemy: a hidden one by its tag alone, and a squad inside a vehicle not at all.
func (g *Game) Known(b *battle.Battle, role regiment.Role) (lines []string) {
	s := g.scene(b, "")
	for _, p := range s.side(role) {
		switch s.sighting(p) {
		case identified:
			lines = append(lines, fmt.Sprintf("%s: %s", p.Ref(), s.whereabouts(p)))
		case marker:
			line := fmt.Sprintf("%s: a marker, not yet spotted", p.Tag)
			if p.Noticed != nil {
				line += ", last noticed in " + g.square(*p.Noticed)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// Table lists what else lies on the table or is on its way. It is for a view, since it lists every secret that it holds.
func (g *Game) Table() (lines []string) {
	for _, m := range g.Minefields {
		lines = append(lines, fmt.Sprintf("The %s's %s mines at %s%s", m.Side, m.Kind, m.At, only(!m.Known, " (secret)")))
	}
	for _, c := range g.Clouds {
		lines = append(lines, fmt.Sprintf("Smoke at %s%s, until the end of turn %d", only(c.Scattered, "near "), c.At, c.Last))
	}
	for _, m := range g.Missiles {
		lines = append(lines, m.String())
	}
	for _, called := range g.Incoming {
		lines = append(lines, fmt.Sprintf("Incoming from %s: %s (secret)", called.Battery, called.Request))
	}
	return lines
}

// Queries lists the hits and blasts that wait for the gamemaster.
func (g *Game) Queries(b *battle.Battle) (lines []string) {
	for _, p := range g.scene(b, "").everyone() {
		if len(p.Owed) > 0 {
			lines = append(lines, fmt.Sprintf("%s takes %s. The bot marks that as this window closes", p.Tag, tallyOf(p.Owed)))
		}
	}
	for _, i := range g.Impacts {
		lines = append(lines, "Who is caught by "+i.String())
	}
	return lines
}
