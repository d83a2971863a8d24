package combat

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

var (
	burstSuffix = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|\s|(\d))[x×](\d)\b`) })
	numberList  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+([x×]\d)?\s*)+$`) })
)

// ReadyGuns lists the weapons that can fire: artillery, or all the others.
func (f *Fighter) ReadyGuns(artillery bool) []Gun {
	return slices.DeleteFunc(f.Guns(), func(g Gun) bool { return g.Fault != "" || artillery != (g.Weapon.Family == unit.Artillery) })
}

// Shots reads a list of weapons: "1 2 4", "1-3", "lasers, AC/10 precision", "rotary x6", "flamer heat", "all but PPC".
func (f *Fighter) Shots(text string) ([]Shot, error) {
	text = strings.ToLower(typed.Plain(strings.ReplaceAll(text, "#", "")))
	exceptions, all := typed.AllBut(text)
	if text != "" && !all {
		return f.carried().shots(text)
	}
	held, err := f.carried().shots(exceptions)
	if err != nil {
		return nil, err
	}
	var shots []Shot
	for _, gun := range f.ReadyGuns(false) {
		if !slices.ContainsFunc(held, func(s Shot) bool { return s.Mount == gun.Mount }) {
			shots = append(shots, Shot{Mount: gun.Mount})
		}
	}
	if len(shots) == 0 && len(held) > 0 {
		return nil, rules.Refuse("“%s” leaves %s no weapon to fire.", rules.Excerpt(text, 40), f.Tag)
	}
	return shots, nil
}

// weaponItems cuts a list of weapons. Spaces are enough between their numbers.
func weaponItems(text string) []string {
	const mostWeapons = 99
	var items []string
	for _, item := range typed.List(strings.ReplaceAll(text, "+", ",")) {
		if numberList().MatchString(item) {
			items = append(items, strings.Fields(item)...)
			continue
		}
		numbers, err := typed.Numbers(item, mostWeapons)
		if err != nil {
			items = append(items, strings.TrimPrefix(item, "the "))
		}
		for _, n := range numbers {
			items = append(items, strconv.Itoa(n))
		}
	}
	return items
}

func (c carried) shots(text string) ([]Shot, error) {
	var shots []Shot
	for _, item := range weaponItems(text) {
		name, shot := readShot(item)
		mounts, err := c.mounts(name)
		if err != nil {
			return nil, err
		}
		for _, shot.Mount = range mounts {
			shots = append(slices.DeleteFunc(shots, func(s Shot) bool { return s.Mount == shot.Mount }), shot)
		}
	}
	return shots, nil
}

// readShot takes the burst, munition and "heat" off a weapon's name.
func readShot(item string) (name string, shot Shot) {
	if found := burstSuffix().FindStringSubmatch(item); found != nil {
		shot.Shots = typed.Digits(found[2])
		item = burstSuffix().ReplaceAllString(item, "$1")
	}
	words := strings.Fields(strings.NewReplacer("(", " ", ")", " ").Replace(item))
	for len(words) > 1 {
		word := words[len(words)-1]
		if munition := unit.Munition(word); slices.Contains(unit.Munitions(), munition) {
			shot.Munition = munition
		} else if word == "heat" {
			shot.Heat = true
		} else if word != "standard" {
			break
		}
		words = words[:len(words)-1]
	}
	return strings.Join(words, " "), shot
}

// GunLabel gives a weapon with the number by which an order can name it.
func GunLabel(mount int, name string) string { return "#" + strconv.Itoa(mount+1) + " " + name }

// carried reads the names and numbers by which an order picks a unit's weapons.
type carried struct {
	tag  string
	guns []Gun
}

func (f *Fighter) carried() carried { return carried{tag: f.Tag, guns: f.Guns()} }

// mounts finds weapons by number, name or family.
func (c carried) mounts(name string) ([]int, error) {
	number, notNumber := typed.Whole(name)
	listed, _ := unit.WeaponIndex().Exact(name)
	singular := strings.TrimSuffix(name, "s")
	mounts := c.matching(func(g Gun) bool {
		numbered := notNumber == nil && g.Mount+1 == number
		return numbered || g.Weapon == listed || string(g.Weapon.Family) == singular || name == "all"
	})
	if len(mounts) > 0 {
		return mounts, nil
	}
	var kinds []unit.WeaponName
	var menu []string
	for _, gun := range c.guns {
		menu = append(menu, GunLabel(gun.Mount, string(gun.Name)))
		if !slices.Contains(kinds, gun.Name) {
			kinds = append(kinds, gun.Name)
		}
	}
	found, err := names.Among("weapon", kinds).Find(singular)
	if err != nil || notNumber == nil {
		return nil, rules.Refuse("“%s” does not pick out a weapon of %s. Give numbers or names from: %s.",
			rules.Excerpt(name, 40), c.tag, strings.Join(menu, ", "))
	}
	return c.matching(func(g Gun) bool { return g.Name == found }), nil
}

func (c carried) matching(fits func(Gun) bool) (mounts []int) {
	for _, gun := range c.guns {
		if fits(gun) {
			mounts = append(mounts, gun.Mount)
		}
	}
	return mounts
}
