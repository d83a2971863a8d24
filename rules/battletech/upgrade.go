package battletech

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Upgrade rewrites an order of sheet format 1, which stored a move's path and a fire order's weapons as text.
// The text is read as it was then, so nothing here may follow later changes to what players can type.
// The order keeps the words in which it was sealed.
func (g *Game) Upgrade(b *battle.Battle, o *turn.Order) error {
	var old struct{ Path, Weapons string }
	move, isMove := battle.Read[Move](*o)
	fire, isFire := battle.Read[Fire](*o)
	if !isMove && !isFire {
		return nil
	}
	if err := json.Unmarshal(o.Data, &old); err != nil {
		return fmt.Errorf("the order %q: %w", o.Text, err)
	}
	switch {
	case old.Path != "":
		o.Data = battle.NewOrder(o.Unit, withOldPath(move, old.Path)).Data
	case old.Weapons != "":
		p := g.field(b).piece(o.Unit)
		fire.Weapons = p.weaponsOf(oldShots(p, old.Weapons))
		if len(fire.Weapons) == 0 {
			fire = Fire{Second: fire.Second} // text that picked out no weapon fired none
		}
		o.Data = battle.NewOrder(o.Unit, fire).Data
	}
	return nil
}

// withOldPath reads a path, which was always stored in one spelling: "hold", "jump 0712 NE" or "masc run stand F3 R1".
func withOldPath(move Move, path string) Move {
	path, move.MASC = strings.CutPrefix(path, "masc ")
	mode, steps, moves := strings.Cut(path, " ")
	if moves {
		move.Mode = hex.Mode(mode)
	}
	if move.Mode == hex.Jump {
		return move
	}
	for step := range strings.FieldsSeq(steps) {
		action := strings.TrimRight(step, "0123456789")
		times, err := strconv.Atoi(step[len(action):])
		if err != nil {
			times = 1
		}
		move.Steps = append(move.Steps, slices.Repeat([]hex.Action{hex.Action(action)}, times)...)
	}
	return move
}

// oldShots reads a list of weapons such as "1 2 4" or "lasers, AC/10 precision, rotary x6".
func oldShots(p *piece, list string) (shots []combat.Shot) {
	list = strings.ToLower(strings.TrimSpace(strings.ReplaceAll(list, "#", "")))
	if list == "" || list == "all" {
		return p.readyShots()
	}
	numbers := regexp.MustCompile(`^(\d+([x×]\d)?\s*)+$`)
	for _, part := range regexp.MustCompile(` and |[,;+]`).Split(list, -1) {
		items := strings.Fields(part)
		if len(items) > 0 && !numbers.MatchString(strings.TrimSpace(part)) {
			items = []string{part}
		}
		for _, item := range items {
			name, shot := oldLoad(item)
			for _, shot.Mount = range oldMounts(p.Guns(), name) {
				shots = slices.DeleteFunc(shots, func(earlier combat.Shot) bool { return earlier.Mount == shot.Mount })
				shots = append(shots, shot)
			}
		}
	}
	return shots
}

func oldLoad(item string) (name string, shot combat.Shot) {
	burst := regexp.MustCompile(`(?:^|\s|(\d))[x×](\d)\b`)
	if found := burst.FindStringSubmatch(item); found != nil {
		shot.Shots = int(found[2][0] - '0')
	}
	words := strings.FieldsFunc(burst.ReplaceAllString(item, "$1"), func(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ')' })
	for ; len(words) > 1; words = words[:len(words)-1] {
		switch word := words[len(words)-1]; {
		case slices.Contains(unit.Munitions(), unit.Munition(word)):
			shot.Munition = unit.Munition(word)
		case word == "heat":
			shot.Heat = true
		case word != "standard":
			return strings.Join(words, " "), shot
		}
	}
	return strings.Join(words, " "), shot
}

// oldMounts finds weapons by number, name or family, and failing those by a near match of the name.
func oldMounts(guns []combat.Gun, name string) (mounts []int) {
	singular := strings.TrimSuffix(name, "s")
	number, _ := strconv.Atoi(name) // a word gives 0, which is no weapon's number
	listed, _ := unit.WeaponIndex().Exact(name)
	var carried []unit.WeaponName
	for _, gun := range guns {
		if gun.Mount+1 == number || gun.Weapon == listed || string(gun.Weapon.Family) == singular || name == "all" {
			mounts = append(mounts, gun.Mount)
		}
		if !slices.Contains(carried, gun.Name) {
			carried = append(carried, gun.Name)
		}
	}
	near, err := names.Among("weapon", carried).Find(singular)
	if len(mounts) > 0 || err != nil {
		return mounts
	}
	for _, gun := range guns {
		if gun.Name == near {
			mounts = append(mounts, gun.Mount)
		}
	}
	return mounts
}
