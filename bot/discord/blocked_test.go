package discord_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/commands/slash"
	"adjutant/store"
)

const day = 24 * time.Hour

func (s shown) isFollowUp() bool {
	return s.method == "POST" && strings.HasPrefix(s.path, "/webhooks/")
}

func (f *fake) awaitBlock() {
	f.t.Helper()
	f.eventually("the block was found", (*store.Tx).AnyBlocks)
}

func TestFailedEditBlocksNothing(t *testing.T) {
	t.Parallel()
	for _, problem := range []fault{{status: 403, code: 50005}, {status: 403, code: 50013}, {status: 400, code: 50035}, {status: 500}} {
		t.Run(fmt.Sprint(problem.status, " ", problem.code), func(t *testing.T) {
			f := newFake(t)
			f.start()
			f.startBattle("100", "none")
			f.settle()
			f.refuse("PATCH /channels", problem.status, problem.code)
			all := slices.Concat(f.play(ann, "100", invocation("order ready")), f.play(bob, "100", invocation("order ready")), f.settle())
			if count(all, saying("Now open")) != 1 || !slices.ContainsFunc(all, saying("Status: Ford")) {
				t.Errorf("want the status anew, and the report: %.300v", all)
			}
		})
	}
}

func TestPostThatCanNeverSucceedBlocksNothing(t *testing.T) {
	f := newFake(t)
	d, _ := f.start()
	f.play(gm, "100", invocation("campaign start", "name", "Border"))
	f.with(func() {
		f.faults = []fault{{part: "/messages", status: 403, code: 50005}, {part: "/messages", status: 403, code: 200000}}
	})
	for _, title := range []string{"hopeless", "filtered", "ordinary"} {
		if err := d.Send(t.Context(), slash.Request{Channel: "100"}, slash.Reply{Title: title}); err != nil {
			t.Fatal(err)
		}
	}
	if all := f.settle(); len(all) != 2 || all[0].files["whole.txt"] != "filtered\n" || !saying("ordinary")(all[1]) {
		t.Errorf("got %+v", all)
	}
}

func TestWhoeverActsInABlockedThreadGetsWhatWaitsAndTheCure(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		code int
		cure string
	}{"private": {50001, "@mention me"}, "forbidden": {50013, "permission to view it"}} {
		t.Run(name, func(t *testing.T) {
			f := newFake(t)
			f.start()
			f.startBattle("101", "none")
			f.settle()
			ready := f.play(gm, "101", invocation("battle extend", "deadline", "48h"))
			wantText(t, ready[0], "now closes")
			f.settle()
			f.refuse("/channels/101", 403, c.code)
			f.pass(2 * day) // the window closes, and its report cannot be posted
			f.awaitBlock()
			f.pass(10 * day)

			f.play(ann, "101", invocation("status"))
			if notice := f.next(saying(c.cure)); !notice.private() {
				t.Error("the cure is for the asker alone")
			}
			report := receive(t, f.seen)
			wantText(t, report, "Now open")
			if !report.isFollowUp() || report.private() || len(report.Mentions.Users) == 0 {
				t.Errorf("want the report in public, with its pings: %+v", report)
			}
			f.press(bob, "101", report.Components[0].Components[0].ID)
			f.until(saying(c.cure))

			f.refuse("", 0, 0)
			f.pass(day)
			if all := f.settle(); count(all, saying("Now open")) > 0 || count(all, saying("Deadline:")) != 1 {
				t.Errorf("once cured, want no report again, and a deadline in the status: %+v", all)
			}
			f.pass(47 * time.Hour)
			if all := f.settle(); count(all, saying("Now open")) > 0 {
				t.Errorf("the window did not have its 48 hours: %+v", all)
			}
			f.pass(61 * time.Minute)
			f.until(saying("Now open"))
		})
	}
}

func TestBattleInAPrivateThreadIsPlayedThroughAnswers(t *testing.T) {
	f := newFake(t)
	f.start()
	f.play(gm, "100", invocation("campaign start", "name", "Border"))
	f.play(gm, "100", invocation("force roll", "name", "Red", "size", "unit"))
	f.play(gm, "100", invocation("force roll", "name", "Blue", "size", "unit"))
	f.refuse("/channels/101", 403, 50001)
	answer := f.answerTo(gm, "101", invocation("battle start", "attacker", "Red", "defender", "Blue", "map", "foothills"))
	if !strings.Contains(answer, "@mention") {
		t.Errorf("got %q", answer)
	}
	f.until(saying("Now open"))
	for _, step := range [][2]string{
		{ann, invocation("battle join", "side", "attacker")}, {bob, invocation("battle join", "side", "defender")},
		{ann, invocation("order ready")},
	} {
		f.play(step[0], "101", step[1])
		f.until(saying("@mention"))
	}
	f.play(bob, "101", invocation("order ready"))
	f.until(saying("@mention"))
	report := receive(t, f.seen)
	wantText(t, report, "wins the initiative")
	wantText(t, report, "No deadline runs")
	if report.private() {
		t.Error("the report is for everyone")
	}

	f.pass(10 * day)
	all := append(f.play(gm, "100", invocation("battle bring", "battle", "Red")), f.settle()...)
	if count(all, saying("Deadline:")) == 0 || count(all, saying("Posts are waiting")) > 0 {
		t.Errorf("a battle that is brought away runs again: %+v", all)
	}
	f.pass(47 * time.Hour)
	if all := f.settle(); count(all, saying("Now open")) > 0 {
		t.Errorf("the window did not have its 48 hours: %+v", all)
	}
}

func TestLockedThreadsPostsReachWhoeverActsElsewhere(t *testing.T) {
	f := newFake(t)
	f.start()
	f.startBattle("101", "none")
	f.settle()
	f.refuse("/channels/101", 403, 160005)
	f.pass(2 * day)
	f.awaitBlock()
	f.play(ann, "100", invocation("roll"))
	f.until(saying("unlock"))
	if report := receive(t, f.seen); !saying("Now open")(report) || !report.private() {
		t.Errorf("got %+v", report)
	}
	f.refuse("", 0, 0)
	all := append(f.play(ann, "100", invocation("campaign show")), f.settle()...)
	if i := slices.IndexFunc(all, saying("Now open")); i < 0 || !all[i].isPost() {
		t.Errorf("once unlocked, the thread gets its report: %+v", all)
	}
}

func TestLateRefusalHoldsUpNoPostThatHasMoved(t *testing.T) {
	f := newFake(t)
	d, _ := f.start()
	f.startBattle("101", "none")
	f.settle()
	f.refuse("/channels/101", 403, 50001)
	f.pass(2 * day)
	f.awaitBlock()
	report, err := d.NextPost(t.Context(), "101")
	if err != nil {
		t.Fatal(err)
	}
	f.play(gm, "100", invocation("battle bring", "battle", "Ford"))
	if err := d.Block(t.Context(), *report, store.NoAccess, time.Hour); err != nil {
		t.Fatal(err)
	}
	f.settle()
	if f.holds((*store.Tx).AnyBlocks) {
		t.Error("a thread that the battle has left is blocked again, with no post to end that")
	}
}
