package mission

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Status says how an objective stands.
type Status string

// The statuses.
const (
	Open   Status = ""
	Met    Status = "met"
	Failed Status = "failed"
)

// Score is an objective as it stands in a battle. Its places are hexes, its edge is a point of the compass,
// and its turns are filled in. One with nothing but the Objective describes that before any battle.
type Score struct {
	Objective
	// Marked is the unit that it marks, if the view shows that.
	Marked turn.Tag
	// Carrier has its prize.
	Carrier turn.Tag
	Status  Status
	// Told marks one whose status the battle has already reported.
	Told bool
	// Then marks one that counts only once the main objectives before it are met.
	Then bool
	// Done and Needed count units, places or turns.
	Done, Needed int
}

// Scorer is a rule set that plays missions.
type Scorer interface {
	// Scores gives the objectives in the order of Mission.Objectives.
	Scores(view *battle.Battle) []Score
}

// Scores gives the objectives of a battle or a view of one. Once it is decided, each is Met or Failed. Without a map there are none.
func Scores(b *battle.Battle) []Score {
	if scorer, ok := b.Field.RuleSet().(Scorer); ok {
		return scorer.Scores(b)
	}
	return nil
}

// Title is the objective's name, or else what there is to do.
func (s Score) Title() string { return cmp.Or(s.Name, s.Task()) }

// Brief gives the objective in full: "Blow the tanks: destroy 2 of the buildings in 0404, 0804 and 1204. Pays 300,000 C-bills."
func (s Score) Brief() words.Text {
	var line words.Text
	if !s.Main {
		line = words.Plain("Side objective · ")
	}
	if task := s.Task(); s.Name == "" {
		line = line.Plain("%s.", task)
	} else {
		line = line.Bold("%s:", s.Name).Plain(" %s.", uncapitalised(task))
	}
	if s.Pay > 0 {
		line = line.Plain(" Pays %s.", s.Pay)
	}
	return line
}

// Progress says how far it has got: "2 of 3", "met", or nothing if there is nothing to count.
func (s Score) Progress() string {
	switch {
	case s.Status != Open:
		return string(s.Status)
	case s.Carrier != "":
		return string(s.Carrier) + " has it"
	case s.Goal == Survive, s.Needed <= 1:
		return ""
	case s.Goal == Hold, s.Goal == Scan && s.Unit != "":
		return fmt.Sprintf("%d of %d turns", s.Done, s.Needed)
	}
	return fmt.Sprintf("%d of %d", s.Done, s.Needed)
}

// Task says what there is to do, with a capital and no full stop.
func (s Score) Task() string {
	task := s.deed()
	if s.Then {
		task = "Then " + uncapitalised(task)
	}
	switch {
	case s.From > 1 && s.By > 0:
		return fmt.Sprintf("%s, from turn %d to turn %d", task, s.From, s.By)
	case s.From > 1:
		return fmt.Sprintf("%s, from turn %d on", task, s.From)
	case s.By > 0:
		return fmt.Sprintf("%s by turn %d", task, s.By)
	}
	return task
}

func uncapitalised(task string) string { return strings.ToLower(task[:1]) + task[1:] }

func (s Score) deed() string {
	turns, within := rules.Count(s.TurnsNeeded(), "turn"), "1 hex"
	if s.Radius() > 1 {
		within = fmt.Sprint(s.Radius(), " hexes")
	}
	switch marks := s.Unit != ""; {
	case s.Annihilates():
		return "Drive the enemy from the field"
	case s.Goal == Destroy && len(s.At) == 1:
		return "Bring down the building at " + s.places()
	case s.Goal == Destroy && s.PlacesNeeded() < len(s.At):
		return fmt.Sprintf("Bring down %d of the buildings at %s", s.PlacesNeeded(), rules.AllOf(s.At))
	case s.Goal == Destroy && len(s.At) > 1:
		return "Bring down the buildings at " + s.places()
	case s.Goal == Destroy:
		return "Destroy or drive off " + s.units()
	case s.Goal == Hold:
		return fmt.Sprintf("End %s with more units than the enemy within %s of %s", turns, within, s.places())
	case s.Goal == Scan && marks:
		return fmt.Sprintf("End %s within %s of %s", turns, within, s.units())
	case s.Goal == Scan:
		return fmt.Sprintf("End a turn within %s of %s", within, s.places())
	case s.HasPrize() && s.Carrier != "":
		return fmt.Sprintf("Carry the objective, which %s has, off %s", s.Carrier, s.edge())
	case s.HasPrize():
		return fmt.Sprintf("End a turn on the objective, at %s, then carry it off %s", s.places(), s.edge())
	case s.Goal == Capture:
		return "Corner " + s.units() + ", with two more units beside it than the enemy has, or one if it is crippled or down"
	case s.Departs() && len(s.At) > 0:
		return fmt.Sprintf("Have %s end a turn within %s of %s, to be lifted out", s.units(), within, rules.OneOf(s.At))
	case s.Departs():
		return fmt.Sprintf("Get %s off %s", s.units(), s.edge())
	case s.Goal == Survive:
		return s.survival()
	}
	return "Stop the enemy"
}

func (s Score) survival() string {
	switch {
	case s.Turns > 0:
		return fmt.Sprintf("Keep %s in the fight until the end of turn %d", s.units(), s.Turns)
	case s.Main:
		return fmt.Sprintf("Keep %s in the fight for the campaign's hold-turns", s.units())
	}
	return fmt.Sprintf("Win, and bring %s through it", s.units())
}

func (s Score) places() string {
	switch needed := s.PlacesNeeded(); {
	case needed == len(s.At):
		return rules.AllOf(s.At)
	case needed == 1:
		return rules.OneOf(s.At)
	default:
		return fmt.Sprintf("%d of %s", needed, rules.AllOf(s.At))
	}
}

// units names the unit that is marked, or says how many.
func (s Score) units() string {
	whose := "your"
	if !s.aboutOwnUnits() {
		whose = "the enemy's"
	}
	switch {
	case s.Marked != "":
		return string(s.Marked)
	case s.Unit != "":
		return fmt.Sprintf("%s %s unit", whose, s.Unit)
	case s.Goal == Survive && s.Share == 0:
		return "a unit"
	case s.Needed > 0:
		return rules.Count(s.Needed, "unit")
	case s.Share == 0:
		return "the campaign's escape-percent of your units"
	case s.Share == 100:
		return "all " + whose + " units"
	}
	return fmt.Sprintf("%d%% of %s units", s.Share, whose)
}

// Way is the edge by which the objective is met. A prize goes home, and units go through the enemy, unless it says otherwise.
func (o Objective) Way() Edge {
	if o.HasPrize() {
		return cmp.Or(o.Edge, HomeEdge)
	}
	return cmp.Or(o.Edge, EnemyEdge)
}

func (s Score) edge() string {
	switch s.Way() {
	case HomeEdge:
		return "your own edge"
	case EnemyEdge:
		return "the enemy's edge"
	}
	return "the " + string(s.Way()) + " edge"
}
