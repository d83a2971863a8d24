package contract

import (
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// Result is how a battle went for the force.
type Result string

// The results.
const (
	Victory Result = "victory"
	Draw    Result = "draw"
	Defeat  Result = "defeat"
)

// Task is what a contract needs to know of a mission, without its secrets.
type Task struct {
	Mission string `json:"mission"`
	// Sheet is set for a mission of the campaign's own.
	Sheet rules.SheetID `json:"sheet,omitempty"`
	Kind  mission.Kind  `json:"kind"`
	Role  regiment.Role `json:"role"`
	// Strength is the enemy's Battle Value that makes the mission even, in percent of the force's.
	Strength int `json:"strength"`
}

// TaskOf gives the players' side of a mission.
func TaskOf(m mission.Mission) Task {
	return Task{Mission: m.Name, Kind: m.Kind, Role: m.Players, Strength: int(m.Strength)}
}

// Mission is a contract's next battle.
type Mission struct {
	Task
	// Weather is the world's on the day, and Ruled is a gamemaster's. Both are conditions as they are typed.
	Weather string `json:"weather,omitempty"`
	Ruled   string `json:"ruled,omitempty"`
	// Picked and Benched are the units that their players have sent, and have kept at home.
	Picked  []force.Tag `json:"picked,omitempty"`
	Benched []force.Tag `json:"benched,omitempty"`
	// Due is when it starts by itself, unless it has Begun.
	Due   time.Time `json:"due"`
	Begun bool      `json:"begun,omitempty"`
}

// Waiting gives the mission that has yet to start, or nil.
func (c *Career) Waiting() *Mission {
	if c.Contract == nil || c.Contract.Mission == nil || c.Contract.Mission.Begun {
		return nil
	}
	return c.Contract.Mission
}

// RequireWaiting is Waiting that refuses if there is none.
func (c *Career) RequireWaiting() (*Mission, error) {
	if err := c.RequireContract(); err != nil {
		return nil, err
	}
	switch open := c.Contract.Mission; {
	case open == nil:
		return nil, rules.Refuse("%s has no mission yet. The next comes in %s.", c.Force, rules.Count(c.Contract.MonthsToMission(), "month"))
	case open.Begun:
		return nil, rules.Refuse("%s has begun already.", open.Mission)
	}
	return c.Contract.Mission, nil
}

// MonthsToMission counts the months that must turn before the next mission comes.
func (c *Contract) MonthsToMission() int { return max(1, c.missionMonth()-c.Served) }

// missionMonth spreads the battles over the term, from its first month to its last.
func (c *Contract) missionMonth() int {
	if c.Battles == 1 {
		return c.Months
	}
	return 1 + len(c.Results)*(c.Months-1)/(c.Battles-1)
}

// KindsAfter lists the kinds of mission that follow from a result: a victory is pressed home, a defeat must be
// survived, and after a draw each side feels for the other. A contract opens as after a draw.
func KindsAfter(result Result) []mission.Kind {
	switch result {
	case Victory:
		return []mission.Kind{mission.Assault, mission.Raid, mission.Hunt}
	case Defeat:
		return []mission.Kind{mission.Defense, mission.Retreat, mission.Convoy}
	}
	return []mission.Kind{mission.Battle, mission.Recon, mission.Convoy}
}

// NextTask draws a built-in mission that follows from a result.
// It is never of the latest one's kind, nor a recent one if there is another.
func NextTask(recent []Task, result Result, roller dice.Roller) Task {
	var tasks []Task
	for _, m := range mission.BuiltIn() {
		repeats := len(recent) > 0 && recent[len(recent)-1].Kind == m.Kind
		if !repeats && slices.Contains(KindsAfter(result), m.Kind) {
			tasks = append(tasks, TaskOf(m))
		}
	}
	if unseen := where(tasks, func(t Task) bool { return !slices.Contains(recent, t) }); len(unseen) > 0 {
		tasks = unseen
	}
	return dice.Pick(roller, "mission", tasks)
}

func (c *Career) remember(fought Task) {
	const memory = 10
	c.Recent = append(c.Recent, fought)
	c.Recent = c.Recent[max(0, len(c.Recent)-memory):]
}

// Priced gives a mission with the pay that it has under a contract. The bonus stands in for that of the main objectives.
func (t Terms) Priced(m mission.Mission, figures house.Figures) mission.Mission {
	m = m.Clone()
	for _, role := range battle.Roles() {
		side := m.Side(role)
		for i := range side.Objectives {
			side.Objectives[i].Pay = 0
		}
		for i := range side.SideObjectives {
			side.SideObjectives[i].Pay = 0
			if role == m.Players {
				side.SideObjectives[i].Pay = percentOf(t.Bonus, figures.Of(sidePercent))
			}
		}
	}
	return m
}

// brief opens the next mission.
func (c *Career) brief(m Moment) Briefed {
	contract, roller := c.Contract, m.Dice.For("mission")
	task := contract.Ordered
	if task.Mission == "" {
		last := Draw
		if len(contract.Results) > 0 {
			last = contract.Results[len(contract.Results)-1]
		}
		task = NextTask(c.Recent, last, roller)
	}
	contract.Ordered = Task{}
	contract.Mission = &Mission{Task: task, Weather: dice.Pick(roller, "weather", WorldNamed(contract.World).Weather), Due: m.Deadline()}
	return Briefed{
		Task: task, World: contract.World, Enemy: contract.Enemy.Force.Name,
		Stakes: contract.Stakes(m.Settings.House),
	}
}

// Stakes are what hangs on the next battle.
type Stakes struct {
	// Battle is its number, Of so many.
	Battle  int          `json:"battle"`
	Of      int          `json:"of"`
	Victory rules.CBills `json:"victory"`
	Draw    rules.CBills `json:"draw"`
	Defeat  rules.CBills `json:"defeat"`
	// Salvage is the worth of the wrecks that the force may still keep.
	Salvage rules.CBills `json:"salvage"`
	Morale  Morale       `json:"morale"`
}

// Stakes gives those of the next battle.
func (c *Contract) Stakes(figures house.Figures) Stakes {
	return Stakes{
		Battle: len(c.Results) + 1, Of: c.Battles, Salvage: c.SalvageLeft(), Morale: c.Enemy.Morale,
		Victory: c.BonusFor(Victory, figures), Draw: c.BonusFor(Draw, figures), Defeat: c.BonusFor(Defeat, figures),
	}
}

// SalvageLeft is the worth of the wrecks that the terms still allow.
func (c *Contract) SalvageLeft() rules.CBills { return max(0, c.Salvage-c.Salvaged) }

// BonusFor is what a battle pays by its result.
func (t Terms) BonusFor(result Result, figures house.Figures) rules.CBills {
	switch result {
	case Victory:
		return t.Bonus
	case Draw:
		return percentOf(t.Bonus, figures.Of(drawPercent))
	}
	return percentOf(t.Bonus, figures.Of(defeatPercent))
}
