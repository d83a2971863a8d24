package discord

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands/slash"
)

// Discord's limits on buttons, menus and forms.
const (
	maxLabel       = 80
	maxEntryText   = 100
	maxPlaceholder = 150
	maxFormLabel   = 45
	maxTyped       = 4000
)

// componentRows puts each menu on a row, and the buttons below.
func componentRows(reply slash.Reply) []discordgo.MessageComponent {
	var rows []discordgo.MessageComponent
	for _, menu := range reply.Menus {
		rows = append(rows, rowOf(selectMenu(menu)))
	}
	for row := range slices.Chunk(distinctButtons(reply.Buttons), slash.ButtonsInRow) {
		rows = append(rows, rowOf(row...))
	}
	return rows[:min(len(rows), slash.MaxRows)]
}

func rowOf(components ...discordgo.MessageComponent) discordgo.MessageComponent {
	return discordgo.ActionsRow{Components: components}
}

func distinctButtons(buttons []slash.Button) []discordgo.MessageComponent {
	var distinct []discordgo.MessageComponent
	for i, b := range buttons {
		if slices.ContainsFunc(buttons[:i], func(earlier slash.Button) bool { return earlier.ID == b.ID }) {
			continue
		}
		style := discordgo.SecondaryButton
		if b.Danger {
			style = discordgo.DangerButton
		} else if b.Main {
			style = discordgo.PrimaryButton
		}
		distinct = append(distinct, discordgo.Button{Label: clip(b.Label, maxLabel), Style: style, CustomID: string(b.ID)})
	}
	return distinct
}

func selectMenu(menu slash.Menu) discordgo.SelectMenu {
	shown := discordgo.SelectMenu{
		MenuType: discordgo.StringSelectMenu, CustomID: string(menu.ID), Placeholder: clip(menu.Name, maxPlaceholder), MaxValues: 1,
	}
	if menu.Several {
		shown.MaxValues = len(menu.Entries)
	}
	for place, entry := range menu.Entries {
		shown.Options = append(shown.Options, discordgo.SelectMenuOption{
			Value: strconv.Itoa(place), Default: entry.Chosen,
			Label: clip(entry.Label, maxEntryText), Description: clip(entry.Note, maxEntryText),
		})
	}
	return shown
}

// modal is Discord's name for a form.
type modal struct {
	ID         string                       `json:"custom_id"`
	Title      string                       `json:"title"`
	Components []discordgo.MessageComponent `json:"components"`
}

func asModal(form slash.Form) modal {
	m := modal{ID: string(form.ID), Title: clip(form.Title, maxFormLabel)}
	for _, blank := range form.Blanks {
		longest, style := min(cmp.Or(blank.Longest, maxTyped), maxTyped), discordgo.TextInputShort
		if longest > slash.SearchLength {
			style = discordgo.TextInputParagraph
		}
		m.Components = append(m.Components, rowOf(discordgo.TextInput{
			CustomID: blank.Option, Label: clip(blank.Label, maxFormLabel), Style: style,
			Value: clip(blank.Filled, longest), Required: !blank.Optional, MaxLength: longest,
		}))
	}
	return m
}

// typedInto reads a submitted form.
func typedInto(components []discordgo.MessageComponent) map[string]string {
	typed := map[string]string{}
	for _, component := range components {
		row, ok := component.(*discordgo.ActionsRow)
		if !ok {
			continue
		}
		for _, inner := range row.Components {
			if input, ok := inner.(*discordgo.TextInput); ok {
				typed[input.CustomID] = input.Value
			}
		}
	}
	return typed
}
