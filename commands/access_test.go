package commands_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"adjutant/commands/slash"
)

// stage is a campaign in mid-battle. Every secret in it says "canary", and is kept from p2 and p3.
type stage struct {
	*table
	channel int
	// lastText is what the last attempt brought.
	// revealed is set once a gamemaster has closed the window, and the channel has been told its orders.
	revealed bool
	lastText string
}

func (s *stage) as(user, line string) string {
	return fmt.Sprintf("as %s in %d: %s", user, s.channel, line)
}

func (s *stage) reset() {
	s.t.Helper()
	s.channel++
	s.play(
		s.as("gm", "/campaign start name:Border"),
		s.as("gm", "/character create name:Fox player:@p1"),
		s.as("gm", "/character create name:Wolf player:@p2"),
		s.as("gm", `/character trait character:Fox trait:Enemy/Canary secret:true`),
		s.as("gm", "/force roll size:unit name:Red"),
		s.as("gm", "/force roll size:unit name:Blue"),
		s.as("gm", "/force roll size:unit name:Canary secret:true"),
		s.as("gm", "/force assign force:Red unit:A1 player:@p1"),
		s.as("gm", "/force assign force:Blue unit:A1 player:@p2"),
		s.as("p1", "/roll 2d6 canary to:blind"),
		s.as("gm", "/battle start attacker:Red defender:Blue map:none pace:sealed"),
		s.as("gm", "/battle initiative"),
		s.as("p1", "/order write canary"),
	)
}

// state is all that is stored of the campaign, apart from who has been met.
func (s *stage) state() string {
	s.t.Helper()
	export := s.attachedTo(s.try(s.as("gm", "/campaign export")))
	_, sheets, _ := strings.Cut(export, `"sheets"`)
	return sheets
}

// line fills in a command's required options with the first that a user is offered.
func (s *stage) line(user string, c *slash.Command) string {
	s.t.Helper()
	line := "/" + c.Path
	for _, o := range c.Options() {
		offered := ""
		if o.Completes() || len(o.Choices) > 0 {
			all := s.play(s.as(user, "!complete "+line+" "+o.Name+":"))
			s.wantNoSecret(user, line+" "+o.Name+":", all)
			offered, _, _ = strings.Cut(all, "\n")
		}
		switch {
		case !o.Required:
			continue
		case offered != "":
		case o.Type == slash.NumberOption, o.Type == slash.AmountOption:
			offered = strconv.Itoa(min(max(1, o.Min), o.Max))
		default:
			offered = map[slash.OptionType]string{slash.TextOption: "Fox", slash.FlagOption: "true", slash.PersonOption: "@p4", slash.FileOption: "file.txt"}[o.Type]
		}
		line += " " + o.Name + ":" + strconv.Quote(offered)
	}
	return line
}

func (s *stage) wantNoSecret(user, line, output string) {
	s.t.Helper()
	if !s.revealed && (user == "p2" || user == "p3") && strings.Contains(strings.ToLower(output), "canary") {
		s.t.Errorf("%s sees a secret through %s:\n%.600s", user, line, output)
	}
}

// attempt plays a line as a user. It returns the reply's buttons, and whether anything changed.
func (s *stage) attempt(user, line string, allowed bool, before string) (buttons []string, changed bool) {
	s.t.Helper()
	outputs := s.try(s.as(user, line))
	s.lastText = textOf(outputs)
	s.wantNoSecret(user, line, s.lastText+s.attachedTo(outputs))
	changed = s.state() != before
	switch {
	case !refused(outputs) && !allowed:
		s.t.Errorf("%s was allowed %s:\n%s", user, line, textOf(outputs))
	case refused(outputs) && (changed || !outputs[0].Private):
		s.t.Errorf("refusing %s to %s changed something, or was public", line, user)
	}
	return outputs[0].Buttons, changed
}

// TestEveryCommandAsEveryone walks the tree, so that no new command is left out. Each is
// tried in a direct message, and by an outsider, the opponent, a player and the gamemaster.
// Each of its buttons is then pressed by the outsider, and by whoever got it.
func TestEveryCommandAsEveryone(t *testing.T) {
	for _, top := range newTable(t, 1).console.Tree().Subcommands {
		t.Run(top.Name, func(t *testing.T) {
			t.Parallel()
			s := &stage{table: newTable(t, 1)}
			s.upload("file.txt", []byte("hello\n"))
			s.reset()
			for _, c := range top.Leaves() {
				s.tryAsEveryone(c)
			}
		})
	}
}

func (s *stage) tryAsEveryone(c *slash.Command) {
	s.t.Helper()
	who := expectedAccess(s.t, c.Path)
	forGamemasters := who == "gamemasters"
	line := s.line("gm", c)
	outputs := s.try("as p1 in dm: " + line)
	// A refusal at the door of a direct message says where campaigns live.
	turnedAway := strings.Contains(textOf(outputs), "Campaigns live in a server's channels. Use")
	if who == "anywhere" && turnedAway || who != "anywhere" && !refused(outputs) {
		s.t.Errorf("%s is for %s, but in a direct message it says: %s", line, who, textOf(outputs))
	}
	for _, user := range []string{"p3", "p2", "p1", "gm"} {
		before := s.state()
		buttons, changed := s.attempt(user, s.line(user, c), user == "gm" || !forGamemasters, before)
		if turnedAway := strings.Contains(s.lastText, "Only a gamemaster can use /"+c.Path+"."); turnedAway && !forGamemasters {
			s.t.Errorf("/%s is for %s, but turns %s away", c.Path, who, user)
		}
		s.revealed = user == "gm" && changed && strings.Contains(s.lastText, "p1 for Red: canary")
		for _, label := range buttons {
			for _, presser := range []string{"p3", user} {
				_, pressed := s.attempt(presser, "!click "+label, true, s.state())
				changed = changed || pressed
			}
		}
		s.revealed = false
		if changed {
			s.reset()
		}
	}
}

// expectedAccess reads from testdata/access.txt who a command is for.
func expectedAccess(t *testing.T, path string) (who string) {
	t.Helper()
	text, err := os.ReadFile("testdata/access.txt")
	if err != nil {
		t.Fatal(err)
	}
	longest := 0
	for line := range strings.Lines(string(text)) {
		group, list, _ := strings.Cut(strings.TrimSpace(line), ": ")
		for covered := range strings.SplitSeq(list, ", ") {
			fits := strings.HasPrefix(path+" ", covered+" ")
			if fits && !strings.HasPrefix(group, "#") && len(covered) > longest {
				who, longest = group, len(covered)
			}
		}
	}
	if who == "" {
		t.Fatalf("testdata/access.txt does not say who /%s is for", path)
	}
	return who
}
