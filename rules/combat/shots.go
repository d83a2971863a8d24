package combat

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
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

// Shots reads a list of weapons: "1 2 4", "lasers, AC/10 precision", "rotary x6", "flamer heat".
func (f *Fighter) Shots(typed string) ([]Shot, error) {
	var shots []Shot
	if typed = strings.ToLower(strings.TrimSpace(strings.ReplaceAll(typed, "#", ""))); typed == "" || typed == "all" {
		for _, gun := range f.ReadyGuns(false) {
			shots = append(shots, Shot{Mount: gun.Mount})
		}
		return shots, nil
	}
	var items []string
	for _, item := range strings.FieldsFunc(strings.ReplaceAll(typed, " and ", ","), func(r rune) bool { return r == ',' || r == ';' || r == '+' }) {
		if item = strings.TrimSpace(item); numberList().MatchString(item) {
			items = append(items, strings.Fields(item)...)
		} else if item != "" {
			items = append(items, item)
		}
	}
	for _, item := range items {
		name, shot := readShot(item)
		mounts, err := f.mounts(name)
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
		shot.Shots, _ = strconv.Atoi(found[2])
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

// mounts finds a unit's weapons by number, name or family.
func (f *Fighter) mounts(name string) ([]int, error) {
	guns := f.Guns()
	matching := func(fits func(Gun) bool) (mounts []int) {
		for _, gun := range guns {
			if fits(gun) {
				mounts = append(mounts, gun.Mount)
			}
		}
		return mounts
	}
	number, notNumber := strconv.Atoi(name)
	listed, _ := unit.WeaponIndex().Exact(name)
	if mounts := matching(func(g Gun) bool {
		return notNumber == nil && g.Mount+1 == number || g.Weapon == listed || string(g.Weapon.Family) == strings.TrimSuffix(name, "s") || name == "all"
	}); len(mounts) > 0 {
		return mounts, nil
	}
	var carried []unit.WeaponName
	var menu []string
	for _, gun := range guns {
		if menu = append(menu, GunLabel(gun.Mount, string(gun.Name))); !slices.Contains(carried, gun.Name) {
			carried = append(carried, gun.Name)
		}
	}
	found, err := names.Among("weapon", carried).Find(strings.TrimSuffix(name, "s"))
	if err != nil || notNumber == nil {
		return nil, rules.Refuse("“%s” does not pick out a weapon of %s. Give numbers or names from: %s.", rules.Excerpt(name, 40), f.Tag, strings.Join(menu, ", "))
	}
	return matching(func(g Gun) bool { return g.Name == found }), nil
}

// GunLabel gives a weapon with the number by which an order can name it.
func GunLabel(mount int, name string) string { return "#" + strconv.Itoa(mount+1) + " " + name }
