package discord_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/store"
)

// TestMain runs more tests at once than there are cores, since they spend their time waiting.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const gm, ann, bob = "1", "2", "3"

// saying matches a message that has those words.
func saying(words string) func(shown) bool {
	return func(s shown) bool { return strings.Contains(s.text(), words) }
}

func (s shown) isPost() bool { return s.method == "POST" && strings.HasPrefix(s.path, "/channels/") }

// isLast matches whatever ends an interaction's wait for its answer.
func (s shown) isLast() bool { return s.Type == 4 || strings.HasSuffix(s.path, "/@original") }

// until returns all that is shown up to the first message that matches.
func (f *fake) until(match func(shown) bool) []shown {
	f.t.Helper()
	var all []shown
	for {
		all = append(all, receive(f.t, f.seen))
		if match(all[len(all)-1]) {
			return all
		}
	}
}

// next passes over messages until one matches.
func (f *fake) next(match func(shown) bool) shown {
	f.t.Helper()
	all := f.until(match)
	return all[len(all)-1]
}

// play gives a command, and returns all that is shown up to its answer.
func (f *fake) play(user, channel, data string) []shown {
	f.t.Helper()
	f.send(f.interaction(time.Now(), 2, user, channel, data))
	all := f.until(shown.isLast)
	f.awaitIdle()
	return all
}

// awaitIdle waits out the work that follows an answer, which would otherwise run into the test's next step.
func (f *fake) awaitIdle() {
	f.t.Helper()
	f.eventually("the bot was idle", func(*store.Tx) (bool, error) { return f.bot.Idle(), nil })
}

// answerTo gives a command, and returns the text of its answer.
func (f *fake) answerTo(user, channel, data string) string {
	f.t.Helper()
	all := f.play(user, channel, data)
	return all[len(all)-1].text()
}

func (f *fake) press(user, channel, button string) {
	f.send(f.interaction(time.Now(), 3, user, channel, fmt.Sprintf(`{"component_type":2,"custom_id":%q}`, button)))
}

// startBattle has ann and bob fight in a channel of the campaign in 100.
func (f *fake) startBattle(channel, board string) {
	f.t.Helper()
	f.play(gm, "100", invocation("campaign start", "name", "Border"))
	f.play(gm, "100", invocation("force roll", "name", "Red", "size", "unit"))
	f.play(gm, "100", invocation("force roll", "name", "Blue", "size", "unit"))
	f.play(gm, channel, invocation("battle start", "attacker", "Red", "defender", "Blue", "map", board, "name", "Ford"))
	f.play(ann, channel, invocation("battle join", "side", "attacker"))
	f.play(bob, channel, invocation("battle join", "side", "defender"))
}

// refuse fails every call that has a part, until it is called again. A status of zero mends it.
func (f *fake) refuse(part string, status, code int) {
	f.awaitIdle()
	f.with(func() { f.lasting = fault{part: part, status: status, code: code} })
}

// holds asks the database a question.
func (f *fake) holds(question func(*store.Tx) (bool, error)) (held bool) {
	f.t.Helper()
	err := f.store.Read(f.t.Context(), func(tx *store.Tx) (err error) {
		held, err = question(tx)
		return err
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return held
}

func (f *fake) eventually(what string, question func(*store.Tx) (bool, error)) {
	f.t.Helper()
	for range 3000 {
		if f.holds(question) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	f.t.Fatalf("it never happened that %s", what)
}

// settle waits for the outbox to empty, and returns what has been shown and not yet looked at.
func (f *fake) settle() (all []shown) {
	f.t.Helper()
	f.eventually("the outbox emptied", func(tx *store.Tx) (bool, error) {
		waiting, err := tx.WaitingPosts()
		return waiting == 0 && !f.bot.Posting(), err // the delivery that ends a block makes another post
	})
	for len(f.seen) > 0 {
		all = append(all, <-f.seen)
	}
	return all
}

// pass moves the clock on, as time passes while the bot runs, and does what is then due.
func (f *fake) pass(d time.Duration) {
	f.t.Helper()
	if err := f.bot.PassTime(f.t.Context(), func() { f.ahead.Add(int64(d)) }); err != nil {
		f.t.Fatal(err)
	}
}

func count(all []shown, match func(shown) bool) int {
	return len(slices.DeleteFunc(slices.Clone(all), func(s shown) bool { return !match(s) }))
}
