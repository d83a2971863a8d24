package unit

import (
	"bytes"
	"embed"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

//go:embed data
var data embed.FS

func dataFile(name string) []byte { return rules.BuiltIn(data.ReadFile("data/" + name)) }

// Weapons lists the catalogue: Inner Sphere, Clan, battle armor, advanced, then small arms.
func Weapons() []*Weapon { return slices.Clone(weapons()) }

// Weapon gives the figures of the weapon of exactly this name, or nil.
func (n WeaponName) Weapon() *Weapon { return weaponsByName()[n] }

// WeaponIndex finds weapons by what a player types.
func WeaponIndex() *names.Index[*Weapon] { return weaponIndex() }

var weaponsByName = sync.OnceValue(func() map[WeaponName]*Weapon {
	byName := map[WeaponName]*Weapon{}
	for _, w := range weapons() {
		byName[w.Name] = w
	}
	return byName
})

var weaponIndex = sync.OnceValue(func() *names.Index[*Weapon] { return names.NewIndex("weapon", weapons(), (*Weapon).Spellings) })

// Spellings lists the weapon's name, and the short and long forms that players type.
func (w *Weapon) Spellings() []string {
	short := strings.NewReplacer("Rotary AC", "RAC", "Ultra AC", "UAC", "Machine Gun", "MG", "Anti-Missile System", "AMS",
		"Streak SRM", "SSRM", "-X AC", "-X", "Gauss Rifle", "Gauss")
	long := strings.NewReplacer("AC/", "Autocannon ", "LB ", "LBX ", "-X AC", "")
	return []string{string(w.Name), short.Replace(string(w.Name)), long.Replace(string(w.Name))}
}

var weapons = sync.OnceValue(func() []*Weapon {
	advanced := weaponsIn("advanced-weapons.csv")
	for _, w := range advanced {
		w.Advanced = true
	}
	all := slices.Concat(weaponsIn("weapons.csv"), weaponsIn("suit-weapons.csv"), advanced)
	type arms struct {
		Name       WeaponName `yaml:"name"`
		PerTrooper int        `yaml:"per-trooper"`
		Reach      int        `yaml:"reach"`
	}
	for _, a := range rules.BuiltIn(datafile.Decode[[]arms](dataFile("small-arms.yaml"))) {
		all = append(all, &Weapon{
			Name: a.Name, Family: SmallArms, Group: 2, PerTrooper: a.PerTrooper,
			Ranges: Ranges{Short: a.Reach, Medium: 2 * a.Reach, Long: 3 * a.Reach},
		})
	}
	return all
})

// weaponsIn reads a table of weapons, which may leave out the columns that it has no use for.
func weaponsIn(file string) (all []*Weapon) {
	rows := rules.BuiltIn(csv.NewReader(bytes.NewReader(dataFile(file))).ReadAll())
	for _, row := range rows[1:] {
		all = append(all, weaponFrom(func(column string) string {
			if i := slices.Index(rows[0], column); i >= 0 {
				return row[i]
			}
			return ""
		}))
	}
	return all
}

func weaponFrom(cell func(column string) string) *Weapon {
	number := func(text string) float64 {
		if text == "" {
			return 0
		}
		return rules.BuiltIn(strconv.ParseFloat(text, 64))
	}
	whole := func(column string) int { return int(number(cell(column))) }
	w := &Weapon{
		Name: WeaponName(cell("name")), Family: Family(cell("family")),
		Heat: whole("heat"), Rack: whole("rack"), Group: whole("group"), Rapid: whole("rapid"),
		Ranges: Ranges{Min: whole("min"), Short: whole("short"), Medium: whole("medium"), Long: whole("long")},
		ToHit:  whole("to-hit"), ClusterBonus: whole("cluster"), Jams: whole("jams"), Explosion: whole("explosion"),
		Burst: int(math.Ceil(number(cell("burst")))), HalfBurst: cell("burst") == "0.5",
		House: cell("house") != "", also: strings.FieldsFunc(cell("also"), func(r rune) bool { return r == ';' }),
		Tons: number(cell("tons")), Slots: whole("slots"), Shots: whole("shots"), Maps: whole("maps"),
		Cost: whole("cost"), AmmoCost: whole("ammo-cost"),
		BattleValue: whole("value"), AmmoValue: whole("ammo-value"), AeroValue: whole("aero-value"),
	}
	for code := range strings.FieldsSeq(cell("codes")) {
		w.Codes = append(w.Codes, Code(code))
	}
	byBracket := strings.Split(cell("damage"), "/")
	for i := range w.Damage {
		w.Damage[i] = int(number(byBracket[min(i, len(byBracket)-1)]))
	}
	return w
}

// The Field Manual's prices in C-bills, and its Battle Value for an Infiltrator Mk. II squad.
const (
	ComputerCostPerTon = 10_000
	InfiltratorCost    = 2_600_000
	InfiltratorValue   = 121
)

// ComputerTons is the weight, and the slots, of a targeting computer for that many tons of direct-fire weapons.
func ComputerTons(directFire float64, clan bool) int {
	if clan {
		return int(math.Ceil(directFire / 5))
	}
	return int(math.Ceil(directFire / 4))
}
