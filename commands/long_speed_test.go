package commands

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// rollsDuring reports the longest that another campaign's roll waits while work runs.
func (s *bench) rollsDuring(name string, work func()) {
	began, done := time.Now(), make(chan struct{}, 1)
	go func() {
		work()
		done <- struct{}{}
	}()
	var waits []time.Duration
	for ; len(done) == 0; time.Sleep(10 * time.Millisecond) {
		asked := time.Now()
		s.give(0, "roll")
		waits = append(waits, time.Since(asked))
	}
	s.b.ReportMetric(float64(slices.Max(waits).Microseconds())/1000, "ms-roll-during-"+name)
	s.b.ReportMetric(time.Since(began).Seconds(), "s-"+name)
}

// BenchmarkLongOrders has one campaign do the longest things that it can, while another goes on rolling.
func BenchmarkLongOrders(b *testing.B) {
	s := newBench(b)
	s.give(0, "campaign start", "name", "Quiet")
	for b.Loop() {
		s.give(1, "campaign start", "name", "Border")
		together(500, func(i int) {
			s.give(1, "character create", "name", fmt.Sprint("Fox ", i), "regiment", "5th Crucis Lancers")
		})
		s.rollsDuring("preview", func() { s.give(1, "campaign advance", "months", "120", "preview", "true") })
		s.rollsDuring("months", func() { s.give(1, "campaign advance", "months", "120") })
		files := s.give(1, "campaign export").Files
		s.rollsDuring("import", func() { s.upload(2, "campaign import", files[0]) })
		s.rollsDuring("delete", func() { s.press(1, s.give(1, "campaign delete").Buttons[0]) })
		s.press(2, s.give(2, "campaign delete").Buttons[0])
	}
}

// BenchmarkManyDice alternates between 125 and 500 dice, so that both meet the same machine.
func BenchmarkManyDice(b *testing.B) {
	for _, notation := range []string{"%dd6", "%dd6kh1", "%dd6rr3!"} {
		b.Run(fmt.Sprintf(notation, 500), func(b *testing.B) {
			s := newBench(b)
			s.give(0, "campaign start", "name", "Border")
			var took [2]time.Duration
			for b.Loop() {
				for i, count := range []int{125, 500} {
					began := time.Now()
					s.give(0, "roll", "dice", fmt.Sprintf(notation, count))
					took[i] += time.Since(began)
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "ratio")
		})
	}
}
