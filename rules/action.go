package rules

// Action is something that a player can do. A rule that gives advice names the
// action, and Names.Command says how it is asked for.
type Action string

// Campaigns.
const (
	AppointGamemaster Action = "appoint a gamemaster"
	SetHouseFigure    Action = "set a house figure"
	GoAway            Action = "go away"
)

// Forces and designs.
const (
	ShowForce    Action = "show a force"
	AddUnit      Action = "add a unit"
	RemoveUnit   Action = "remove a unit"
	ImportForce  Action = "import a force"
	ExportForce  Action = "export a force"
	ImportTable  Action = "import a table"
	ImportDesign Action = "import a design"
	ShowRegiment Action = "show a regiment"
)

// The command cup.
const (
	ChooseCommand Action = "choose a command"
	EndCupTurn    Action = "end the cup's turn"
	ShowCup       Action = "show a cup"
)

// Characters.
const (
	PostCharacter    Action = "post a character"
	BuyGear          Action = "buy gear"
	JoinSkirmish     Action = "join a skirmish"
	EquipCharacter   Action = "equip a character"
	SetFigures       Action = "set a character's figures"
	RetireCharacter  Action = "retire a character"
	ImportCharacter  Action = "import a character"
	ExportCharacter  Action = "export a character"
	AwardXP          Action = "award XP"
	SpendXP          Action = "spend XP"
	ChooseSkill      Action = "choose a skill for XP"
	ContinueLifePath Action = "go on with a Life Path"
	BeginLifePath    Action = "begin a Life Path"
	LeaveLifePath    Action = "leave a Life Path"
	ExportLifePaths  Action = "export Life Paths"
)

// Repairs and supply.
const (
	OrderRepair    Action = "order a repair"
	OrderSupplies  Action = "order supplies"
	CancelSupplies Action = "cancel a requisition"
	LoadAmmunition Action = "load ammunition"
)

// Contracts.
const (
	SeekContract    Action = "ask for offers"
	ShowContract    Action = "show a contract"
	AbandonContract Action = "abandon a contract"
)

// Any battle.
const (
	JoinBattle    Action = "join the battle"
	SetBot        Action = "hand a side to the bot or take it over"
	CorrectBattle Action = "correct the battle"
	ReportLosses  Action = "report losses"
	ResumeBattle  Action = "resume the battle"
	RollBack      Action = "roll back a window"
	ReopenWindow  Action = "reopen a window"
	ShowBriefing  Action = "show the briefing"
	EndBattle     Action = "end the battle"
	CancelOrders  Action = "cancel orders"
	ShowOrders    Action = "show orders"
	WriteOrder    Action = "write an order"
	HoldInReserve Action = "hold units in reserve"
	HideUnit      Action = "hide a unit"
)

// BattleTech on a map.
const (
	Deploy        Action = "deploy"
	Move          Action = "move"
	Fire          Action = "fire"
	Spot          Action = "spot"
	FireArtillery Action = "fire artillery"
	ListTargets   Action = "list targets"
)

// 28mm.
const (
	MinisMove     Action = "move figures"
	MinisRefill   Action = "refill a platoon"
	MinisFire     Action = "fire with figures"
	MinisBuilding Action = "enter a building's figures"
)

// Mech D20.
const (
	D20AddWeapon    Action = "add a weapon to a card"
	D20ExportCards  Action = "export cards"
	D20EnterMech    Action = "enter a 'Mech's card"
	D20RollLocation Action = "roll a hit location"
	D20RemoveUnit   Action = "remove a card from a force"
	D20Place        Action = "place a card"
	D20Move         Action = "move a card"
	D20Attack       Action = "attack with a card"
	D20Damage       Action = "damage a card"
)

// Centurion.
const (
	CenturionAddUnit    Action = "add a Centurion unit"
	CenturionRefit      Action = "refit Centurion units"
	CenturionIntercept  Action = "roll an interception"
	CenturionFlak       Action = "roll flak"
	CenturionBlast      Action = "roll a blast"
	CenturionArtillery  Action = "call artillery"
	CenturionPaint      Action = "paint a target"
	CenturionAct        Action = "take an action"
	CenturionShowWeapon Action = "show a weapon"
	CenturionOrder      Action = "give a Centurion order"
)
