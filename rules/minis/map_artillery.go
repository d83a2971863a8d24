package minis

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Artillery is BattleTech's, at 4 inches to the hex. A table is so small that a shell lands in the turn in which it is fired.

// shellSlot is the slot of an order for artillery, which stands beside the unit's other fire.
const shellSlot = "shell"

// Shell fires all of a unit's artillery at the spot where an enemy stands, whether or not the unit sees it.
type Shell struct {
	Target turn.Tag `json:"target"`
}

// Kind implements battle.Instruction.
func (Shell) Kind() turn.Kind { return "shell" }

func (s Shell) String() string { return "shell " + string(s.Target) }

// howitzers lists the artillery that can fire now.
func (p *piece) howitzers() []combat.Gun {
	if p.Squad != nil || p.CanFire() != nil {
		return nil
	}
	return slices.DeleteFunc(p.ReadyGuns(true), func(g combat.Gun) bool { return p.Rounds(g.Mount, unit.Standard) == 0 })
}

// onlyArtillery reports whether an order names artillery, and nothing else.
func (w Weapons) onlyArtillery() bool {
	return len(w.Guns) > 0 && !slices.ContainsFunc(w.Guns, func(g gun) bool { return g.Name.Weapon().Family != unit.Artillery })
}

// fireMission is where a unit's shells are aimed.
type fireMission struct {
	from, to *piece
	at       table.Point
	// number is nil at a pre-plotted target, which needs no roll.
	number rules.Modifiers
}

func (t *scene) fireMission(p *piece, order Shell) (fireMission, error) {
	to := t.piece(order.Target)
	switch {
	case len(p.howitzers()) == 0:
		return fireMission{}, rules.Refuse("%s has no artillery that can fire.", p.Tag)
	case to == nil:
		return fireMission{}, rules.Refuse("Artillery is aimed at an enemy unit. Name one with target:.")
	case p.On == nil || !slices.Contains(t.enemiesOf(p), to):
		return fireMission{}, Bar{Rule: barTargetGone, Other: string(order.Target)}
	}
	m := fireMission{from: p, to: to, at: to.at()}
	for _, place := range t.b.Side(p.unit.Side).Places(regiment.PrePlots) {
		if at, err := t.Layout.Find(string(place)); err == nil && at.Within(MarkRadius, m.at) {
			return m, nil
		}
	}
	_, unseen := t.measure(p, to)
	extra := t.b.Regiments().ToShell(p.unit, 0)
	if unseen == nil {
		extra = extra.With(p.Move.Modifier())
	}
	skill, added := p.Form.GunneryWith(&unit.Weapon{Family: unit.Artillery}, p.Gunnery)
	m.number = combat.ArtilleryNumber(skill, unseen == nil, append(extra, added...))
	return m, nil
}

func (m fireMission) odds() float64 {
	if m.number == nil {
		return 1
	}
	return combat.Odds(m.number.Total())
}

// ring counts the hexes' widths between a shell and a point: 0 within 2 inches, 1 within 6, and so on.
func ring(burst, at table.Point) int { return (burst.To(at) + hexWidth/2).In(hexWidth) - 1 }

// endangered lists the firer's friends, and itself, that a shell on the mark would reach.
func (t *scene) endangered(m fireMission) []*piece {
	reach := len(m.from.howitzers()[0].Weapon.Rings())
	return t.placed(func(p *piece) bool {
		return p.unit.Side == m.from.unit.Side && slices.ContainsFunc(p.spots(), func(at table.Point) bool { return ring(m.at, at) < reach })
	})
}

func (t *scene) previewShell(p *piece, order Shell) (lines []string, err error) {
	m, err := t.fireMission(p, order)
	if err != nil {
		return nil, err
	}
	needs := "hits a pre-plotted target with no roll"
	if m.number != nil {
		needs = "needs " + combat.Itemise(m.number)
	}
	for _, g := range p.howitzers() {
		lines = append(lines, fmt.Sprintf("%s at %s: %s.", g.Name, order.Target, needs))
	}
	for _, friend := range t.endangered(m) {
		lines = append(lines, fmt.Sprintf("Your own %s is within the blast.", friend.Tag))
	}
	return lines, nil
}

// shellChoice sizes up a unit's artillery against an enemy. The planner never takes one that would catch a friend.
func (t *scene) shellChoice(p, enemy *piece) (_ battle.UnitChoice, can bool) {
	order := Shell{Target: enemy.tag()}
	m, err := t.fireMission(p, order)
	if err != nil || enemy.flies() {
		return battle.UnitChoice{}, false
	}
	choice := battle.UnitChoice{Instruction: order, Label: order.String(), Target: enemy.tag(), Slot: shellSlot}
	for _, g := range p.howitzers() {
		choice.Rolls = append(choice.Rolls, battle.Chance{For: string(g.Name), Number: m.number, Odds: m.odds()})
		choice.Damage += float64(m.odds() * float64(g.Weapon.Rings()[0]))
	}
	if len(t.endangered(m)) > 0 {
		choice.Label += ", with friends in the blast"
		choice.Worth = -2 * choice.Damage
	}
	return choice, true
}

