package unit

// Outfit is how a platoon's file arms its squads. A battle plays the nearest stock weapon, so only Battle Value reads this.
type Outfit struct {
	SquadSize int `json:"squad_size"`
	// Primary and Secondary are weapons as the file names them. In each squad, Secondaries troopers carry the second.
	Primary     string `json:"primary"`
	Secondary   string `json:"secondary,omitempty"`
	Secondaries int    `json:"secondaries,omitempty"`
	// Armor is the kit that the file says the troopers wear. Encumbered and Sneaks say that it slows them, and that it hides them.
	Armor       string      `json:"armor,omitempty"`
	Encumbered  bool        `json:"encumbered,omitempty"`
	Sneaks      bool        `json:"sneaks,omitempty"`
	Specialties []Specialty `json:"specialties,omitempty"`
}

// Specialty is a platoon's training for some kind of work or ground.
type Specialty string

// The specialties that add to a platoon's value.
const (
	Engineers     Specialty = "engineers"
	Marines       Specialty = "marines"
	Mountaineers  Specialty = "mountain troops"
	Paratroops    Specialty = "paratroops"
	HostileWorlds Specialty = "hostile environments"
	Divers        Specialty = "divers"
)
