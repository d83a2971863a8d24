package console

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// Menu is a menu as an Output lists it.
type Menu struct {
	Name    string   `json:"name"`
	Options []string `json:"options"`
	// Notes has the small print of each option, if any has some.
	Notes []string `json:"notes,omitempty"`
	// Chosen lists the options that are picked already.
	Chosen []string `json:"chosen,omitempty"`
}

func menuOf(menu slash.Menu) Menu {
	listed := Menu{Name: menu.Name}
	for _, entry := range menu.Entries {
		listed.Options, listed.Notes = append(listed.Options, entry.Label), append(listed.Notes, entry.Note)
		if entry.Chosen {
			listed.Chosen = append(listed.Chosen, entry.Label)
		}
	}
	if strings.Join(listed.Notes, "") == "" {
		listed.Notes = nil
	}
	return listed
}

// MenuLines gives an output's menus for a person to read. Their entries are numbered on from one menu to the next.
func (o Output) MenuLines() []string {
	var lines []string
	number := 0
	for _, m := range o.Menus {
		lines = append(lines, "<"+m.Name+">")
		for i, option := range m.Options {
			number++
			line := "  #" + strconv.Itoa(number) + " " + option
			if slices.Contains(m.Chosen, option) {
				line += " ✓"
			}
			if len(m.Notes) > 0 && m.Notes[i] != "" {
				line += " — " + m.Notes[i]
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// message is a reply or a post that has something to tap.
type message struct {
	buttons   []slash.Button
	menus     []slash.Menu
	channel   store.ChannelID
	privateTo string
	// keeps names a message that is kept current.
	keeps string
}

// openForm is a form that waits to be submitted, with the message whose button opened it.
type openForm struct {
	slash.Form
	from *message
}

// remember keeps a message to be tapped. One that is kept current is edited, and so stays where it was.
func (c *Console) remember(reply slash.Reply, to speaker, keeps string) {
	m := &message{buttons: reply.Buttons, menus: reply.Menus, channel: to.channel, keeps: keeps}
	if reply.Private {
		m.privateTo = to.user
	}
	edited := -1
	if keeps != "" {
		edited = slices.IndexFunc(c.messages, func(old *message) bool { return old.keeps == keeps && old.channel == to.channel })
	}
	if edited >= 0 && len(m.buttons) > 0 {
		c.messages[edited] = m
	} else if len(m.buttons)+len(m.menus) > 0 {
		c.messages = append(c.messages, m)
	}
}

// seenBy lists the messages that someone can tap, the newest first.
func (c *Console) seenBy(who speaker) []*message {
	var seen []*message
	for _, m := range slices.Backward(c.messages) {
		if m.channel == who.channel && (m.privateTo == "" || m.privateTo == who.user) {
			seen = append(seen, m)
		}
	}
	return seen
}

// noteAnswer does to the tapped message what Discord would: a redrawing takes its place, and a form opens over it.
func (c *Console) noteAnswer(who speaker, r slash.Request, reply slash.Reply, tapped *message) {
	switch {
	case reply.Form != nil:
		c.forms[who] = openForm{*reply.Form, tapped}
	case r.Redraws() && reply.Private && !reply.Refused:
		c.messages = slices.DeleteFunc(c.messages, func(m *message) bool { return m == tapped })
	}
}

func (c *Console) click(ctx context.Context, who speaker, label string) ([]Output, error) {
	for _, m := range c.seenBy(who) {
		for _, b := range slices.Backward(m.buttons) {
			if strings.EqualFold(b.Label, label) {
				return c.send(ctx, who, slash.Request{Button: b.ID}, m)
			}
		}
	}
	return nil, rules.Refuse("%s sees no button “%s” in %s.", who.user, label, who.channel)
}

// pick takes entries from the newest menu that has them all. Within a message, whole labels come before parts of labels.
func (c *Console) pick(ctx context.Context, who speaker, argument string) ([]Output, error) {
	wanted := strings.Split(argument, "|")
	for _, m := range c.seenBy(who) {
		for _, fits := range []func(label, typed string) bool{sameText, strings.HasPrefix, strings.Contains} {
			first := 1
			for _, menu := range m.menus {
				if picks := placesIn(menu, first, wanted, fits); picks != nil {
					return c.send(ctx, who, slash.Request{Button: menu.ID, Picks: picks}, m)
				}
				first += len(menu.Entries)
			}
		}
	}
	return nil, rules.Refuse("%s sees no menu with “%s” in %s.", who.user, rules.Excerpt(argument, 100), who.channel)
}

func sameText(label, typed string) bool { return label == typed }

// placesIn finds each wanted entry, and gives nil unless all are there. Entries with the same label are taken in turn.
// First is the number of the menu's first entry.
func placesIn(menu slash.Menu, first int, wanted []string, fits func(label, typed string) bool) []string {
	var picks []string
	for _, typed := range wanted {
		typed = strings.ToLower(strings.Trim(typed, ` "`))
		found := ""
		for i, entry := range slices.Backward(menu.Entries) {
			named := typed == "#"+strconv.Itoa(first+i) || typed != "" && fits(strings.ToLower(entry.Label), typed)
			if named && !slices.Contains(picks, strconv.Itoa(i)) {
				found = strconv.Itoa(i)
			}
		}
		if found == "" {
			return nil
		}
		picks = append(picks, found)
	}
	return picks
}

// submit fills in the speaker's open form. Its blanks are typed like a command's options, and keep what they held if left out.
func (c *Console) submit(ctx context.Context, who speaker, argument string) ([]Output, error) {
	form, open := c.forms[who]
	if !open {
		return nil, rules.Refuse("%s has no form open in %s. A button opens one.", who.user, who.channel)
	}
	blanks, typed := &slash.Command{Path: "submit"}, map[string]string{}
	for _, blank := range form.Blanks {
		blanks.Text(blank.Option, blank.Label, blank.Longest)
		typed[blank.Option] = blank.Filled
	}
	fields, err := cutFields(blanks, argument)
	if err != nil {
		return nil, rules.Refuse("The open form takes %s", strings.Join(optionNames(blanks), " "))
	}
	for _, f := range fields {
		typed[f.option.Name] = f.value
	}
	delete(c.forms, who)
	return c.send(ctx, who, slash.Request{Button: form.ID, Typed: typed}, form.from)
}

func formText(form slash.Form) string {
	lines := []string{"Form: " + form.Title}
	for _, blank := range form.Blanks {
		lines = append(lines, strings.TrimSpace(blank.Option+": ("+blank.Label+") "+blank.Filled))
	}
	return strings.Join(lines, "\n")
}
