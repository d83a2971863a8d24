package minis

import (
	"encoding/json"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// How far figures may stand from their leaders.
const (
	squadCoherency   = 6 * inch
	platoonCoherency = 18 * inch
)

// piece is a squad, 'Mech or vehicle on the table.
type piece struct {
	unit *battle.Unit
	combat.Fighter
	// Squad is nil for a 'Mech or vehicle.
	Squad *Squad `json:"squad,omitempty"`
	position
	// On is nil in a battle with no map, and for a unit that has not been placed.
	On *footing `json:"on,omitempty"`
	// Lacked is what it had lost before the battle: figures, or the percentage of a 'Mech or vehicle.
	Lacked int `json:"lacked,omitempty"`

	// Broke is the turn in which the squad broke, or 0 if it is steady.
	Broke  int  `json:"broke,omitempty"`
	Routed bool `json:"routed,omitempty"`
	// Last is its latest fire, whose measurements hold until either end moves.
	Last *Fire     `json:"last,omitempty"`
	Now  turnState `json:"now,omitzero"`

	// building is set on the stand-in for a building that is fired at.
	building *Building
	// hitBy is the latest unit to harm it in this window.
	hitBy turn.Tag
}

// standIn is a piece that is no unit of a battle: a building, or one end of a roll made alone.
func standIn(tag string, design *unit.Design) *piece {
	return &piece{Fighter: combat.Fighter{Condition: &combat.Condition{}, Tag: tag, Design: design}}
}

// position is where a piece stands, as far as the rules care.
type position struct {
	// Square and Faces are known only on a map.
	Square string `json:"square,omitempty"`
	Faces  Facing `json:"faces,omitempty"`
	Cover  Cover  `json:"cover,omitempty"`
	// Building names the one that it is in, if the gamemaster has entered that one.
	Building string `json:"building,omitempty"`
	Floor    int    `json:"floor,omitempty"`
	// Deep marks infantry that is away from the edge of its building or woods.
	Deep bool `json:"deep,omitempty"`
	// Spread is the distance from a squad's leader to its farthest figure.
	Spread Distance `json:"spread,omitempty"`
	DugIn  Facing   `json:"dug-in,omitempty"`
	Aboard turn.Tag `json:"aboard,omitempty"`
	// Unseen marks a broken squad that has got out of every enemy's sight.
	Unseen bool `json:"unseen,omitempty"`
}

// turnState is forgotten when the turn ends.
type turnState struct {
	Moved bool `json:"moved,omitempty"`
	// Still are the figures, by index, that took no part in the move.
	Still []int `json:"still,omitempty"`
	// Spent is the movement used, and Transfers the squads that have got on or off.
	Spent     Distance `json:"spent,omitempty"`
	Transfers int      `json:"transfers,omitempty"`
	Digging   Facing   `json:"digging,omitempty"`
	Fired     bool     `json:"fired,omitempty"`
	Losses    int      `json:"losses,omitempty"`
	// Exposed marks a hidden squad that a blast has caught.
	Exposed bool   `json:"exposed,omitempty"`
	Stress  Stress `json:"stress,omitzero"`
}

// MarshalJSON leaves out what load supplies.
func (p *piece) MarshalJSON() ([]byte, error) {
	type stored piece
	bare := stored(*p)
	bare.Design, bare.Edge, bare.PilotingBonus = nil, nil, nil
	if p.unit != nil && p.unit.Sheet != nil {
		bare.Condition = nil
	}
	return json.Marshal(&bare)
}

func (p *piece) load(u *battle.Unit) {
	p.unit = u
	if u.Sheet != nil {
		fielded.Attach(&p.Fighter, u)
		return
	}
	p.Tag = string(u.Tag)
	p.Design = p.Squad.design()
	p.Out = ""
	if p.Condition == nil {
		p.Condition = &combat.Condition{}
	}
}

// design is the squad as package combat knows it.
func (s *Squad) design() *unit.Design {
	if s.suited() {
		return &unit.Design{Kind: unit.BattleArmor, Sections: unit.Suits(len(s.Figures), s.Suit)}
	}
	return &unit.Design{Kind: unit.Infantry, Sections: []unit.Section{{Location: unit.Troops, Structure: len(s.Figures)}}}
}

// setFigure puts a figure in or out of play, on the record sheet too.
func (p *piece) setFigure(i int, out bool) {
	p.Squad.Figures[i].Out = out
	if !p.Squad.suited() {
		p.Damage.Structure = map[unit.Location]int{unit.Troops: len(p.Squad.Figures) - p.Squad.Strength()}
	} else if suit := p.Design.Sections[i].Location; out {
		p.Damage.Destroy(p.Design, suit)
	} else if p.Damage.Lost(p.Design, suit) {
		delete(p.Damage.Structure, suit)
	}
}

// countSuits takes the troopers whose suits have been destroyed out of play.
func (p *piece) countSuits() {
	if p.Squad == nil || !p.Squad.suited() {
		return
	}
	for _, i := range p.Squad.standing() {
		if p.Damage.Lost(p.Design, p.Design.Sections[i].Location) {
			p.Squad.Figures[i].Out = true
			p.Now.Losses++
		}
	}
}

// struckBy notes a hit, for the credit of a kill and for the squad's morale.
func (p *piece) struckBy(attacker turn.Tag, burning bool) {
	p.hitBy = attacker
	p.Now.Stress.Fire = p.Now.Stress.Fire || burning
}

func (p *piece) tag() turn.Tag { return turn.Tag(p.Tag) }

func (p *piece) mech() bool { return p.Design.Kind == unit.Mech }

// unarmored is true of figures that a hit puts out of play.
func (p *piece) unarmored() bool { return p.Squad != nil && !p.Squad.suited() }

func (p *piece) broken() bool { return p.Broke > 0 }

func (p *piece) mustFlee() bool { return p.broken() && !p.Unseen && !p.Deep && p.Aboard == "" }

// flight is the move of a broken squad that was given none.
func (p *piece) flight() Move {
	if p.Cover == InBuilding || p.Cover.wooded() {
		return Move{Path: Path{{Length: inch}}, Cover: p.Cover, Deep: true}
	}
	if p.Cover == Rubble {
		return Move{Path: Path{{Length: p.Squad.Troops.allowance() / 2, Ground: Rubble}}}
	}
	return Move{Path: Path{{Length: p.Squad.Troops.allowance()}}}
}

func (p *piece) nerve() Nerve {
	return Nerve{
		Experience: p.Squad.Experience, Stress: p.Now.Stress,
		Broken: p.broken(), BattleArmor: p.Squad.suited(), InBuilding: p.Cover == InBuilding,
	}
}

// Enlist sets out a battle's units. A platoon's come from the platoon that its force was mustered from.
func (g *Game) Enlist(b *battle.Battle, platoonOf func(battle.Force) (*Platoon, error)) error {
	for _, u := range b.Units {
		p := &piece{}
		if u.Sheet == nil {
			platoon, err := platoonOf(b.Side(u.Side).Forces[u.Force])
			if err != nil {
				return err
			}
			p.Squad = platoon.squad(u.HomeTag)
		} else if fielded.Of(u).Came.Design.Kind.IsTroops() {
			p.Squad = figuresOf(u)
		}
		p.load(u)
		g.Pieces = append(g.Pieces, p)
		if p.Squad == nil {
			p.Lacked = 100 - p.Damage.Health(p.Design)
			continue
		}
		p.Spread = squadCoherency
		p.Lacked = len(p.Squad.Figures) - p.Squad.Strength()
		if u.Sheet == nil {
			p.bringHarm()
		}
	}
	return nil
}

// bringHarm marks on a squad's record sheet the figures and the armor that it lost in earlier battles.
func (p *piece) bringHarm() {
	p.Squad = new(*p.Squad)
	p.Squad.Figures = slices.Clone(p.Squad.Figures)
	for i, f := range p.Squad.Figures {
		p.Squad.Figures[i].Dents = 0
		switch {
		case f.Out:
			p.setFigure(i, true)
		case f.Dents > 0 && p.Squad.suited():
			if p.Damage.Armor == nil {
				p.Damage.Armor = map[unit.Location]int{}
			}
			p.Damage.Armor[p.Design.Sections[i].Location] = min(f.Dents, p.Squad.Suit)
		}
	}
}

// figuresOf makes a squad of a BattleTech force's infantry or battle armor, with the nearest weapons on the tables.
func figuresOf(u *battle.Unit) *Squad {
	design, damage := &fielded.Of(u).Came.Design, fielded.Of(u).Damage
	s := &Squad{Tag: u.HomeTag, Name: u.Name, Troops: Foot, Experience: Experiences()[min(max(5-fielded.Of(u).Came.Pilot.Gunnery, 0), 3)]}
	carried := []ArmName{"Rifle"}
	switch {
	case design.Kind == unit.BattleArmor:
		s.Troops = BattleArmor
		s.Suit = design.Sections[0].Armor
		carried = nil
		for _, m := range design.Weapons {
			name, ok := map[unit.Family]ArmName{unit.Laser: "Heavy Laser", unit.Flamer: flamer, unit.SRM: srm}[m.Weapon().Family]
			if !ok {
				name = mechMG
			}
			if !slices.Contains(carried, name) {
				carried = append(carried, name)
			}
		}
		carried = append(carried, laserRifle)
	case slices.ContainsFunc(design.Weapons, func(m unit.Mount) bool { return m.Name == "Laser Platoon" }):
		carried = []ArmName{laserRifle}
	}
	if design.Kind == unit.Infantry && design.Jump > 0 {
		s.Troops = JumpTroops
	}
	for i := range design.Troopers() {
		out := i >= damage.TroopersLeft(design)
		if s.suited() {
			out = damage.Lost(design, design.Sections[i].Location)
		}
		s.Figures = append(s.Figures, Figure{Arms: carried, Out: out})
	}
	return s
}

// SendHome marks on a platoon the figures and the suits' armor that its squads lost. Those who were routed come back.
func (g *Game) SendHome(b *battle.Battle, side regiment.Role, force int, platoon *Platoon) []battle.News {
	var harmed []turn.Tag
	depleted := Depleted{Platoon: platoon.Name}
	for _, p := range g.scene(b).Pieces {
		home := platoon.squad(p.unit.HomeTag)
		if p.unit.Side != side || p.unit.Force != force || home == nil || home.Name != p.Squad.Name {
			continue
		}
		for i, f := range p.Squad.Figures[:min(len(p.Squad.Figures), len(home.Figures))] {
			was := &home.Figures[i]
			switch {
			case was.Out:
			case f.Out || p.unit.State == battle.Destroyed:
				was.Out, was.Dents = true, 0
				depleted.Figures++
				harmed = append(harmed, p.unit.Tag)
			case p.Squad.suited() && p.Damage.Armor[p.Design.Sections[i].Location] > was.Dents:
				dents := p.Damage.Armor[p.Design.Sections[i].Location]
				depleted.Armor += dents - was.Dents
				was.Dents = dents
				harmed = append(harmed, p.unit.Tag)
			}
		}
	}
	if len(harmed) == 0 {
		return nil
	}
	return []battle.News{{Fact: depleted, Units: slices.Compact(harmed)}}
}
