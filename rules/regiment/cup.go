package regiment

// CupClause is one effect on the BattleForce 2 command cup. Exactly one effect is set.
type CupClause struct {
	While CupCondition `json:"while,omitempty"`

	// Arranges lets the player set the order of the draws.
	Arranges bool     `json:"arranges,omitempty"`
	Swap     *CupSwap `json:"swap,omitempty"`
	Roll     *CupRoll `json:"roll,omitempty"`
	// Ignores names the commands that have no effect on the regiment.
	Ignores []string `json:"ignores,omitempty"`
}

// CupCondition is what a cup clause depends on. Empty means always.
type CupCondition string

// The conditions of cup clauses.
const (
	CommandUnitInPlay  CupCondition = "command-unit"
	BattalionsApart    CupCondition = "battalions-apart"
	BattalionsTogether CupCondition = "battalions-together"
)

// CupSwap lets the player replace up to Count commands with this one before the game.
type CupSwap struct {
	Command string `json:"command"`
	Count   int    `json:"count"`
	// Special makes the new command a special command.
	Special bool `json:"special,omitempty"`
}

// CupRoll is a 1D6 rolled on a draw. From From to To, another command applies in place of the one drawn.
type CupRoll struct {
	// Drawn is the command that calls for the roll. Empty means every command.
	Drawn string `json:"drawn,omitempty"`
	From  int    `json:"from"`
	To    int    `json:"to"`
	// Becomes is the command that applies. Empty means the player's choice, and the draw counts as special.
	Becomes string `json:"becomes,omitempty"`
}