// shellInFlight is one round that has been fired.
type shellInFlight struct {
	fireMission
	weapon *unit.Weapon
}

// fireShells spends the rounds, along with the turn's other fire.
func (s *play) fireShells(orders []turn.Order) (shells []shellInFlight) {
	for o, order := range battle.Each[Shell](orders) {
		p := s.piece(o.Unit)
		m, err := s.fireMission(p, order)
		if err != nil || p.unit.State != battle.InPlay {
			continue
		}
		s.reveal(p)
		p.Now.Fired = true
		for _, g := range p.howitzers() {
			if s.FireArtillery(&p.Fighter, combat.Shot{Mount: g.Mount}) == nil {
				shells = append(shells, shellInFlight{m, g.Weapon})
			}
		}
	}
	return shells
}

// land rolls for a shell. A miss scatters 4 inches for each point that it missed by.
func (s *play) land(shell shellInFlight) {
	var miss combat.Scatter
	if shell.number != nil {
		_, miss = s.Shell(&shell.from.Fighter, shell.number)
	}
	landed := ShellLanded{Unit: shell.from.Tag, Target: shell.to.Tag, Weapon: shell.weapon.Name, Off: Distance(miss.Hexes) * hexWidth}
	burst := shell.at.Step(table.North.Turn(60*miss.Direction), landed.Off)
	if s.Layout.Holds(burst) {
		landed.Square = s.Layout.Square(burst).String()
	}
	s.say(shell.from, landed)
	rings := shell.weapon.Rings()
	for _, b := range s.Buildings {
		if site := s.site(b.Name); site.Kind == table.Building && b.CF > 0 {
			nearest := burst
			if !site.Shape.Holds(burst) {
				nearest = site.Shape.Rim(burst)
			}
			if n := ring(burst, nearest); n < len(rings) {
				s.batter(b, rings[n])
			}
		}
	}
	for _, p := range s.placed(func(p *piece) bool { return !p.flies() && !p.Destroyed() }) {
		s.shellUnit(p, shell.from, burst, rings)
	}
	s.tell()
}

// shellUnit applies a shell to whatever it reaches of a unit. Troops in a building have only their share of its damage.
func (s *play) shellUnit(p, by *piece, burst table.Point, rings []int) {
	if !slices.ContainsFunc(p.spots(), func(at table.Point) bool { return ring(burst, at) < len(rings) }) {
		return
	}
	s.reveal(p)
	p.Now.Stress.Artillery = true
	if p.unit.Side != by.unit.Side {
		p.struckBy(by.tag(), false)
	}
	harm := combat.Harm{Cause: combat.ByArtillery, By: by.Tag}
	if p.Squad == nil {
		harm.Points, harm.Group, harm.Side = rings[ring(burst, p.at())], 5, sideStruck(p, burst)
		s.Damage(&p.Fighter, harm)
		s.balance(p)
		return
	}
	var fallen, nearby []int
	for _, i := range p.Squad.standing() {
		switch n := ring(burst, p.On.Figures[i]); {
		case n >= len(rings) || s.Layout.Ground(p.On.Figures[i]).Kind == table.Building:
		case p.Squad.suited():
			harm.Points, harm.At = rings[n], p.Design.Sections[i].Location
			s.Damage(&p.Fighter, harm)
		case n == 0:
			fallen = append(fallen, i)
		default:
			nearby = append(nearby, i)
		}
	}
	fallen = append(fallen, s.failToGetClear(p, nearby, combat.ByArtillery)...)
	s.fell(p, fallen...)
	s.mourn(p, FiguresLost{Figures: fallen, Cause: combat.ByArtillery})
	p.countSuits()
}

// ShellLanded is where a round of artillery comes down.
type ShellLanded struct {
	Unit   string          `json:"unit"`
	Target string          `json:"target"`
	Weapon unit.WeaponName `json:"weapon"`
	// Off is how far it has scattered. Square is empty if that took it off the table.
	Off    Distance `json:"off,omitempty"`
	Square string   `json:"square,omitempty"`
}

// Kind implements rules.Fact.
func (ShellLanded) Kind() rules.FactKind { return "minis.shell-landed" }

// Words implements rules.Fact.
func (f ShellLanded) Words(rules.Names) words.Text {
	switch {
	case f.Off == 0:
		return words.Plain("%s lands a %s shell on %s.", f.Unit, f.Weapon, f.Target)
	case f.Square == "":
		return words.Plain("%s misses %s, and its %s shell lands off the table.", f.Unit, f.Target, f.Weapon)
	}
	return words.Plain("%s misses %s by %s, and its %s shell lands in square %s.", f.Unit, f.Target, f.Off, f.Weapon, f.Square)
}
