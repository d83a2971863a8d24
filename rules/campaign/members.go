package campaign

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/words"
)

// MaxMembers is how many people a campaign can hold, which is as many as one message can ping.
const MaxMembers = 100

// Members are the people in a campaign, in the order in which they joined.
type Members []Member

// Member is a player or a gamemaster.
type Member struct {
	User       rules.UserID `json:"user"`
	Gamemaster bool         `json:"gamemaster,omitempty"`
}

// Has reports whether the user is in the campaign.
func (m Members) Has(user rules.UserID) bool { return m.index(user) >= 0 }

// IsGamemaster reports whether the user runs the campaign.
func (m Members) IsGamemaster(user rules.UserID) bool {
	i := m.index(user)
	return i >= 0 && m[i].Gamemaster
}

// Gamemasters lists those who run the campaign.
func (m Members) Gamemasters() []rules.UserID { return m.with(true) }

// Players lists everyone else.
func (m Members) Players() []rules.UserID { return m.with(false) }

// Join adds a player. One who is already in stays as they are.
func (m *Members) Join(user rules.UserID) error {
	if m.Has(user) {
		return nil
	}
	if len(*m) >= MaxMembers {
		return rules.Refuse("A campaign holds at most %d people. Someone must leave first.", MaxMembers)
	}
	*m = append(*m, Member{User: user})
	return nil
}

// Appoint makes a user a gamemaster, joining them if need be.
func (m *Members) Appoint(user rules.UserID) error {
	if err := m.Join(user); err != nil {
		return err
	}
	(*m)[m.index(user)].Gamemaster = true
	return nil
}

// Dismiss makes a gamemaster a player. The last gamemaster must stay.
func (m Members) Dismiss(user rules.UserID) error {
	if !m.IsGamemaster(user) {
		return nil
	}
	if len(m.Gamemasters()) == 1 {
		return rules.Refuse("A campaign needs a gamemaster. Appoint another with %s first.", rules.AppointGamemaster)
	}
	m[m.index(user)].Gamemaster = false
	return nil
}

// Leave removes a member. The last gamemaster must stay.
func (m *Members) Leave(user rules.UserID) error {
	if err := m.Dismiss(user); err != nil {
		return err
	}
	*m = slices.DeleteFunc(*m, func(member Member) bool { return member.User == user })
	return nil
}

func (m Members) index(user rules.UserID) int {
	return slices.IndexFunc(m, func(member Member) bool { return member.User == user })
}

func (m Members) with(gamemaster bool) []rules.UserID {
	var users []rules.UserID
	for _, member := range m {
		if member.Gamemaster == gamemaster {
			users = append(users, member.User)
		}
	}
	return users
}

// MemberChange is how someone's place in the campaign changed.
type MemberChange string

// The ways in which it can.
const (
	Joined    MemberChange = "joined"
	Left      MemberChange = "left"
	Appointed MemberChange = "appointed"
	Dismissed MemberChange = "dismissed"
)

// MemberChanged says that someone came or went, as a player or a gamemaster.
type MemberChanged struct {
	User     rules.UserID `json:"user"`
	Change   MemberChange `json:"change"`
	Campaign string       `json:"campaign"`
}

// Kind implements rules.Fact.
func (MemberChanged) Kind() rules.FactKind { return "campaign.member-changed" }

// Words implements rules.Fact.
func (m MemberChanged) Words(names rules.Names) words.Text {
	who := names.Person(m.User)
	switch m.Change {
	case Joined:
		return words.Plain("%s joins %s.", who, m.Campaign)
	case Left:
		return words.Plain("%s leaves %s.", who, m.Campaign)
	case Appointed:
		return words.Plain("%s is now a gamemaster of %s.", who, m.Campaign)
	default:
		return words.Plain("%s is a player again.", who)
	}
}
