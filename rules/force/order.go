package force

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// Size is how large a force is rolled.
type Size string

// The sizes. Each from the lance up is three of the one before.
const (
	SizeUnit      Size = "unit"
	SizeLance     Size = "lance"
	SizeCompany   Size = "company"
	SizeBattalion Size = "battalion"
	SizeRegiment  Size = "regiment"
)

// Sizes lists the sizes, smallest first.
func Sizes() []Size { return []Size{SizeUnit, SizeLance, SizeCompany, SizeBattalion, SizeRegiment} }

func (s Size) units() int {
	return map[Size]int{SizeUnit: 1, SizeLance: 4, SizeCompany: 12, SizeBattalion: 36, SizeRegiment: 108}[cmp.Or(s, SizeLance)]
}

// Arm is what a force or one of its slots is made of.
type Arm string

// The arms. A single slot is never Mixed.
const (
	Mechs        Arm = "mech"
	Vehicles     Arm = "vehicle"
	Mixed        Arm = "mixed"
	Cavaliers    Arm = "cavalier"
	Infiltrators Arm = "infiltrator"
	Platoons     Arm = "infantry"
)

// Arms lists every arm.
func Arms() []Arm { return []Arm{Mechs, Vehicles, Mixed, Cavaliers, Infiltrators, Platoons} }

func (a Arm) isTroops() bool { return a == Cavaliers || a == Infiltrators || a == Platoons }

// Experiences lists the levels of experience, lowest first.
func Experiences() []Experience { return []Experience{Green, Regular, Veteran, Elite} }

// Order is everything that is declared before a force is rolled. The zero value
// is a lance of Regular 'Mechs on column C of the Federated Suns table.
type Order struct {
	Regiment regiment.Regiment
	// Table and Rating take the place of the regiment's own.
	Table        regiment.Table
	Rating       regiment.Rating
	RandomRating bool
	// LanceRatings are for the first lances, in order.
	LanceRatings []regiment.Rating
	// FreeColumn is the choice on a 6, where a die picks each 'Mech's column.
	FreeColumn regiment.Rating

	Size Size
	// Weight is every lance's type, or a single unit's class.
	Weight unit.Class
	Arm    Arm
	// VehicleLances is how many of the last lances are vehicles.
	VehicleLances int
	// Attached are squads and platoons on top of the size.
	Attached   map[Arm]int
	Experience Experience

	Salvage, CrossSupply Share
	// SalvageTable chooses where a regiment's clause offers two.
	SalvageTable regiment.Table

	// Match is a force whose strength the new one should have, measured By one thing and scaled by a Difficulty.
	Match      *Force
	By         Measure
	Difficulty Difficulty
}

// Share is a declaration to roll some 'Mechs on another column. With no Slots, the usual ones are taken.
type Share struct {
	Taken bool
	Slots []Tag
}

func wordsIn(text string) []string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToUpper(strings.Join(typed.List(text), " ")), separates)
}

// DeclareShare reads a list of slots such as "A4, C1" or "A1-A3". Naming any takes the share.
func DeclareShare(taken bool, slots string) Share {
	share := Share{Taken: taken}
	slots = typed.SpellOutTags(slots, func(tag string) bool { return Tag(tag).Valid() })
	// A hyphen that is left stays in its word, so that A1-C1 is refused and not read as two slots.
	separates := func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ToUpper(strings.Join(typed.List(slots), " ")), separates) {
		share.Taken = true
		share.Slots = append(share.Slots, Tag(word))
	}
	return share
}

// ParseRatings reads a rating for each lance: "A, B, C" or "ABC".
func ParseRatings(typed string) ([]regiment.Rating, error) {
	var ratings []regiment.Rating
	for _, letter := range strings.Join(wordsIn(typed), "") {
		rating, err := regiment.ParseRating(string(letter))
		if err != nil {
			return nil, rules.Refuse("Give one of A, B, C, D or F for each lance, such as “A B C”.")
		}
		ratings = append(ratings, rating)
	}
	return ratings, nil
}

// slot is the place of one unit in a force that is yet to be rolled.
type slot struct {
	tag Tag
	arm Arm
	// class is set beforehand only when matching another force.
	class  unit.Class
	clause Clause
}

// plan is the slots of each lance.
type plan [][]slot

// plan lays out the force: the main body, then what is attached.
func (o Order) plan() (plan, error) {
	p, err := o.mainBody()
	if err != nil {
		return nil, err
	}
	if len(o.LanceRatings) > len(p) {
		return nil, rules.Refuse("That is %s for %s.", rules.Count(len(o.LanceRatings), "rating"), rules.Count(len(p), "lance"))
	}
	total := len(slices.Concat(p...))
	for _, arm := range Arms() {
		count := max(0, o.Attached[arm])
		total += count
		if count > MaxUnits || total > MaxUnits {
			return nil, rules.Refuse("A force holds at most %d units. Attach fewer squads and platoons.", MaxUnits)
		}
		p = slices.AppendSeq(p, slices.Chunk(slices.Repeat([]slot{{arm: arm}}, count), lanceSize))
	}
	for i := range p {
		for j := range p[i] {
			p[i][j].tag = tagOf(letterOf(i), j+1)
		}
	}
	return p, nil
}

func (o Order) mainBody() (plan, error) {
	p := plan(slices.Collect(slices.Chunk(make([]slot, o.Size.units()), lanceSize)))
	if err := o.checkMatch(); err != nil {
		return nil, err
	}
	if o.Match != nil {
		p = o.matching(p)
	}
	switch {
	case o.VehicleLances > len(p):
		return nil, rules.Refuse("The force has only %s. Ask for fewer vehicle lances, or a larger size.", rules.Count(len(p), "lance"))
	case o.Arm == Mixed && o.Size == SizeUnit:
		return nil, rules.Refuse("One unit cannot be mixed. Choose type:mech or type:vehicle.")
	}
	for i, lance := range p {
		for j := range lance {
			lance[j].arm = cmp.Or(o.armAt(i, j, len(p)), lance[j].arm, Mechs)
		}
	}
	return p, nil
}

// armAt mixes a force as two 'Mech lances to one of vehicles, and a lone lance half and half.
func (o Order) armAt(lance, place, lances int) Arm {
	usualMix := o.Arm == Mixed && o.VehicleLances == 0
	switch {
	case lance >= lances-o.VehicleLances, usualMix && lances >= 3 && lance%3 == 2, usualMix && lances < 3 && place >= lanceSize/2:
		return Vehicles
	case o.Arm == Mixed:
		return Mechs
	default:
		return o.Arm
	}
}

// mechs lists the 'Mech slots of each lance that has any.
func (p plan) mechs() [][]*slot {
	var lances [][]*slot
	for _, lance := range p {
		var mechs []*slot
		for j := range lance {
			if lance[j].arm == Mechs {
				mechs = append(mechs, &lance[j])
			}
		}
		if len(mechs) > 0 {
			lances = append(lances, mechs)
		}
	}
	return lances
}
