//go:build unix

package commands

import (
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"adjutant/commands/slash"
)

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// tapOn gives the request that picks the first entry, or presses the first button, whose label begins so.
func tapOn(b *testing.B, reply slash.Reply, label string) slash.Request {
	for _, menu := range reply.Menus {
		if i := slices.IndexFunc(menu.Entries, func(e slash.Entry) bool { return strings.HasPrefix(e.Label, label) }); i >= 0 {
			return slash.Request{Button: menu.ID, Picks: []string{strconv.Itoa(i)}}
		}
	}
	i := slices.IndexFunc(reply.Buttons, func(button slash.Button) bool { return button.Label == label })
	if i < 0 {
		b.Fatalf("there is no %q on: %s", label, reply)
	}
	return slash.Request{Button: reply.Buttons[i].ID}
}

// BenchmarkTap taps the panel of a fast, jumping 'Mech in the thick of a lance battle on one map sheet.
// Its cpu-ms/op is the processor time of the whole process, with the commit and the rendering of the picture.
func BenchmarkTap(b *testing.B) {
	for _, labels := range [][]string{
		{"My turn"}, {"My turn", "A: "}, {"My turn", "Fire at B"}, {"My turn", "Another hex"},
		{"My turn", "A: ", "Face another way"}, {"My turn", "Fire at B", "Weapons and heat"}, {"My turn", "Suggest"},
	} {
		b.Run(strings.Trim(labels[len(labels)-1], ": "), func(b *testing.B) {
			s := newBench(b)
			s.give(0, "campaign start", "name", "Border")
			for _, name := range []string{"Red", "Blue"} {
				lance := []byte("unit\nEnsign TR-4\nProvost TR-7\nTerrier TR-2\nDray TR-5\n")
				s.upload(0, "force import", slash.File{Name: name + ".csv", Data: lance})
			}
			s.give(0, "battle start", "attacker", "Red", "defender", "Blue", "map", "foothills")
			s.give(0, "battle next")
			s.give(0, "order move", "path", "A1 F5; A2 F4; A3 F4; A4 F2")
			s.give(0, "order fire", "target", "A1 none; A2 none; A3 none; A4 none")
			s.give(0, "order fire", "target", "B1 none; B2 none; B3 none; B4 none")
			reply := s.give(0, "battle next")
			var tap slash.Request
			for _, label := range labels {
				tap = tapOn(b, reply, label)
				reply = s.ask(0, tap)
			}
			began := processorTime(b)
			for b.Loop() {
				if files, err := s.ask(0, tap).Attachments(); err != nil || len(files) != 1 {
					b.Fatalf("%d pictures: %v", len(files), err)
				}
			}
			b.ReportMetric(float64((processorTime(b)-began).Microseconds())/1000/float64(b.N), "cpu-ms/op")
		})
	}
}
