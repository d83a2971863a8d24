package mechd20

import (
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Correctable implements battle.Corrector. A location stands for its armor.
func (*Game) Correctable() []string {
	things := []string{"health", "hex", "prone", "riding", "weapon-lost", "weapon-back", "facing", "heat", "criticals", "defence"}
	for _, l := range allLocations() {
		things = append(things, string(l))
	}
	return things
}

// Correct implements battle.Corrector.
func (g *Game) Correct(b *battle.Battle, u *battle.Unit, what, value string) ([]rules.Event, error) {
	if u == nil {
		return nil, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	s := play{field: g.field(b), report: &battle.Report{}}
	p := s.piece(u.Tag)
	var err error
	switch what {
	case "health":
		err = p.correctHealth(value)
	case "defence":
		err = p.correctDefence(value)
	case "hex":
		err = s.correctHex(p, value)
	case "facing", "heat", "criticals":
		err = s.correctMachine(p, what, value)
	case "prone":
		err = s.correctProne(p, value)
	case "riding":
		err = s.correctRiding(p, value)
	case "weapon-lost", "weapon-back":
		err = p.correctWeapon(value, what == "weapon-lost")
	default:
		err = p.correctArmor(Location(what), value)
	}
	if err != nil {
		return nil, err
	}
	s.report.Add(Corrected{Unit: p.ref(), State: u.State, Status: s.status(p)})
	if b.Step.Name != Combat {
		s.cleanUp()
	}
	return s.report.Lines, nil
}

// correctHealth also sets the strength for this phase, since the figure was wrong all along.
func (p *piece) correctHealth(text string) (err error) {
	if p.Card.Kind != Infantry {
		return rules.Refuse("%s has armor, not health. Correct one of its locations, such as %s.", p, p.Armor.locations()[0])
	}
	p.Fallen = 0
	p.Health, err = typed.Left(text, p.Card.Health)
	return err
}

// correctDefence changes the card for this battle alone.
func (p *piece) correctDefence(text string) error {
	const highest = 40
	defence, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || defence < 1 || defence > highest {
		return rules.Refuse("A defence is a number from 1 to %d.", highest)
	}
	p.Card.Defence = defence
	return nil
}

func (p *piece) correctArmor(l Location, text string) error {
	whole, has := p.Card.Armor[l]
	if !has {
		return rules.Refuse("%s has no %s.", p, l)
	}
	left, err := typed.Left(text, whole)
	if err != nil {
		return err
	}
	p.Armor[l] = left
	if left > 0 {
		p.Wrecked = where(p.Wrecked, func(lost Location) bool { return lost != l })
	}
	return nil
}

func (p *piece) correctWeapon(typed string, lost bool) error {
	w, err := weaponIndex(p.Card.Weapons).Find(typed)
	p.Silenced = slices.DeleteFunc(p.Silenced, func(name string) bool { return name == w.Name })
	if lost {
		p.Silenced = append(p.Silenced, w.Name)
	}
	return err
}

const nowhere = "none"

func (s play) correctHex(p *piece, typed string) (err error) {
	if p.riding() {
		return rules.Refuse("%s is wherever %s is. Correct that unit's hex.", p, p.Carrier)
	}
	p.standIn(hex.Coord{})
	p.Moved = s.b.Turn
	if s.OnMap() || !names.Same(typed, nowhere) {
		p.Hex, err = hex.ParseCoord(typed)
	}
	if err == nil && s.OnMap() {
		return s.mustFit(p, p.Hex)
	}
	return err
}

func (s play) correctMachine(p *piece, what, value string) (err error) {
	const hottest = 99
	switch {
	case !s.OnMap() || p.Card.Kind == Infantry || what == "heat" && p.Card.Kind != Mech:
		return rules.Refuse("The bot keeps no %s for %s in this battle.", what, p)
	case what == "facing":
		return p.Facing.UnmarshalText([]byte(value))
	case what == "heat":
		p.Heat, err = typed.Left(value, hottest)
		p.ShutDown = p.ShutDown && p.Heat >= shutdownHeat
		return err
	case !names.Same(value, nowhere):
		return rules.Refuse("Criticals can only be cleared, with value:none.")
	}
	p.Criticals = nil
	return nil
}

func (s play) correctProne(p *piece, text string) error {
	prone, err := typed.YesNo(text)
	switch {
	case p.Card.Kind != Mech:
		return rules.Refuse("Only a 'Mech falls prone.")
	case err == nil && !prone && p.lame():
		return rules.Refuse("%s has lost a leg. Correct that leg's armor first.", p)
	}
	p.Prone = prone
	p.Moved = s.b.Turn
	return err
}

func (s play) correctRiding(p *piece, typed string) error {
	if names.Same(typed, nowhere) {
		at := p.at()
		if s.OnMap() && known(at) {
			at = s.nearestFit(p, at)
		}
		p.standIn(at)
		return nil
	}
	carrier, err := s.b.Index(p.unit.Side).Find(typed)
	if err != nil {
		return err
	}
	return s.mount(p, s.piece(carrier.Tag), nil)
}
