package combat

import "fmt"

// Cause is what harms a unit or its pilot, other than an attack that is rolled to hit.
type Cause string

// The causes that these rules find by themselves.
const (
	minefield     Cause = "minefield"
	badLanding    Cause = "bad-landing"
	ownCharge     Cause = "own-charge"
	ownLanding    Cause = "own-landing"
	ownFist       Cause = "own-fist"
	bySwarm       Cause = "swarm"
	byThrow       Cause = "thrown-off"
	byCargoHit    Cause = "cargo-hit"
	headHit       Cause = "head-hit"
	explosion     Cause = "explosion"
	falling       Cause = "fall"
	noAir         Cause = "no-air"
	bySpikes      Cause = "spikes"
	byAPod        Cause = "a-pod"
	noLifeSupport Cause = "no-life-support"
)

// The causes that a rule set finds.
const (
	ByArtillery  Cause = "artillery"
	ByBurningHex Cause = "burning-hex"
	ByWall       Cause = "wall"
	ByAirStrike  Cause = "air-strike"
	ByMasonry    Cause = "masonry"
	BySliding    Cause = "sliding"
	ByCollision  Cause = "collision"
	ByRuling     Cause = "ruling"
	// ByArmorDamage is a platoon's small arms in the 28mm rules. Its source is the platoon, with its total.
	ByArmorDamage Cause = "armor-damage"
	// ByShakenBuilding has for its source the building, with the damage that it took.
	ByShakenBuilding Cause = "shaken-building"
	// ByWreck is the loss of the carrier that a squad rides in.
	ByWreck Cause = "wreck"
	// The rest are what a gamemaster names for harm decided at the table.
	ByFire     Cause = "fire"
	ByBlast    Cause = "a-blast"
	ByCollapse Cause = "a-collapse"
	ByMines    Cause = "mines"
	ByBlow     Cause = "a-blow"
)

// Source is the thing behind a cause, where the cause names one.
type Source struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// From words the cause. The dice of the damage are labelled with these words, so other words would roll other dice.
func (c Cause) From(source Source) string {
	switch c {
	case ByArmorDamage:
		return fmt.Sprintf("%d Armor Damage by %s", source.Points, source.Name)
	case ByShakenBuilding:
		return fmt.Sprintf("a quarter of the %d damage to %s", source.Points, source.Name)
	}
	return c.String()
}

func (c Cause) String() string {
	return map[Cause]string{
		minefield:     "a minefield",
		badLanding:    "the landing",
		ownCharge:     "its charge",
		ownLanding:    "its landing",
		bySpikes:      "spikes",
		byAPod:        "an A-pod",
		ownFist:       "its own fist",
		bySwarm:       "the swarm",
		byThrow:       "being thrown off",
		byCargoHit:    "a hit on the troop bay",
		headHit:       "a head hit",
		explosion:     "the explosion",
		falling:       "the fall",
		noLifeSupport: "heat without life support",
		ByArtillery:   "artillery",
		ByBurningHex:  "the fire (a house figure)",
		ByAirStrike:   "the air strike (a house figure)",
		ByWall:        "the wall",
		ByMasonry:     "damage to its building",
		BySliding:     "sliding",
		ByCollision:   "the collision",
		noAir:         "being under water without life support",
		ByRuling:      "the gamemaster's ruling",
		ByFire:        "fire",
		ByBlast:       "a blast",
		ByCollapse:    "a collapse",
		ByMines:       "mines",
		ByBlow:        "a blow",
		ByWreck:       "the wreck",
	}[c]
}

// Reason is why a unit makes a piloting roll, or falls without one. It is also
// the name of the modifier that it adds. A rule set names its own hazards.
type Reason string

// The reasons that these rules find by themselves, apart from a leg actuator's, which is named for its slot.
const (
	staggered      Reason = "20 or more damage"
	gyroHit        Reason = "gyro hit"
	gyroDestroyed  Reason = "a destroyed gyro"
	legLost        Reason = "a lost leg"
	legFlooded     Reason = "a flooded leg"
	shuttingDown   Reason = "shutdown"
	gaussRecoil    Reason = "fired a Heavy Gauss Rifle on the move"
	kickMissed     Reason = "missed a kick"
	kicked         Reason = "kicked"
	pushed         Reason = "pushed"
	charged        Reason = "charged"
	charging       Reason = "made a charge"
	hitFromAbove   Reason = "hit from above"
	pouncing       Reason = "made a death from above"
	pounceMissed   Reason = "missed its target"
	standingUp     Reason = "standing up"
	tryingToStand  Reason = "trying to stand"
	avoidingInjury Reason = "avoiding injury"
	runningOnGyro  Reason = "running with a damaged gyro"
	runningOnHip   Reason = "running with a damaged hip"
	landingOnGyro  Reason = "landing with a damaged gyro"
	landingOnHip   Reason = "landing with a damaged hip"
	landingOnLeg   Reason = "landing on a damaged leg"
)

// Upset is a piloting roll that a 'Mech owes, with what it adds to every such roll in the phase.
type Upset struct {
	Reason   Reason `json:"name"`
	Modifier int    `json:"value"`
}
