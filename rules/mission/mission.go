// Package mission describes a battle's purpose as data: the briefing, the ground, who comes when, and what each side
// must do and is paid for. Package battletech plays it. All of it is house rules.
package mission

import (
	"cmp"
	"slices"

	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// Mission is a battle waiting for its forces. A figure that is left at zero takes its default.
type Mission struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind,omitempty"`
	// Briefing is written for the Players' side, and everyone may read it.
	Briefing string `json:"briefing,omitempty"`
	// Players is the side that the players usually take.
	Players regiment.Role `json:"players,omitempty"`
	// Strength is the enemy's Battle Value that makes it an even contest, as a share of the players'. It counts reinforcements.
	Strength Percent `json:"strength,omitempty" zero:"refused"`
	// Scenario is the type of scenario that the regiments' clauses take it for.
	Scenario   regiment.Scenario `json:"scenario,omitempty"`
	Map        string            `json:"map,omitempty"`
	Terrain    []Feature         `json:"terrain,omitempty"`
	Conditions Conditions        `json:"conditions,omitempty"`
	// Turns is the last turn.
	Turns    int  `json:"turns,omitempty" zero:"refused"`
	Attacker Side `json:"attacker"`
	Defender Side `json:"defender"`
}

// Side is one side's part in a mission.
type Side struct {
	// Edge is its home edge. The enemy's is the opposite one.
	Edge    Edge       `json:"edge,omitempty"`
	Deploys Deployment `json:"deploys,omitempty"`
	// A side wins by meeting all its Objectives, and loses by failing one. SideObjectives only pay.
	Objectives     []Objective `json:"objectives,omitempty"`
	SideObjectives []Objective `json:"side-objectives,omitempty"`
	// Reinforcements and Ambush are the side's secrets.
	Reinforcements []Wave `json:"reinforcements,omitempty"`
	Ambush         Ambush `json:"ambush,omitzero"`
}

// Feature is a change that a mission makes to its map.
type Feature struct {
	At Places `json:"at"`
	// Is describes the terrain as a gamemaster would correct it: "heavy woods, on fire".
	Is string `json:"is"`
}

// Wave is a part of a side's force that comes late.
type Wave struct {
	Share Percent `json:"share"`
	// It enters at the start of Turn or, with Latest, of a turn between the two that is rolled in secret.
	Turn   int  `json:"turn"`
	Latest int  `json:"latest,omitempty"`
	Edge   Edge `json:"edge,omitempty"`
}

// Ambush is a part of a side's force that begins hidden, and the mines that lie with it.
type Ambush struct {
	Share Percent `json:"share,omitempty"`
	Mines int     `json:"mines,omitempty"`
	Near  Places  `json:"near,omitempty"`
}

// Side gives a side's part.
func (m *Mission) Side(role regiment.Role) *Side {
	if role == regiment.Attacker {
		return &m.Attacker
	}
	return &m.Defender
}

// Objectives lists both sides' objectives: the attacker's first, and a side's main ones before its others.
// A battle knows each by its place in this list.
func (m *Mission) Objectives() (all []Objective) {
	for _, role := range roles() {
		side := m.Side(role)
		for i, o := range slices.Concat(side.Objectives, side.SideObjectives) {
			o.Side = role
			o.Main = i < len(side.Objectives)
			all = append(all, o)
		}
	}
	return all
}

// SeenBy copies the mission without the secrets of any side but these.
func (m Mission) SeenBy(sides ...regiment.Role) Mission {
	for _, role := range roles() {
		if !slices.Contains(sides, role) {
			m.Side(role).Reinforcements = nil
			m.Side(role).Ambush = Ambush{}
		}
	}
	return m
}

// Clone copies the mission so that its objectives can be changed, such as in what they pay.
func (m Mission) Clone() Mission {
	for _, role := range roles() {
		side := m.Side(role)
		side.Objectives = slices.Clone(side.Objectives)
		side.SideObjectives = slices.Clone(side.SideObjectives)
	}
	return m
}

// Lasting gives the mission with another last turn, or as it is for 0. Whoever had to survive to the end still has to.
func (m Mission) Lasting(turns int) Mission {
	if turns == 0 {
		return m
	}
	m = m.Clone()
	for _, role := range roles() {
		for _, list := range [][]Objective{m.Side(role).Objectives, m.Side(role).SideObjectives} {
			for i, o := range list {
				list[i].By = min(o.By, turns)
				list[i].From = min(o.From, turns)
				if o.Goal == Survive && o.Turns > 0 && (o.Turns > turns || o.Turns == m.Turns) {
					list[i].Turns = turns
				}
			}
		}
	}
	m.Turns = turns
	return m
}

// Home gives a side's home edge, if the mission settles it.
func (m *Mission) Home(role regiment.Role) (edge hex.Edge, settled bool) {
	if own := m.Side(role).Edge; own != "" {
		return hex.Edge(own), true
	}
	if enemy := m.Side(role.Opponent()).Edge; enemy != "" {
		return hex.Edge(enemy).Opposite(), true
	}
	return "", false
}

// withDefaults fills in what a file may leave out. A side with no objective is there to stop the other, or else to destroy it.
func (m Mission) withDefaults() Mission {
	m.Kind = cmp.Or(m.Kind, Battle)
	m.Players = cmp.Or(m.Players, regiment.Attacker)
	m.Strength = cmp.Or(m.Strength, 100)
	m.Scenario = cmp.Or(m.Scenario, regiment.StandUpFight)
	m.Map = cmp.Or(m.Map, "random")
	usual := Objective{Goal: Prevent}
	if len(m.Attacker.Objectives)+len(m.Defender.Objectives) == 0 {
		usual.Goal = Destroy
	}
	for _, role := range roles() {
		if side := m.Side(role); len(side.Objectives) == 0 {
			side.Objectives = []Objective{usual}
		}
	}
	return m
}

func roles() []regiment.Role { return []regiment.Role{regiment.Attacker, regiment.Defender} }
