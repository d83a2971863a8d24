package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// TeamsChosen names the sides by their teams for a turn.
type TeamsChosen struct {
	A string `json:"a"`
	B string `json:"b"`
}

// Kind implements rules.Fact.
func (TeamsChosen) Kind() rules.FactKind { return "centurion.teams-chosen" }

// Words implements rules.Fact.
func (f TeamsChosen) Words(rules.Names) words.Text {
	return words.Plain("%s is Team A, and %s is Team B.", f.A, f.B)
}

// Deployed is how a unit begins the battle.
type Deployed struct {
	Unit    turn.Tag `json:"unit"`
	Posture posture  `json:"posture"`
}

// Kind implements rules.Fact.
func (Deployed) Kind() rules.FactKind { return "centurion.deployed" }

// Words implements rules.Fact.
func (f Deployed) Words(rules.Names) words.Text {
	return words.Plain("%s deploys: %s.", f.Unit, f.Posture)
}

// Plotted is what shows of a plot at once: the velocity reached by speeding up, and a watch.
type Plotted struct {
	Unit     turn.Tag `json:"unit"`
	Velocity int      `json:"velocity,omitempty"`
	Watch    Watch    `json:"watch,omitzero"`
}

// Kind implements rules.Fact.
func (Plotted) Kind() rules.FactKind { return "centurion.plotted" }

// Words implements rules.Fact.
func (f Plotted) Words(rules.Names) words.Text {
	accelerates := only(f.Velocity > 0, fmt.Sprint("accelerates to velocity ", f.Velocity))
	return words.Plain("%s %s.", f.Unit, phrase(accelerates, only(f.Watch != "", "takes the watch "+string(f.Watch))))
}

// Slowed is deceleration in the End Phase.
type Slowed struct {
	Unit     turn.Tag `json:"unit"`
	Velocity int      `json:"velocity"`
}

// Kind implements rules.Fact.
func (Slowed) Kind() rules.FactKind { return "centurion.slowed" }

// Words implements rules.Fact.
func (f Slowed) Words(rules.Names) words.Text {
	return words.Plain("%s slows to velocity %d.", f.Unit, f.Velocity)
}

// Moved is a unit's move in one window, and how it then stands.
type Moved struct {
	Unit    turn.Tag `json:"unit"`
	Inches  int      `json:"inches"`
	Path    Path     `json:"path,omitzero"`
	Posture posture  `json:"posture"`
}

// Kind implements rules.Fact.
func (Moved) Kind() rules.FactKind { return "centurion.moved" }

// Words implements rules.Fact.
func (f Moved) Words(rules.Names) words.Text {
	return words.Plain("%s moves %s%s: %s.", f.Unit, inches(f.Inches), only(len(f.Path) > 0, " ("+f.Path.String()+")"), f.Posture)
}

// Dug is a crater that a vehicle has made for itself.
type Dug struct {
	Unit        turn.Tag `json:"unit"`
	ChargesLeft int      `json:"charges-left"`
}

// Kind implements rules.Fact.
func (Dug) Kind() rules.FactKind { return "centurion.dug" }

// Words implements rules.Fact.
func (f Dug) Words(rules.Names) words.Text {
	return words.Plain("%s digs a crater and sinks hull-down, with %s left.", f.Unit, rules.Count(f.ChargesLeft, "charge"))
}

// Screened is a vehicle's smoke grenade or aerosol.
type Screened struct {
	Unit    turn.Tag `json:"unit"`
	Facing  Facing   `json:"facing"`
	Aerosol bool     `json:"aerosol,omitempty"`
	Left    int      `json:"left"`
}

// Kind implements rules.Fact.
func (Screened) Kind() rules.FactKind { return "centurion.screened" }

// Words implements rules.Fact.
func (f Screened) Words(rules.Names) words.Text {
	return words.Plain("%s covers its %s with %s, and has %d left.", f.Unit, f.Facing, either(f.Aerosol, "aerosol", "smoke"), f.Left)
}

// SmokeThrown is a squad's smoke round. It does not name a hidden friend that it covers.
type SmokeThrown struct {
	Unit turn.Tag `json:"unit"`
	Over turn.Tag `json:"over,omitempty"`
}

// Kind implements rules.Fact.
func (SmokeThrown) Kind() rules.FactKind { return "centurion.smoke-thrown" }

// Words implements rules.Fact.
func (f SmokeThrown) Words(rules.Names) words.Text {
	return words.Plain("%s puts smoke over %s.", f.Unit, either(f.Over == f.Unit, "itself", cmp.Or(f.Over, "the ground nearby")))
}

