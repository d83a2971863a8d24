package game

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"adjutant/rules"
	"adjutant/store"
)

func (session *Session) person(user rules.UserID) store.Person {
	if session.people == nil && session.stored != nil {
		var err error
		session.people, err = session.stored.People()
		session.fault = errors.Join(session.fault, err)
	}
	if i := slices.IndexFunc(session.people, func(p store.Person) bool { return p.User == user }); i >= 0 {
		return session.people[i]
	}
	return store.Person{User: user, Name: "someone"}
}

// NameOf gives what a user is called in this campaign.
func (session *Session) NameOf(user rules.UserID) string {
	if user != "" && user == session.User.ID {
		return session.User.Name
	}
	return session.person(user).Name
}

// NamesOf gives what each of the users is called in this campaign.
func (session *Session) NamesOf(users []rules.UserID) []string {
	called := make([]string, len(users))
	for i, user := range users {
		called[i] = session.NameOf(user)
	}
	return called
}

// tell journals a secret and leaves it in the inbox of those in its audience
// who did not ask. The gamemasters among them get a ping that says nothing more.
// A player gets none, since it would show the channel whose secret it is.
func (session *Session) tell(secret rules.Event) error {
	return session.tellAllBut(session.User.ID, store.Letter{Event: secret})
}

func (session *Session) tellAllBut(knows rules.UserID, letter store.Letter) error {
	session.Detail(letter.Event)
	return session.send(knows, letter)
}

// Send is Tell for a secret that the order journals anyway, as its headline or a detail.
func (session *Session) Send(secret rules.Event) error {
	return session.send(session.User.ID, store.Letter{Event: secret})
}

func (session *Session) send(knows rules.UserID, letter store.Letter) error {
	for _, gamemaster := range session.Campaign.Members.Gamemasters() {
		inAudience := session.Campaign.Viewer(gamemaster).Sees(letter.Event.Audience)
		if inAudience && gamemaster != knows && !slices.Contains(session.told, gamemaster) {
			session.told = append(session.told, gamemaster)
		}
	}
	return session.stored.Tell(knows, letter)
}

// Person is a user and what they are called here.
type Person struct {
	ID   rules.UserID `json:"id"`
	Name string       `json:"name"`
	Bot  bool         `json:"-"`
}

// Tidy makes typed text one line, without the invisible characters that could disguise it.
func Tidy(text string) string {
	const emojiJoiner = '\u200d'
	return strings.Join(strings.FieldsFunc(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) && r != emojiJoiner {
			return -1
		}
		return r
	}, text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Meet notes what the asker and some others are called. Replies use these names, since a phone often shows a mention as a raw id.
func (session *Session) Meet(others ...Person) error {
	if !session.InCampaign() {
		return nil
	}
	// Commands can outlast the bot's membership of a server, and a campaign in use is kept.
	if !session.stored.Removed.IsZero() {
		if err := session.tx.NoteRemoval(session.stored.Server, time.Time{}); err != nil {
			return err
		}
	}
	for _, person := range append([]Person{session.User}, others...) {
		if err := session.stored.Meet(person.ID, person.Name); err != nil {
			return err
		}
	}
	return nil
}
