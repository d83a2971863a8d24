package regiment

// BattleClause is one effect in a BattleTech battle. Exactly one effect is set.
type BattleClause struct {
	Detachment string    `json:"detachment,omitempty"`
	When       Condition `json:"when,omitzero"`

	Initiative *InitiativeEffect `json:"initiative,omitempty"`
	ToHit      *ToHitEffect      `json:"to-hit,omitempty"`
	// Darkness is the most that poor light adds to the regiment's to-hit numbers.
	Darkness *int            `json:"darkness,omitempty"`
	Piloting *PilotingEffect `json:"piloting,omitempty"`
	// WoodsMP is added to the MP of a unit that starts in woods and stays in them.
	WoodsMP int `json:"woods-mp,omitempty"`

	// May is an ability of the regiment's own, and Grants one that its opponent gains.
	May    *AbilityEffect `json:"may,omitempty"`
	Grants *AbilityEffect `json:"grants,omitempty"`
	Denies Ability        `json:"denies,omitempty"`

	// Breakdown is the highest roll of 1D6 on which a lance begins with a damaged 'Mech.
	Breakdown int `json:"breakdown,omitempty"`
	// Absences keeps 1D6 units for each company, or part of one, from the battle.
	Absences bool           `json:"absences,omitempty"`
	Contest  *ContestEffect `json:"contest,omitempty"`
	Study    *StudyEffect   `json:"study,omitempty"`

	// Conduct is how the regiment behaves, whatever its side would like.
	Conduct Conduct `json:"conduct,omitempty"`

	// Gamemaster is a clause that takes human judgement. The briefing shows it.
	Gamemaster string `json:"gamemaster,omitempty"`
}

// Condition holds when all of its parts do. The zero value always holds.
type Condition struct {
	Role Role `json:"role,omitempty"`
	// Except is a scenario in which the clause does not hold.
	Except Scenario `json:"except,omitempty"`
	All    []Fact   `json:"if,omitempty"`
	Any    []Fact   `json:"if-any,omitempty"`
	None   []Fact   `json:"unless,omitempty"`
	// In and Outside name a world or a region.
	In      string `json:"in,omitempty"`
	Outside string `json:"outside,omitempty"`
	// Over and UpTo bound the size of the regiment's force, in companies of twelve units.
	Over int `json:"over-companies,omitempty"`
	UpTo int `json:"up-to-companies,omitempty"`
	// Roll asks about the one roll that the regiment makes before the battle.
	Roll RollRange `json:"roll,omitzero"`
}

// RollRange is a span of results on some six-sided dice.
type RollRange struct {
	Dice int `json:"dice"`
	From int `json:"from"`
	To   int `json:"to"`
}

// InitiativeEffect adds to the side's initiative roll.
type InitiativeEffect struct {
	Modifier int `json:"modifier"`
	// PerLosses repeats the modifier for each so many units that the regiment has lost.
	PerLosses int `json:"per-losses,omitempty"`
	// PerExtraLance repeats the modifier for each lance beyond the first.
	PerExtraLance bool `json:"per-extra-lance,omitempty"`
	// FadesEvery takes 1 off the modifier after each so many turns, without end.
	FadesEvery int `json:"fades-every,omitempty"`
	// Most caps a bonus that repeats.
	Most int `json:"most,omitempty"`
}

// AttackKind is a way to attack.
type AttackKind string

// The kinds of attack. The last two are made by air cover, and strafing is air-to-ground too.
const (
	Weapon      AttackKind = "weapon"
	Physical    AttackKind = "physical"
	AntiMech    AttackKind = "anti-mech"
	Artillery   AttackKind = "artillery"
	Strafing    AttackKind = "strafing"
	AirToGround AttackKind = "air-to-ground"
)

// Bracket is a range bracket.
type Bracket string

// The range brackets.
const (
	Short  Bracket = "short"
	Medium Bracket = "medium"
	Long   Bracket = "long"
)

// UnitKind is as much of a unit's type as clauses ask about. Battle armor is infantry.
type UnitKind string

// The kinds of unit.
const (
	Mech     UnitKind = "mech"
	Vehicle  UnitKind = "vehicle"
	Infantry UnitKind = "infantry"
)

// ToHitEffect adds to the target number of the attacks that fit it. An empty field fits every attack.
type ToHitEffect struct {
	Modifier int          `json:"modifier"`
	Attacks  []AttackKind `json:"attacks,omitempty"`
	Range    Bracket      `json:"range,omitempty"`
	By       UnitKind     `json:"by,omitempty"`
	Against  UnitKind     `json:"against,omitempty"`
	// Spotted needs a friendly ground unit that sees the target.
	Spotted bool `json:"spotted,omitempty"`
	// Once limits the modifier to one attack by each unit in a turn.
	Once bool `json:"once,omitempty"`
}

// Hazard is a reason for a piloting roll that some clause asks about.
type Hazard string

// The hazards. AerospaceControl is the roll that air cover makes after a pass.
const (
	Pavement         Hazard = "pavement"
	Building         Hazard = "building"
	Drop             Hazard = "drop"
	AerospaceControl Hazard = "aerospace-control"
)

