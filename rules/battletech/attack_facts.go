package battletech

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Hindrance is why a weapon has no shot, where the map or the order is the reason. Its words are a phrase, for another sentence.
type Hindrance struct {
	Cause hindrance `json:"cause"`
	// At and Terrain are the hex that ends a line of sight, and Need the number that is too high.
	At      hex.Coord   `json:"at,omitzero"`
	Terrain hex.Terrain `json:"terrain,omitzero"`
	Need    int         `json:"need,omitzero"`
}

// Kind implements rules.Fact.
func (Hindrance) Kind() rules.FactKind { return "battletech.hindrance" }

// Words implements rules.Fact.
func (f Hindrance) Words(rules.Names) words.Text {
	switch f.Cause {
	case outOfSight:
		return words.Plain("no line of sight past %s (%s)", f.At, f.Terrain)
	case tooHard:
		return words.Plain("would need %d", f.Need)
	}
	return words.Plain("%s", map[hindrance]string{
		underWater:   "no line of fire, as one of them is under water",
		behindCover:  "is in a leg, behind cover",
		outOfRange:   "out of range",
		outOfArc:     "out of its arc",
		limbBusy:     "kept free for the physical attack",
		startsNoFire: "cannot start a fire",
	}[f.Cause])
}

type hindrance string

const (
	outOfSight   hindrance = "out-of-sight"
	tooHard      hindrance = "too-hard"
	underWater   hindrance = "under-water"
	behindCover  hindrance = "behind-cover"
	outOfRange   hindrance = "out-of-range"
	outOfArc     hindrance = "out-of-arc"
	limbBusy     hindrance = "limb-busy"
	startsNoFire hindrance = "starts-no-fire"
)

// FireHeld is a fire order of which nothing comes.
type FireHeld struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
	// Why holds the reason for its first weapon: a Hindrance or a combat.Bar.
	Why rules.Event `json:"why"`
}

// Kind implements rules.Fact.
func (FireHeld) Kind() rules.FactKind { return "battletech.fire-held" }

// Words implements rules.Fact.
func (f FireHeld) Words(names rules.Names) words.Text {
	return words.Plain("%s does not fire at %s: %s.", f.Unit, f.Target, f.Why.Words(names))
}

// Postured is a unit bringing its weapons to bear: its torso or Turret turned Toward a facing, or its arms Flipped.
type Postured struct {
	Unit    turn.Tag   `json:"unit"`
	Toward  hex.Facing `json:"toward"`
	Turret  bool       `json:"turret,omitzero"`
	Flipped bool       `json:"flipped,omitzero"`
}

// Kind implements rules.Fact.
func (Postured) Kind() rules.FactKind { return "battletech.postured" }

// Words implements rules.Fact.
func (f Postured) Words(rules.Names) words.Text {
	return words.Plain("%s %s.", f.Unit, f.clause())
}

func (f Postured) clause() string {
	switch {
	case f.Flipped:
		return "flips its arms to the rear"
	case f.Turret:
		return "turns its turret to the " + f.Toward.String()
	}
	return "twists its torso to the " + f.Toward.String()
}

// PointBlank is a unit firing out of turn at an enemy that has come upon it.
type PointBlank struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
}

// Kind implements rules.Fact.
func (PointBlank) Kind() rules.FactKind { return "battletech.point-blank" }

// Words implements rules.Fact.
func (f PointBlank) Words(rules.Names) words.Text {
	return words.Plain("%s takes a point-blank shot at %s.", f.Unit, f.Target)
}

// OutOfReach is why the map rules out a physical attack. It is both the refusal of the order and the reason for calling it off.
type OutOfReach struct {
	Rule     reachRule       `json:"rule"`
	Unit     turn.Tag        `json:"unit"`
	Target   turn.Tag        `json:"target"`
	Blow     combat.BlowKind `json:"blow"`
	Distance int             `json:"distance"`
	Arc      hex.Arc         `json:"arc"`
}

// Kind implements rules.Fact.
func (OutOfReach) Kind() rules.FactKind { return "battletech.out-of-reach" }

// Words implements rules.Fact.
func (f OutOfReach) Words(rules.Names) words.Text {
	return words.Plain("%s", f.phrase())
}

type reachRule string

const (
	notOnMap   reachRule = "not-on-map"
	notInHex   reachRule = "not-in-hex"
	notBeside  reachRule = "not-beside"
	notAhead   reachRule = "not-ahead"
	noMomentum reachRule = "no-momentum"
	walledIn   reachRule = "walled-in"
	wrongArc   reachRule = "wrong-arc"
	wrongHand  reachRule = "wrong-hand"
)

func (f OutOfReach) Error() string { return f.phrase() + "." }

func (f OutOfReach) phrase() string {
	switch f.Rule {
	case notOnMap:
		return fmt.Sprintf("%s is not on the map, so it can make no physical attack", f.Unit)
	case notInHex:
		return fmt.Sprintf("For a %s, %s must be in the same hex as %s, and at its level", f.Blow, f.Unit, f.Target)
	case notBeside:
		return fmt.Sprintf("For a %s, %s must be in the next hex to %s, and it is %d away", f.Blow, f.Unit, f.Target, f.Distance)
	case notAhead:
		return fmt.Sprintf("For a %s, %s must be straight ahead of %s", f.Blow, f.Target, f.Unit)
	case noMomentum:
		return fmt.Sprintf("For a %s, %s must end its move going forward with 1 MP to spare. "+
			"Order it in the movement window to have the path found", f.Blow, f.Unit)
	case walledIn:
		return fmt.Sprintf("%s is inside a building, out of the reach of %s", f.Target, f.Unit)
	case wrongHand:
		return fmt.Sprintf("%s is on the wrong side of %s for its %s", f.Target, f.Unit, f.Blow)
	}
	return fmt.Sprintf("%s is in the %s arc of %s, out of reach of that %s", f.Target, f.Arc, f.Unit, f.Blow)
}

// Unwrap makes it a rules.Refusal, which is shown to the player.
func (f OutOfReach) Unwrap() error { return rules.Refuse("%s", f.Error()) }

// BlowCalledOff is a physical attack that weapon fire has made impossible.
type BlowCalledOff struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
	Prone  bool     `json:"prone,omitzero"`
	// Why holds an OutOfReach, a combat.BlowBar or a combat.Bar.
	Why *rules.Event `json:"why,omitzero"`
}

// Kind implements rules.Fact.
func (BlowCalledOff) Kind() rules.FactKind { return "battletech.blow-called-off" }

// Words implements rules.Fact.
func (f BlowCalledOff) Words(names rules.Names) words.Text {
	switch {
	case f.Prone:
		return words.Plain("%s is down, and cannot attack %s.", f.Unit, f.Target)
	case f.Why == nil:
		return words.Plain("%s calls off its attack on %s.", f.Unit, f.Target)
	}
	return words.Plain("%s calls off its attack on %s. %s.", f.Unit, f.Target, f.Why.Words(names))
}
