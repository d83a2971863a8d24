package economy

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/price"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// ItemKind says how an item is priced and counted.
type ItemKind int

// The kinds of item. Ammunition and computers go by the ton, the others by the piece.
const (
	Ammunition ItemKind = iota
	Computer
	Gun
	Squad
)

// Item is something that the quartermaster supplies.
type Item struct {
	Name force.ItemName
	Kind ItemKind
	// Weapon is the gun itself, or what fires the ammunition.
	Weapon   *unit.Weapon
	Munition unit.Munition
}

const (
	computerName force.ItemName = "Targeting Computer"
	ammoVolley   house.Figure   = "ammo-volley"
)

func ammunition(w *unit.Weapon, m unit.Munition) Item {
	name := string(w.Name) + " ammunition"
	if m != unit.Standard {
		name = strings.ToUpper(string(m[:1])) + string(m[1:]) + " " + name
	}
	return Item{Name: force.ItemName(name), Kind: Ammunition, Weapon: w, Munition: m}
}

// catalogue has the Field Manual's equipment first, since that is what is suggested first.
var catalogue = sync.OnceValue(func() []Item {
	var guns, restricted, common []Item
	for _, w := range unit.Weapons() {
		if w.Cost > 0 {
			guns = append(guns, Item{Name: force.ItemName(w.Name), Kind: Gun, Weapon: w})
		}
		for _, m := range w.Munitions() {
			if item := ammunition(w, m); item.restricted() {
				restricted = append(restricted, item)
			} else if w.Tons > 0 {
				common = append(common, item)
			}
		}
	}
	others := []Item{{Name: computerName, Kind: Computer}, {Name: "Infiltrator Mk. II squad", Kind: Squad}}
	return slices.Concat(guns, others, restricted, common)
})

var itemIndex = sync.OnceValue(func() *names.Index[Item] { return names.NewIndex("item", catalogue(), Item.spellings) })

func (i Item) spellings() []string {
	spellings := []string{string(i.Name)}
	if i.Weapon == nil {
		return spellings
	}
	munitions := []string{string(i.Munition), i.Munition.String()}
	if i.Munition == unit.ArmorPiercing {
		munitions = []string{string(i.Munition), "armour-piercing", "AP"}
	}
	for _, weapon := range i.Weapon.Spellings() {
		if i.Kind == Gun {
			spellings = append(spellings, weapon)
			continue
		}
		for _, munition := range munitions {
			for _, suffix := range []string{" ammunition", " ammo", ""} {
				// A gun that is itself for sale keeps its bare name.
				if suffix != "" || i.Weapon.Cost == 0 {
					spellings = append(spellings, munition+" "+weapon+suffix, weapon+" "+munition+suffix)
				}
			}
		}
	}
	return spellings
}

// SuggestItems lists up to limit names for what has been typed so far.
func SuggestItems(typed string, limit int) []string { return itemIndex().Suggest(typed, limit) }

// FindItem returns the item that a typed name means.
func FindItem(typed string) (Item, error) {
	item, err := itemIndex().Find(typed)
	if err == nil {
		return item, nil
	}
	// A special munition for a gun that cannot fire it is refused for that reason.
	words := strings.NewReplacer("ammunition", "", "ammo", "").Replace(names.Fold(typed))
	for _, m := range unit.Munitions() {
		before, after, named := strings.Cut(words, names.Fold(m.String()))
		if w, known := unit.WeaponIndex().Exact(before + after); named && known && w.CanLoad(m) != nil {
			return item, w.CanLoad(m)
		}
	}
	return item, err
}

// ItemNamed returns the item of exactly this name.
func ItemNamed(name force.ItemName) (Item, bool) {
	if i := slices.IndexFunc(catalogue(), func(item Item) bool { return item.Name == name }); i >= 0 {
		return catalogue()[i], true
	}
	return Item{Name: name, Kind: Gun}, false
}

// restricted is true of the Field Manual's new equipment.
func (i Item) restricted() bool {
	return i.Kind != Ammunition || i.Munition.Special() || i.Weapon.Family == unit.Rotary
}

// suppliedTo keeps the Field Manual's equipment from any force but a Federated Suns one.
// Its LAAF-supplied regiments count as such, and so does a force of no stated faction.
func (i Item) suppliedTo(f *force.Force) bool {
	federated := f.Faction == "" || f.Faction == regiment.FederatedSuns || f.Faction == regiment.LyranAlliance && f.Regiment != ""
	return federated || !i.restricted()
}

const notSuppliedTo = "%s goes to Federated Suns forces only, and %s is a %s force."