// PilotingEffect adds to the target number of piloting rolls: those for the hazards named, or else all.
type PilotingEffect struct {
	Modifier int      `json:"modifier"`
	For      []Hazard `json:"for,omitempty"`
}

// AbilityEffect gives an ability. One that is counted covers every unit unless limited here.
type AbilityEffect struct {
	Ability Ability `json:"ability"`
	// OneIn allows one for each so many units, rounded down.
	OneIn int `json:"one-in,omitempty"`
	// Count allows a fixed number.
	Count int `json:"count,omitempty"`
	// Of counts, and covers, only units of one kind.
	Of UnitKind `json:"of,omitempty"`
	// FewerThanEnemy keeps the number below that of the enemy's units on the map.
	FewerThanEnemy bool `json:"fewer-than-enemy,omitempty"`
}

// ContestEffect is an opposed skill check before the battle. Winning it adds the margin to initiative.
type ContestEffect struct {
	Skill string `json:"skill"`
	Bonus int    `json:"bonus,omitempty"`
	Most  int    `json:"most"`
}

// StudyEffect is a set of skill checks that every character makes before the battle. One who passes them all adds to initiative.
type StudyEffect struct {
	Skills     []string `json:"skills"`
	Bonus      int      `json:"bonus,omitempty"`
	Initiative int      `json:"initiative"`
}

// Conduct is a way to behave that a regiment cannot help.
type Conduct string

// The kinds of conduct.
const (
	// AttacksCapellans turns a regiment on the Capellan troops that are not its enemy.
	AttacksCapellans Conduct = "attacks-capellans"
	// HoldsBack keeps a regiment from advancing unless it is ordered to, move by move.
	HoldsBack Conduct = "holds-back"
)

// Role is a side's part in the scenario.
type Role string

// The two roles.
const (
	Attacker Role = "attacker"
	Defender Role = "defender"
)

// Opponent is the other role.
func (r Role) Opponent() Role {
	if r == Attacker {
		return Defender
	}
	return Attacker
}

// Scenario is a type of scenario.
type Scenario string

// The scenario types.
const (
	StandUpFight Scenario = "stand-up-fight"
	HideAndSeek  Scenario = "hide-and-seek"
	HoldTheLine  Scenario = "hold-the-line"
	Extraction   Scenario = "extraction"
	Breakthrough Scenario = "breakthrough"
	Chase        Scenario = "chase"
)

// Scenarios lists the scenario types, the default first.
func Scenarios() []Scenario {
	return []Scenario{StandUpFight, HideAndSeek, HoldTheLine, Extraction, Breakthrough, Chase}
}

// Ability is something that a side may do only if a clause lets it.
type Ability string

// The abilities. Those from OffMap to Reserves are counted: see Allowance.
const (
	Forcing         Ability = "forcing"
	Banking         Ability = "banking"
	Overrun         Ability = "overrun"
	Sprint          Ability = "sprint"
	LowDrop         Ability = "low-drop"
	ChooseMaps      Ability = "choose-maps"
	ChooseEdge      Ability = "choose-edge"
	ChooseEnemyEdge Ability = "choose-enemy-edge"

	OffMap           Ability = "off-map"
	Hidden           Ability = "hidden"
	Minefields       Ability = "minefields"
	PrePlots         Ability = "pre-plots"
	FieldWorks       Ability = "field-works"
	Edge             Ability = "edge"
	FieldGuns        Ability = "field-guns"
	AntiMechTraining Ability = "anti-mech-training"
	Reserves         Ability = "reserves"
)

// Fact is something about a battle that is so or is not.
type Fact string

// Facts that the gamemaster states and the code names. vocabulary.yaml has the rest. See Conditions.
const (
	Urban          Fact = "urban"
	Wooded         Fact = "wooded"
	Night          Fact = "night"
	Dusk           Fact = "dusk"
	Ice            Fact = "ice"
	HeavySnow      Fact = "heavy-snow"
	LowGravity     Fact = "low-gravity"
	EnemyCapellan  Fact = "enemy-capellan"
	EnemyCombine   Fact = "enemy-combine"
	EnemyKatherine Fact = "enemy-katherine"
	AirCover       Fact = "air-cover"
	AirGrounded    Fact = "air-grounded"
	NoAirCover     Fact = "no-air-cover"
	AllyCapellan   Fact = "ally-capellan"
	AllyAFFC       Fact = "ally-affc"
)

// Facts that a side declares or brings about. See Contingent.
const (
	MapsCeded        Fact = "maps-ceded"
	Preplanned       Fact = "preplanned"
	InFours          Fact = "in-fours"
	HeldFire         Fact = "held-fire"
	HeldFireLastTurn Fact = "held-fire-last-turn"
	CommandLost      Fact = "command-lost"
	ReserveEntered   Fact = "reserve-entered"
)

// Facts that follow from the forces.
const (
	Outnumbered   Fact = "outnumbered"
	Outnumbering  Fact = "outnumbering"
	TwoToOne      Fact = "two-to-one"
	HalfInReserve Fact = "half-in-reserve"
	HalfEntered   Fact = "half-entered"
	MostInReserve Fact = "most-in-reserve"
	HoverOrJump   Fact = "hover-or-jump"
)