// Mounted is a squad that gets into a vehicle, or on top to ride.
type Mounted struct {
	Unit    turn.Tag `json:"unit"`
	Vehicle turn.Tag `json:"vehicle"`
	Riding  bool     `json:"riding,omitempty"`
}

// Kind implements rules.Fact.
func (Mounted) Kind() rules.FactKind { return "centurion.mounted" }

// Words implements rules.Fact.
func (f Mounted) Words(rules.Names) words.Text {
	return words.Plain("%s %s %s.", f.Unit, either(f.Riding, "climbs on top of", "mounts"), f.Vehicle)
}

// Dismounted is a squad that leaves a vehicle. It does not name a hidden one.
type Dismounted struct {
	Unit    turn.Tag `json:"unit"`
	Vehicle turn.Tag `json:"vehicle,omitempty"`
}

// Kind implements rules.Fact.
func (Dismounted) Kind() rules.FactKind { return "centurion.dismounted" }

// Words implements rules.Fact.
func (f Dismounted) Words(rules.Names) words.Text {
	return words.Plain("%s dismounts%s.", f.Unit, only(f.Vehicle != "", " from "+string(f.Vehicle)))
}

// Merged is troopers that a squad takes from another.
type Merged struct {
	Unit     turn.Tag `json:"unit"`
	Joined   int      `json:"joined"`
	Strength int      `json:"strength"`
}

// Kind implements rules.Fact.
func (Merged) Kind() rules.FactKind { return "centurion.merged" }

// Words implements rules.Fact.
func (f Merged) Words(rules.Names) words.Text {
	return words.Plain("%s takes in %s, and is %d strong.", f.Unit, rules.Count(f.Joined, "trooper"), f.Strength)
}

// Reloaded is a squad's fresh missiles from an APC.
type Reloaded struct {
	Unit        turn.Tag `json:"unit"`
	Load        Mount    `json:"load"`
	ReloadsLeft int      `json:"reloads-left"`
}

// Kind implements rules.Fact.
func (Reloaded) Kind() rules.FactKind { return "centurion.reloaded" }

// Words implements rules.Fact.
func (f Reloaded) Words(rules.Names) words.Text {
	return words.Plain("%s reloads: %s. The APC has %s left.", f.Unit, f.Load, rules.Count(f.ReloadsLeft, "reload"))
}

// Incident is something that a unit does, or that befalls it, which needs no figure.
type Incident struct {
	Unit turn.Tag `json:"unit"`
	What incident `json:"what"`
}

// Kind implements rules.Fact.
func (Incident) Kind() rules.FactKind { return "centurion.incident" }

// Words implements rules.Fact.
func (f Incident) Words(rules.Names) words.Text {
	return words.Plain("%s %s.", f.Unit, f.What.phrase())
}

type incident string

const (
	sinksInCrater    incident = "sinks-in-crater"
	sinksBehindRise  incident = "sinks-behind-rise"
	popsUp           incident = "pops-up"
	evades           incident = "evades"
	trailsSmoke      incident = "trails-smoke"
	setsUpLauncher   incident = "sets-up-launcher"
	pullsUp          incident = "pulls-up"
	breaksOffRun     incident = "breaks-off-run"
	bailsOut         incident = "bails-out"
	standsInSmoke    incident = "stands-in-smoke"
	standsInCrater   incident = "stands-in-crater"
	standsInRubble   incident = "stands-in-rubble"
	escapesUnpainted incident = "escapes-unpainted"
	takesNoMore      incident = "takes-no-more"
)

func (i incident) phrase() string {
	return map[incident]string{
		sinksInCrater:    "goes hull-down in its crater",
		sinksBehindRise:  "goes hull-down behind a rise",
		popsUp:           "pops up this turn: -2 to hit, and -4 to be hit",
		evades:           "evades: in smoke it is -6 to be hit, and it holds its fire",
		trailsSmoke:      "runs its smoke generator, which covers it and up to " + inches(longestTrail) + " of its path",
		setsUpLauncher:   "sets up its launcher, which can fire from the next turn",
		pullsUp:          "can go no farther that way, and pulls up",
		breaksOffRun:     "aborts its run",
		bailsOut:         "bails out",
		standsInSmoke:    "is in the smoke",
		standsInCrater:   "is in the crater",
		standsInRubble:   "now stands in rubble",
		escapesUnpainted: "is not painted, so the round finds nothing",
		takesNoMore:      "takes no further damage",
	}[i]
}
