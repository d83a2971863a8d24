package rules

// Names supplies what the rules do not know when something is put into words.
// The zero value calls a person by their id, and an action by its own words.
type Names struct {
	People   func(UserID) string
	Commands map[Action]string
	Facts    Catalogue
}

// Person gives what a user is called now.
func (n Names) Person(user UserID) string {
	if n.People == nil {
		return string(user)
	}
	return n.People(user)
}

// Persons gives what each of the users is called now.
func (n Names) Persons(users []UserID) []string {
	called := make([]string, len(users))
	for i, user := range users {
		called[i] = n.Person(user)
	}
	return called
}

// Command gives what a player types to take an action.
func (n Names) Command(action Action) string {
	if command, known := n.Commands[action]; known {
		return command
	}
	return "“" + string(action) + "”"
}
