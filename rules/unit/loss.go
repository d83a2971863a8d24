package unit

// Loss is what put a unit out of action. The empty one is a unit that can fight on.
type Loss string

// The losses, apart from a destroyed location, which is named for it. Battles store them as they are written here.
const (
	noTroopersLeft   Loss = "no troopers left"
	wrecked          Loss = "wrecked"
	cockpitDestroyed Loss = "cockpit destroyed"
	engineDestroyed  Loss = "engine destroyed"
	PilotKilled      Loss = "pilot killed"
	PilotDead        Loss = "pilot dead" // killed before this battle, or by a correction
	CrewKilled       Loss = "crew killed"
	FuelTankHit      Loss = "fuel tank hit"
	Abandoned        Loss = "abandoned"
	LostWithCarrier  Loss = "lost with its carrier"
	Drowned          Loss = "drowned"
	Sunk             Loss = "sunk"
	LostInDrop       Loss = "lost in the drop"
	NoFiguresLeft    Loss = "no figure is left"
	PilotUnconscious Loss = "pilot unconscious" // keeps a unit at home
	Crippled         Loss = "destroyed or crippled"
)

func lossOf(l Location) Loss { return Loss(l + " destroyed") }