// ByTheTon is false of what is sold by the piece.
func (i Item) ByTheTon() bool { return i.Kind == Ammunition || i.Kind == Computer }

// price is that of one ton or one piece.
func (i Item) price(figures house.Figures) rules.CBills {
	switch i.Kind {
	case Computer:
		return unit.ComputerCostPerTon
	case Squad:
		return unit.InfiltratorCost
	case Gun:
		return price.Weapon(i.Weapon)
	}
	if figure := i.HouseFigure(figures); figure != "" {
		return rules.CBills(i.Munition.Cost(figures.Of(figure)))
	}
	return price.Ammunition(i.Weapon, i.Munition)
}

// HouseFigure is the one that the price rests on, or "" if it is the price list's.
func (i Item) HouseFigure(figures house.Figures) house.Figure {
	if i.Kind != Ammunition || i.Weapon.AmmoCost > 0 {
		return ""
	}
	figure := house.Figure("ammo-" + strings.ReplaceAll(string(i.Weapon.Family), " ", "-"))
	switch {
	case i.Weapon.Tons == 0:
		figure = ammoVolley
	case i.Weapon.Family == unit.Autocannon:
		figure = house.Figure(fmt.Sprint("ammo-ac-", i.Weapon.Salvo()))
	}
	if figures.Has(figure) || price.Ammunition(i.Weapon, i.Munition) == 0 {
		return figure
	}
	return ""
}

// roundsPerTon is of ammunition.
func (i Item) roundsPerTon() int { return i.Munition.Rounds(i.Weapon.Shots) }

// amount writes so many tons or pieces: "2 tons of AC/10 ammunition".
func (i Item) amount(quantity int) string {
	switch {
	case i.Kind == Computer:
		return fmt.Sprintf("%d-ton %s", quantity, i.Name)
	case i.Kind == Ammunition:
		return fmt.Sprintf("%s of %s", rules.Count(quantity, "ton"), i.Name)
	case quantity > 1:
		return fmt.Sprintf("%d × %s", quantity, i.Name)
	}
	return string(i.Name)
}

// InStores writes what a force's stores count: "10 rounds".
func (i Item) InStores(count int) string {
	if strings.HasSuffix(string(i.Name), "armor") {
		return rules.Count(count, "point")
	}
	return rules.Count(count, map[ItemKind]string{Ammunition: "round", Computer: "ton", Gun: "spare"}[i.Kind])
}

// Lot is an amount of an item, priced.
type Lot struct {
	Item
	Quantity int
	Cost     rules.CBills
	// Description says what the amount comes to, and how the price is reached.
	Description []string
}

// Lot prices so many tons or pieces. For a computer, they are the tons of direct-fire weapons that it is to aim.
func (i Item) Lot(amount int, figures house.Figures) Lot {
	lot, each := Lot{Item: i, Quantity: amount}, i.price(figures)
	switch i.Kind {
	case Computer:
		lot.Quantity = unit.ComputerTons(float64(amount), false)
		lot.Description = []string{
			fmt.Sprintf("For %s of direct-fire weapons it weighs %s and takes %s.",
				rules.Count(amount, "ton"), rules.Count(lot.Quantity, "ton"), rules.Count(lot.Quantity, "slot")),
			fmt.Sprintf("Each ton of computer costs %s.", each),
		}
	case Ammunition:
		ton := fmt.Sprintf("A ton holds %s and costs %s", rules.Count(i.roundsPerTon(), "round"), each)
		if i.Munition.Special() {
			standard := ammunition(i.Weapon, unit.Standard).price(figures)
			ton += fmt.Sprintf(", %g times standard (%s)", float64(i.Munition.Cost(10))/10, standard)
		}
		lot.Description = []string{ton + "."}
		if amount > 1 {
			lot.Description = append(lot.Description, fmt.Sprintf("That is %d rounds in all.", amount*i.roundsPerTon()))
		}
	case Gun:
		lot.Description = []string{fmt.Sprintf("It weighs %g tons, takes %d slots and comes unloaded. Its ammunition costs %s a ton.",
			i.Weapon.Tons, i.Weapon.Slots, rules.CBills(i.Weapon.AmmoCost))}
	case Squad:
		lot.Description = []string{"A squad is four troopers, and joins the force when it arrives."}
	}
	if i.restricted() {
		lot.Description = append(lot.Description, "For Federated Suns forces only.")
	}
	lot.Cost = each * rules.CBills(lot.Quantity)
	return lot
}

func (l Lot) String() string { return l.amount(l.Quantity) }
