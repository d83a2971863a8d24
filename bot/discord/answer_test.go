package discord_test

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/store"
)

func TestFileFollowsADeferralWithTheAnswersPrivacy(t *testing.T) {
	f := newFake(t)
	f.start()
	f.startBattle("100", "foothills")
	f.settle()
	wantDeferred := func(what string, all []shown, private bool, file string) shown {
		t.Helper()
		deferral, answer := all[0], all[len(all)-1]
		attached := false
		for name := range answer.files {
			attached = attached || strings.Contains(name, file)
		}
		if len(all) != 2 || deferral.Type != 5 || deferral.private() != private || answer.method != http.MethodPatch || !attached {
			t.Fatalf("%s: got %.300v", what, all)
		}
		return answer
	}
	wantDeferred("an export", f.play(gm, "100", invocation("campaign export")), true, ".json")
	view := wantDeferred("a map", f.play(ann, "100", invocation("battle show")), true, ".png")
	buttons := view.Components[len(view.Components)-1].Components
	f.press(ann, "100", buttons[len(buttons)-1].ID)
	wantDeferred("a map shared by its button", f.until(shown.isLast), false, ".png")
}

func TestFailedUploadDoesNotLeaveTheAskerWaiting(t *testing.T) {
	f := newFake(t)
	f.start()
	f.play(gm, "100", invocation("campaign start", "name", "Border"))
	f.with(func() { f.faults = []fault{{part: "PATCH", status: 403, code: 50005}} })
	if answer := f.answerTo(gm, "100", invocation("campaign export")); !strings.Contains(answer, "Ask again") {
		t.Errorf("got %q", answer)
	}
}

func TestTurnCallIsOnePostThatPingsAndLeavesNoPlaceholder(t *testing.T) {
	f := newFake(t)
	f.start()
	f.startBattle("100", "foothills")
	f.settle()
	all := f.play(gm, "100", invocation("battle next"))
	isCall := saying("wins the initiative")
	i, deferral := slices.IndexFunc(all, isCall), slices.IndexFunc(all, func(s shown) bool { return s.Type == 5 })
	if count(all, isCall) != 1 || deferral < 0 || !all[deferral].private() || all[len(all)-1].method != http.MethodDelete {
		t.Fatalf("got %.300v", all)
	}
	if call := all[i]; !call.isPost() || len(call.Mentions.Users) == 0 || len(call.files) == 0 || !saying("Nick 1 used")(call) {
		t.Errorf("got %.300v", call)
	}
}

func TestRollIsNotStoredTwice(t *testing.T) {
	f := newFake(t)
	f.start()
	f.play(gm, "100", invocation("campaign start", "name", "Border"))
	f.settle()
	waiting := -1
	f.with(func() {
		f.onCall = func() bool {
			_ = f.store.Read(t.Context(), func(tx *store.Tx) (err error) { // a failure leaves -1
				waiting, err = tx.WaitingPosts()
				return err
			})
			return true
		}
	})
	f.play(ann, "100", invocation("roll"))
	if waiting != 0 {
		t.Errorf("the outbox held %d posts while a roll was answered", waiting)
	}
}

// killAt plays a command, and kills the bot at its nth call to Discord, which Discord either
// takes or never gets. It starts another bot on the database as it then stood, and returns all that was shown.
func (f *fake) killAt(n int, taken bool, path, command string) []shown {
	f.t.Helper()
	copied, killed := filepath.Join(f.t.TempDir(), "killed.db"), make(chan error, 1)
	f.with(func() {
		f.onCall = func() bool {
			n--
			if n == 0 {
				killed <- store.Backup(f.t.Context(), path, copied)
			}
			return n > 0 || n == 0 && taken
		}
	})
	f.send(f.interaction(time.Now(), 2, gm, "100", command))
	if err := receive(f.t, killed); err != nil {
		f.t.Fatal(err)
	}
	f.stop()
	f.with(func() { f.onCall = nil })
	f.open(copied)
	f.start()
	return f.settle()
}

func TestKillAtAnyMomentLosesAndDoublesNoNews(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ command, words string }{
		"a report":       {invocation("battle next"), "Now open"},
		"a battle's end": {invocation("battle end", "winner", "draw", "confirm", "true"), "has ended"},
		"a digest":       {invocation("campaign advance"), "February"},
	} {
		// The calls are the deferral, the post and whatever follows it.
		for moment, when := range []string{"before the deferral", "after it", "before the post", "after the post", "before the rest"} {
			t.Run(name+"/"+when, func(t *testing.T) {
				f := newFake(t)
				path := f.open(filepath.Join(t.TempDir(), "live.db"))
				f.start()
				f.startBattle("100", "none")
				f.settle()
				all := f.killAt(moment/2+1, moment%2 == 1, path, c.command)
				if n := count(all, saying(c.words)); n != 1 {
					t.Errorf("shown %d times: %.300v", n, all)
				}
			})
		}
	}
}

func TestAnswerToAChangeOutlivesAKill(t *testing.T) {
	f := newFake(t)
	path := f.open(filepath.Join(t.TempDir(), "live.db"))
	f.start()
	f.startBattle("100", "none")
	f.settle()
	if all := append(f.play(gm, "100", invocation("battle extend")), f.settle()...); count(all, saying("now closes")) != 1 || all[0].Type != 4 {
		t.Errorf("with no kill, want one direct answer: %.300v", all)
	}
	if all := f.killAt(1, false, path, invocation("battle pause")); count(all, saying("paused until")) != 1 {
		t.Errorf("got %.300v", all)
	}
}
