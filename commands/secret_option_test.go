package commands_test

import (
	"slices"
	"strings"
	"testing"

	"adjutant/commands/slash"
)

// Whether an option can hold a secret is decided for each that could: every upload, and every option that
// speaks of secrets. A new one fails here until it is marked secret() or given a reason below.
func TestEveryOptionThatCouldHoldASecretIsDecided(t *testing.T) {
	const (
		readByAll   = "anyone in the campaign can look up all that the file holds"
		secretOrder = "a secret makes the whole order secret"
		published   = "the order publishes it"
	)
	open := map[string]string{
		"table import file": readByAll, "regiment import file": readByAll, "unit import file": readByAll,
		"d20 card import file": readByAll, "battle start board": readByAll,
		"battle start layout": readByAll, "centurion charts file": published, "force import file": secretOrder,
		"force roll secret": secretOrder, "force import secret": secretOrder, "campaign event secret": secretOrder,
		"minis squad secret": secretOrder, "centurion force add secret": secretOrder, "battle peek side": secretOrder,
		"order setup allow-hidden": secretOrder, "force reveal force": published, "dice reveal secret": published,
		"character trait secret": secretOrder, "force new secret": secretOrder, "mission start board": readByAll,
		"say portrait": published, "character portrait file": published,
	}
	for _, c := range newTable(t, 1).console.Tree().Leaves() {
		for _, option := range c.Options() {
			name := c.Path + " " + option.Name
			words := strings.ToLower(option.Name + " " + option.Summary)
			suspect := option.Type == slash.FileOption || strings.Contains(words, "secret") || strings.Contains(words, "sealed") ||
				strings.Contains(option.Name, "hidden")
			if suspect && !option.Secret && open[name] == "" {
				t.Errorf("/%s: may hold a secret", name)
			}
			delete(open, name)
		}
	}
	if len(open) > 0 {
		t.Errorf("there are no such options: %v", open)
	}
}

// The gamemaster gives each secret that autocomplete offers to each option in the tree.
// Discord would show it above a public reply, so that reply must be one that tells it anyway.
func TestNoPublicReplyHasASecretInItsOptions(t *testing.T) {
	s := &stage{table: newTable(t, 1)}
	s.reset()
	tried := 0
	for _, c := range s.console.Tree().Leaves() {
		for _, option := range c.Options() {
			if !option.Completes() {
				continue
			}
			offered := strings.Split(s.play(s.as("gm", "!complete /"+c.Path+" "+option.Name+":Canary")), "\n")
			if !slices.Contains(offered, "Canary") {
				continue
			}
			line := s.withOption(c, option.Name, "Canary")
			outputs := s.try(s.as("gm", line))
			if refused(outputs) {
				continue
			}
			tried++
			if !outputs[0].Private && !strings.Contains(outputs[0].Text, "Canary") {
				t.Errorf("%s is answered in public:\n%s", line, outputs[0].Text)
			}
			s.reset() // the order may have renamed or revealed it
		}
	}
	if tried < 10 {
		t.Errorf("only %d commands took the secret", tried)
	}
}

// withOption is the gamemaster's line for a command, with one option set.
func (s *stage) withOption(c *slash.Command, option, value string) string {
	line := s.line("gm", c)
	before, after, given := strings.Cut(line, " "+option+`:"`)
	if given {
		_, after, _ = strings.Cut(after, `"`)
	}
	return before + after + " " + option + ":" + value
}

func TestSecretOptionAnswersPrivatelyAndTheChannelStillHears(t *testing.T) {
	tb := newTable(t, 1)
	tb.playScript(`
/campaign start name:Border
/character create name:Fox player:@p1
/character trait character:Fox trait:Enemy/Canary secret:true
/character export character:Fox
  keep fox.yaml
/lifepath export path:"Tour of Duty"
  keep path.yaml
/campaign export
  keep border.json
as p1: /cup start regiment:"11th Avalon Hussars"
/force roll size:unit name:Red
/force roll size:unit name:Canary secret:true
/battle start attacker:Red defender:Canary map:none
  public
  says Canary
`)
	for _, c := range []struct{ line, heard string }{
		{"as p1: /cup arrange order:jam; hello", "has set the order"},
		{"as gm in 200: /campaign import file:border.json", "Border goes on here"},
		{"/character import file:fox.yaml character:Fox", "is loaded from a file"},
		{"/lifepath import file:path.yaml", "Imported 1 Life Path"},
	} {
		outputs := tb.try(c.line)
		if refused(outputs) || len(outputs) < 2 || !outputs[0].Private {
			t.Fatalf("%s: want a private reply and a post, got %+v", c.line, outputs)
		}
		if post := outputs[1]; post.Private || post.User != "" || post.Channel != outputs[0].Channel || !strings.Contains(post.Text, c.heard) {
			t.Errorf("%s: the channel hears %+v", c.line, post)
		}
	}
	tb.playScript(`
as p2: /log
  says has set the order
  omits Only you
`)
}
