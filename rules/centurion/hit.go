package centurion

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/dice"
)

// Hit is damage on its way to a sheet: so many points, a template, or a roll on the infantry table.
type Hit struct {
	Facing Facing `json:"facing,omitzero"`
	// AllRound strikes every facing but the bottom, less each one's shield if it is Shielded.
	AllRound bool `json:"all-round,omitempty"`
	Shielded bool `json:"shielded,omitempty"`
	// Shield is what has come off the points already.
	Shield   int    `json:"shield,omitempty"`
	Points   int    `json:"points,omitempty"`
	Template string `json:"template,omitempty"`
	// Cut is how points lie on one facing.
	Cut cut `json:"cut,omitzero"`
	// Through is damage past the armor, which an earlier version left to the gamemaster.
	Through int    `json:"through,omitempty"`
	Wound   *wound `json:"wound,omitempty"`
	// OldRow and OldRoll are a wound of sheet format 1, which stored only its words.
	OldRow  string `json:"row,omitempty"`
	OldRoll string `json:"roll,omitempty"`
}

// cut is the shape of damage that has no template of its own.
type cut string

const (
	bored    cut = ""
	splashed cut = "splashed"
	scraped  cut = "scraped"
)

func (h Hit) template(charts armor.Charts) armor.Template {
	switch {
	case h.Points == 0:
		return charts.Template(h.Template)
	case h.Cut == splashed:
		return armor.Splash(h.Points)
	}
	return armor.Bore(h.Points)
}

func (h Hit) String() string {
	place := either(h.AllRound, "every facing but the bottom", "the "+string(h.Facing))
	switch {
	case h.Wound != nil:
		return fmt.Sprintf("infantry damage roll %s on row %s", h.Wound.roll(), h.Wound.Row)
	case h.OldRow != "":
		return fmt.Sprintf("infantry damage roll %s on row %s", h.OldRoll, h.OldRow)
	case h.Through > 0:
		return fmt.Sprintf("%d damage through the armor%s", h.Through, only(h.Facing != "", " of "+place))
	case h.Shield > 0:
		return fmt.Sprintf("%d damage to %s (%d, shield -%d)", h.Points, place, h.Points+h.Shield, h.Shield)
	case h.Points > 0:
		return fmt.Sprintf("%d damage to %s%s", h.Points, place, only(h.Shielded, ", less shields"))
	}
	return fmt.Sprintf("the %s template on %s", h.Template, place)
}

// wound is where to read the infantry damage table.
type wound struct {
	Row       row             `json:"row"`
	Face      int             `json:"face"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
}

func (w wound) roll() string {
	return fmt.Sprint(w.Face+w.Modifiers.Total()) + only(len(w.Modifiers) > 0, fmt.Sprintf(" (rolled %d, %s)", w.Face, w.Modifiers))
}

// dead reads the table.
func (w wound) dead(charts armor.Charts) int {
	r := w.Row
	roll := w.Face + w.Modifiers.Total()
	if r.IWF > 0 {
		return charts.Dead(iwf(r.IWF), r.IWF, roll)
	}
	weapon := WeaponName(r.Weapon).weapon()
	laid := charts.Template(cmp.Or(r.Template, weapon.Template)).Boxes() * max(1, r.Strikes)
	return charts.Dead(r.Weapon, cmp.Or(r.Boxes, weapon.Points, laid), roll)
}

func woundRoll(on row, modifiers rules.Modifiers, roll dice.Roller) Hit {
	return Hit{Wound: &wound{Row: on, Face: d10(roll, "infantry damage"), Modifiers: modifiers}}
}

// row is a row of the infantry damage table: a weapon's own, an IWF's, or that of so many boxes of damage.
type row struct {
	Weapon string `json:"weapon,omitempty"`
	IWF    int    `json:"iwf,omitempty"`
	Boxes  int    `json:"boxes,omitempty"`
	// Template gives the boxes, times any Strikes.
	Template string `json:"template,omitempty"`
	Strikes  int    `json:"strikes,omitempty"`
}

func (r row) String() string {
	switch {
	case r.IWF > 0:
		return iwf(r.IWF)
	case r.Template != "":
		return only(r.Strikes > 0, fmt.Sprint(r.Strikes, " × ")) + "the boxes of the " + r.Template + " template"
	}
	return cmp.Or(r.Weapon, fmt.Sprint(r.Boxes))
}

func iwf(n int) string { return fmt.Sprintf("IWF %d", n) }

// tally lists hits, with a count for those that are alike.
type tally []tallied

type tallied struct {
	Hit   Hit `json:"hit"`
	Times int `json:"times"`
}

func tallyOf(hits []Hit) (all tally) {
	for _, h := range hits {
		if i := slices.IndexFunc(all, func(t tallied) bool { return reflect.DeepEqual(t.Hit, h) }); i >= 0 {
			all[i].Times++
		} else {
			all = append(all, tallied{Hit: h, Times: 1})
		}
	}
	return all
}

func (t tallied) String() string {
	return t.Hit.String() + only(t.Times > 1, fmt.Sprintf(", %d times", t.Times))
}

func (t tally) String() string {
	texts := make([]string, len(t))
	for i, one := range t {
		texts[i] = one.String()
	}
	return strings.Join(texts, "; ")
}

// addHits lists hits that no sheet takes, with what the charts say of each.
func (a *Account) addHits(hits []Hit, charts armor.Charts) {
	for _, hit := range tallyOf(hits) {
		scored := HitScored{Hit: hit, Rows: charts.Template(hit.Hit.Template)}
		if w := hit.Hit.Wound; w != nil {
			scored.Dead = new(w.dead(charts))
		}
		a.add(scored)
	}
}
