package slash

import (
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
