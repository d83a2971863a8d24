package commands_test

import (
	"crypto/rand"
	"strings"
	"testing"

	"adjutant/bot/clock"
	"adjutant/commands"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/store"
)

func (tb *table) dispatcher() *commands.Dispatcher {
	return commands.NewDispatcher(commands.World{
		Store: tb.config.Store, Now: tb.console.Now, Entropy: rand.Reader, NextMonth: clock.NextMonth, Log: tb.config.Log,
	})
}

func (tb *table) deleteChannels(channels ...store.ChannelID) {
	tb.t.Helper()
	for _, channel := range channels {
		tb.must(tb.dispatcher().ChannelDeleted(tb.t.Context(), channel))
	}
}

// playScript plays lines with expectations, as in a scenario.
func (tb *table) playScript(script string) {
	tb.t.Helper()
	for _, s := range stepsOf(tb.t.Name(), script) {
		tb.playStep(s)
	}
}

func TestStrandedCampaignIsExportedAndMovedByItsGamemasterAlone(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("as ann: /campaign start name:Border", "as p1: /campaign join", "as ann in 300: /campaign start name:Alive",
		"as ann: /force roll size:unit name:Red player:@p1", "as ann: /force roll size:unit name:Blue player:@p2",
		"!thread 101 under 100", "as ann in 101: /battle start attacker:Red defender:Blue map:none name:Ford")
	tb.deleteChannels("100", "100", "555")
	tb.playScript(`
!clock +5w
  omits Border
  omits Ford
as p1 in 200: /campaign export
  refused There is no campaign in this channel
as p1 in 200: /campaign resume
  refused There is no campaign in this channel
# gm has Manage Server, but is no gamemaster of it.
as gm in 200: /campaign delete
  refused There is no campaign in this channel
as ann in 200: /status
  refused Border is kept
as ann in 300: /campaign export
  says Export of Alive
as ann in 200: /campaign export
  private
  says whole campaign
  attaches Border.json
as ann in dm: /campaign export
  attaches Border.json
as ann in dm: /campaign resume
  refused Use /campaign resume in a channel of its server
as ann in 200: /campaign delete
  says Delete Border
as ann in 200: /campaign resume
  public
  says Border goes on here
  says 1 January 3062
  says The next is due
  says Status: Ford
as ann in 200: !click Delete
  refused This channel has a campaign now
as ann in 400: /campaign export
  refused There is no campaign in this channel
as ann in dm: /campaign export
  refused in the campaign's own channel
as ann in 200: /battle resume
  says The battle goes on
as p1 in 200: /log
  says channel was deleted
  says Moved to a new channel
`)
}

func TestSeveralStrandedCampaignsAreToldApart(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border", "as gm in 110: /campaign start name:Border", "as gm in 110: /campaign advance",
		"as gm in 120: /campaign start name:Third", "as ann in 130: /campaign start name:Hers")
	tb.deleteChannels("100", "110", "120", "130")

	elsewhere := slash.Request{ID: "1", User: game.Person{ID: "gm"}, Server: "another", Channel: "900", Command: "campaign resume"}
	if reply := tb.dispatcher().Handle(t.Context(), elsewhere).Reply; !reply.Refused || strings.Contains(reply.String(), "Border") {
		t.Errorf("in another server: %s", reply)
	}
	tb.playScript(`
as gm in 200: /campaign export
  says 1. Border: 1 January 3062
  says 2. Border: 1 February 3062
  omits Hers
as gm in 200: !click 3. Third
  attaches Third.json
as gm in 200: /campaign delete
  private
as gm in 200: !click 3. Third
  says Delete Third
as gm in 200: !click Delete
  private
  says deleted the campaign Third
as gm in 210: /campaign delete
as gm in 210: !click 2. Border
as gm in 200: /campaign resume
  private
  omits Third
as gm in 200: !click 2. Border
  says It is 1 February 3062
# The button meant the one that has moved, and not the one that is left.
as gm in 210: !click Delete
  refused has been moved or deleted since
as gm in 210: /campaign resume
  says It is 1 January 3062
`)
}

func TestNoDeadlineRunsInADeletedThread(t *testing.T) {
	notices := map[string]func(*table) error{
		"from Discord's event": func(tb *table) error { return tb.dispatcher().ThreadDeleted(t.Context(), "101", "100") },
		"from a post that fails": func(tb *table) error {
			return tb.dispatcher().ChannelGone(t.Context(), slash.Post{Post: store.Post{Campaign: 1, Channel: "101"}})
		},
	}
	for name, notice := range notices {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, 1)
			tb.play("/campaign start name:B", "/force roll size:unit name:Red player:@ann", "/force roll size:unit name:Blue player:@bob",
				"!thread 101 under 100", "as gm in 101: /battle start attacker:Red defender:Blue map:none name:Ford", "!clock +10h")
			tb.must(notice(tb))
			tb.must(notice(tb))
			if said := tb.play("!clock +3d"); strings.Count(said, "thread was deleted") != 1 || strings.Contains(said, "Ford") {
				t.Errorf("three days later:\n%s", said)
			}
			// The window opened on 4 January at 12:00 for 48 hours, and stood still for three days.
			if said := tb.play("/battle bring battle:Ford"); !strings.Contains(said, "Deadline: Sat 9 Jan 2027 12:00") {
				t.Errorf("once it is brought:\n%s", said)
			}
		})
	}
}
