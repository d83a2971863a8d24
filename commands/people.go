package commands

import (
	"errors"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/store"
)

// meetPeople notes the names of the asker and of anyone named in an option.
// Replies use these, since a phone often shows a mention as a raw id.
func (o *order) meetPeople() error {
	if o.books == nil {
		return nil
	}
	err := o.books.Meet(o.user.ID, o.user.Name)
	if !o.books.Removed.IsZero() { // commands can outlast the bot's membership, and a campaign in use is kept
		err = errors.Join(err, o.tx.NoteRemoval(o.books.Server, time.Time{}))
	}
	for _, value := range o.request.Options {
		if value.Person.ID != "" {
			err = errors.Join(err, o.books.Meet(value.Person.ID, value.Person.Name))
		}
	}
	return err
}

func (o *order) person(user rules.UserID) store.Person {
	if o.people == nil && o.books != nil {
		var err error
		o.people, err = o.books.People()
		o.fault = errors.Join(o.fault, err)
	}
	if i := slices.IndexFunc(o.people, func(p store.Person) bool { return p.User == user }); i >= 0 {
		return o.people[i]
	}
	return store.Person{User: user, Name: "someone"}
}

// nameOf gives what a user is called in this campaign.
func (o *order) nameOf(user rules.UserID) string {
	if user != "" && user == o.user.ID {
		return o.user.Name
	}
	return o.person(user).Name
}

func (o *order) namesOf(users []rules.UserID) []string {
	called := make([]string, len(users))
	for i, user := range users {
		called[i] = o.nameOf(user)
	}
	return called
}

// tell journals a secret and leaves it in the inbox of those in its audience
// who did not ask. The channel gets a ping for them that says nothing more.
func (o *order) tell(secret rules.Event) error {
	return o.tellAllBut(o.user.ID, store.Letter{Event: secret})
}

func (o *order) tellAllBut(knows rules.UserID, letter store.Letter) error {
	o.detail(letter.Event)
	for _, member := range o.campaign.Members {
		inAudience := o.campaign.Viewer(member.User).Sees(letter.Event.Audience)
		if inAudience && member.User != knows && !slices.Contains(o.told, member.User) {
			o.told = append(o.told, member.User)
		}
	}
	return o.books.Tell(knows, letter)
}

func (o *order) pingTold() error {
	if len(o.told) == 0 {
		return nil
	}
	ping := say(plain("Something private is waiting in ").code("/status").plain("."))
	ping.Ping, ping.Buttons = o.told, []Button{button("Read it", "status")}
	return o.post(o.request.Channel, ping)
}
