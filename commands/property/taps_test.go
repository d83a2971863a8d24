package property_test

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// tap is something in an earlier message that can be tapped.
type tap struct {
	// text is the console line that taps it.
	text  string
	where store.ChannelID
	// only is who sees it, if the message was private.
	only rules.UserID
}

// tapsIn lists all that can be tapped in a message. It is the one place that knows what kinds there are.
func tapsIn(m message) (lines []string) {
	for _, label := range m.Buttons {
		lines = append(lines, "!click "+label)
	}
	for _, menu := range m.Menus {
		// The first and last entries stand for a long menu, and leave the buttons their share of the taps.
		for i, option := range menu.Options {
			if i < 3 || i >= len(menu.Options)-3 {
				lines = append(lines, "!select "+option)
			}
		}
		if len(menu.Chosen) > 1 {
			lines = append(lines, "!select "+strings.Join(menu.Chosen[1:], " | "))
		}
	}
	if strings.HasPrefix(m.Text, "Form: ") {
		lines = append(lines, `!submit text:"0605"`, `!submit text:"0105" second:"0109" third:8`)
	}
	return lines
}

// noteTaps keeps each tap once, the newest last.
func (d *drawer) noteTaps(a answer) {
	for _, m := range a {
		for _, text := range tapsIn(m) {
			t := tap{text: text, where: m.Channel}
			if m.Private {
				t.only = rules.UserID(m.User)
			}
			d.taps = append(slices.DeleteFunc(d.taps, func(old tap) bool { return old == t }), t)
		}
	}
}

// tap taps something that the present person can see: mostly something new, and now and then something stale.
func (d *drawer) tap() {
	seen := slices.DeleteFunc(slices.Clone(d.taps), func(t tap) bool { return t.only != "" && t.only != d.who })
	if d.chance(70) {
		seen = seen[max(0, len(seen)-3):]
	}
	if len(seen) > 0 {
		t := pick(d, seen)
		d.play(step{who: d.who, where: t.where, text: t.text})
	}
}

// answerOffer mostly taps something in a private reply that asks for it, such as a confirmation.
func (d *drawer) answerOffer(s step, a answer) {
	for !s.onlyReads() && len(a) > 0 && a[0].Private && len(tapsIn(a[0])) > 0 && d.chance(65) {
		a = d.play(step{who: s.who, where: s.where, text: pick(d, tapsIn(a[0]))})
	}
}
