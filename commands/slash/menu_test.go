package slash

import (
	"slices"
	"strings"
	"testing"
)

func TestAPickIsOnlyWhatWasOffered(t *testing.T) {
	one := NewMenu("Target", NewButton("B1", "fire").With("at", "B1").Entry(""), NewButton("B2", "fire").With("at", "B2").Entry("")).stored()
	several := NewButton("Targets", "fire").Checklist("at", Item("First", "", "B1", false), Item("Second", "", "B2", true)).stored()
	for _, c := range []struct {
		menu        action
		picks, want string
	}{
		{one, "1", "B2"},
		{several, "1 0", "B2, B1"},
		{one, "2", "That is not on the menu."},
		{one, "-1", "That is not on the menu."},
		{one, "B2", "That is not on the menu."},
		{several, "0 0", "That is not on the menu."},
		{NewButton("Ready", "ready").Action, "0", "That is not on the menu."},
		{one, "0 1", "That menu takes one pick."},
		{several, "", "Pick something from the menu."},
	} {
		picked, err := c.menu.picked(strings.Fields(c.picks))
		got := picked.Options["at"].Text
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("picking %q gives %q, want %q", c.picks, got, c.want)
		}
	}
}

func TestAFormFillsInOnlyItsOwnBlanks(t *testing.T) {
	button := NewButton("Write", "write").With("unit", "A1").Asking("Orders", Blank{Option: "text", Label: "What you do"})
	filled, err := button.Action.filledIn(map[string]string{"text": "Hold", "unit": "A2"})
	if err != nil || filled.Options["text"].Text != "Hold" || filled.Options["unit"].Text != "A1" {
		t.Errorf("got %v, %v", filled.Options, err)
	}
}

func TestAReplyKeepsWhatFitsFiveRows(t *testing.T) {
	for _, c := range []struct {
		menus, buttons, keptMenus, keptButtons int
		says                                   string
	}{
		{1, 20, 1, 20, ""},
		{5, 0, 5, 0, ""},
		{0, 25, 0, 25, ""},
		{1, 21, 0, 21, "There is no room here for the menu “Pick”."},
		{3, 11, 2, 11, "There is no room here for the menu “Pick”."},
		{6, 0, 5, 0, "There is no room here for the menu “Pick”."},
		{1, 27, 0, 25, "There is no room here for the menu “Pick” and 2 more buttons."},
	} {
		button := NewButton("Go", "go")
		reply := Reply{
			Menus:   slices.Repeat([]Menu{NewMenu("Pick", button.Entry(""))}, c.menus),
			Buttons: slices.Repeat([]Button{button}, c.buttons),
		}
		reply.fitTaps()
		if len(reply.Menus) != c.keptMenus || len(reply.Buttons) != c.keptButtons || reply.String() != c.says {
			t.Errorf("%d menus and %d buttons become %d and %d, with %q", c.menus, c.buttons, len(reply.Menus), len(reply.Buttons), reply)
		}
	}
}
