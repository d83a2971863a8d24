package cup

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Filled{}, Given{}, Drew{}, Draw{}, Ignored{}, Chose{}, Refilled{}, Swapped{}, Arranged{},
		Changed{}, CommandUnit{}, Battalions{}, PutAway{}, ListChanged{}, Listed{},
	}
}

// When names a cup and the turn that its game is in.
type When struct {
	Cup  string `json:"cup"`
	Turn int    `json:"turn"`
}

// When gives the cup's name and turn.
func (c *Cup) When() When { return When{Cup: c.Name, Turn: c.Turn} }

// title heads something that happened then: "Blue, turn 2: cup refilled".
func (w When) title(what string) words.Text {
	return words.Plain("%s, turn %d: %s", w.Cup, w.Turn, what)
}

// Filled is a new cup.
type Filled struct{ When }

// Kind implements rules.Fact.
func (Filled) Kind() rules.FactKind { return "cup.filled" }

// Words implements rules.Fact.
func (f Filled) Words(rules.Names) words.Text { return f.title("command cup") }

// Given says whose a cup is.
type Given struct {
	Player rules.UserID `json:"player"`
}

// Kind implements rules.Fact.
func (Given) Kind() rules.FactKind { return "cup.given" }

// Words implements rules.Fact.
func (f Given) Words(names rules.Names) words.Text {
	return words.Plain("%s draws from this cup.", names.Person(f.Player))
}

// Drew heads one or more draws.
type Drew struct {
	When
	Count int `json:"count"`
}

// Kind implements rules.Fact.
func (Drew) Kind() rules.FactKind { return "cup.drew" }

// Words implements rules.Fact.
func (f Drew) Words(rules.Names) words.Text {
	return f.title(rules.Count(f.Count, "command") + " drawn")
}

// Kind implements rules.Fact.
func (Draw) Kind() rules.FactKind { return "cup.draw" }

// Words implements rules.Fact.
func (d Draw) Words(names rules.Names) words.Text {
	line := words.Plain("Drew ").Bold("%s", d.Drawn)
	if d.Special {
		line = line.Plain(" (special)")
	}
	switch {
	case d.Open:
		return line.Plain(", rolled %d: any command may apply instead. Name it with ", d.Die).Code("%s", names.Command(rules.ChooseCommand))
	case d.Applies != d.Drawn:
		return line.Plain(", rolled %d: ", d.Die).Bold("%s", d.Applies).Plain(" applies instead")
	case d.Die > 0:
		return line.Plain(", rolled %d: it applies as drawn", d.Die)
	}
	return line
}

// Ignored is a regiment in play that the command just drawn does not affect.
type Ignored struct {
	Regiment string `json:"regiment"`
}

// Kind implements rules.Fact.
func (Ignored) Kind() rules.FactKind { return "cup.ignored" }

// Words implements rules.Fact.
func (f Ignored) Words(rules.Names) words.Text {
	return words.Plain("It has no effect on the %s.", f.Regiment)
}

// Chose heads a draw whose choice of command has been made.
type Chose struct{ When }

// Kind implements rules.Fact.
func (Chose) Kind() rules.FactKind { return "cup.chose" }

// Words implements rules.Fact.
func (f Chose) Words(rules.Names) words.Text { return f.title("command chosen") }

// Refilled is the start of a cup's next turn.
type Refilled struct{ When }

// Kind implements rules.Fact.
func (Refilled) Kind() rules.FactKind { return "cup.refilled" }

// Words implements rules.Fact.
func (f Refilled) Words(rules.Names) words.Text { return f.title("cup refilled") }

// Swapped is a command replaced before the game.
type Swapped struct {
	Cup string  `json:"cup"`
	Out Command `json:"out"`
	In  Command `json:"in"`
}

// Kind implements rules.Fact.
func (Swapped) Kind() rules.FactKind { return "cup.swapped" }

// Words implements rules.Fact.
func (f Swapped) Words(rules.Names) words.Text {
	return words.Plain("%s swaps %s for ", f.Cup, f.Out.Name).Bold("%s", List{f.In}.Entries()[0])
}

// Arranged says that a cup's order is set. It leaves out the order, which is secret.
type Arranged struct {
	Cup string `json:"cup"`
}

// Kind implements rules.Fact.
func (Arranged) Kind() rules.FactKind { return "cup.arranged" }

// Words implements rules.Fact.
func (f Arranged) Words(rules.Names) words.Text {
	return words.Plain("%s has set the order of its commands.", f.Cup)
}

// Changed heads a change in what a cup's clauses depend on.
type Changed struct{ When }

// Kind implements rules.Fact.
func (Changed) Kind() rules.FactKind { return "cup.changed" }

// Words implements rules.Fact.
func (f Changed) Words(rules.Names) words.Text { return f.title("a change for its cup") }

// CommandUnit says whether a regiment's command unit is still in play.
type CommandUnit struct {
	Lost bool `json:"lost,omitempty"`
}

// Kind implements rules.Fact.
func (CommandUnit) Kind() rules.FactKind { return "cup.command-unit" }

// Words implements rules.Fact.
func (f CommandUnit) Words(rules.Names) words.Text {
	if f.Lost {
		return words.Plain("The command unit is lost.")
	}
	return words.Plain("The command unit is in play.")
}

// Battalions says whether a regiment's battalions fight together.
type Battalions struct {
	Together bool `json:"together,omitempty"`
}

// Kind implements rules.Fact.
func (Battalions) Kind() rules.FactKind { return "cup.battalions" }

// Words implements rules.Fact.
func (f Battalions) Words(rules.Names) words.Text {
	if f.Together {
		return words.Plain("The battalions fight together.")
	}
	return words.Plain("The battalions fight apart, never within three hexes.")
}

// PutAway is the end of a cup's game.
type PutAway struct {
	Cup string `json:"cup"`
}

// Kind implements rules.Fact.
func (PutAway) Kind() rules.FactKind { return "cup.put-away" }

// Words implements rules.Fact.
func (f PutAway) Words(rules.Names) words.Text {
	return words.Plain("The cup ").Bold("%s", f.Cup).Plain(" is put away.")
}

// ListChanged heads a new list of the commands that cups are filled with.
type ListChanged struct{}

// Kind implements rules.Fact.
func (ListChanged) Kind() rules.FactKind { return "cup.list-changed" }

// Words implements rules.Fact.
func (ListChanged) Words(rules.Names) words.Text { return words.Plain("Commands for new cups") }

// Listed is the commands that a cup is filled with.
type Listed struct {
	Commands List `json:"commands"`
}

// Kind implements rules.Fact.
func (Listed) Kind() rules.FactKind { return "cup.listed" }

// Words implements rules.Fact.
func (f Listed) Words(rules.Names) words.Text { return words.Plain("%s", f.Commands) }
