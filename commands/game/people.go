package game

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"adjutant/rules"
	"adjutant/store"
)

func (session *Session) Person(user rules.UserID) store.Person {
	if session.People == nil && session.Stored != nil {
		var err error
		session.People, err = session.Stored.People()
		session.Fault = errors.Join(session.Fault, err)
	}
	if i := slices.IndexFunc(session.People, func(p store.Person) bool { return p.User == user }); i >= 0 {
		return session.People[i]
	}
	return store.Person{User: user, Name: "someone"}
}

// NameOf gives what a user is called in this campaign.
func (session *Session) NameOf(user rules.UserID) string {
	if user != "" && user == session.User.ID {
		return session.User.Name
	}
	return session.Person(user).Name
}

func (session *Session) NamesOf(users []rules.UserID) []string {
	called := make([]string, len(users))
	for i, user := range users {
		called[i] = session.NameOf(user)
	}
	return called
}

// Tell journals a secret and leaves it in the inbox of those in its audience
// who did not ask. The channel gets a ping for them that says nothing more.
func (session *Session) Tell(secret rules.Event) error {
	return session.TellAllBut(session.User.ID, store.Letter{Event: secret})
}

func (session *Session) TellAllBut(knows rules.UserID, letter store.Letter) error {
	session.Detail(letter.Event)
	return session.send(knows, letter)
}

// Send is Tell for a secret that the order journals anyway, as its headline or a detail.
func (session *Session) Send(secret rules.Event) error {
	return session.send(session.User.ID, store.Letter{Event: secret})
}

func (session *Session) send(knows rules.UserID, letter store.Letter) error {
	for _, member := range session.Campaign.Members {
		inAudience := session.Campaign.Viewer(member.User).Sees(letter.Event.Audience)
		if inAudience && member.User != knows && !slices.Contains(session.Told, member.User) {
			session.Told = append(session.Told, member.User)
		}
	}
	return session.Stored.Tell(knows, letter)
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
