package discord

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules/words"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits on one message.
const (
	maxContent     = 2000
	maxTitle       = 256
	maxDescription = 4096
	maxFields      = 25
	maxFieldValue  = 1024
	maxFooter      = 1024 // Discord allows 2048, which would crowd out the rest
	maxEmbed       = 6000
	maxFiles       = 10
	maxFileBytes   = 10 << 20
	maxUploadBytes = 24 << 20 // Discord allows 25 MiB, with the message itself
	maxPings       = 60       // as many as fit in the content beside the title
)

const (
	embedColour  = 0xc8a04a
	overflowNote = "Too long for one message: the whole of it is attached."
)

// message is the body of an answer, a post or an edit.
type message struct {
	Content      string                           `json:"content"`
	Embeds       []*discordgo.MessageEmbed        `json:"embeds,omitzero"`
	Components   []discordgo.MessageComponent     `json:"components,omitzero"`
	Attachments  []attachment                     `json:"attachments,omitzero"`
	Mentions     discordgo.MessageAllowedMentions `json:"allowed_mentions,omitzero"`
	Flags        discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce        string                           `json:"nonce,omitempty"`
	EnforceNonce bool                             `json:"enforce_nonce,omitempty"`

	files []slash.File
}

type attachment struct {
	ID   int    `json:"id"`
	Name string `json:"filename"`
}

// inMessages moves the files that would make a reply too heavy, such as an export's later parts, to replies that follow it.
func inMessages(reply slash.Reply) []slash.Reply {
	files := reply.Files
	reply.Files = nil
	pieces, weight := []slash.Reply{reply}, 0
	for _, f := range files {
		if len(f.Data) <= maxFileBytes {
			weight += len(f.Data)
		}
		if weight > maxUploadBytes {
			pieces = append(pieces, slash.Reply{Lines: words.Lines("The files go on."), Private: reply.Private})
			weight = len(f.Data)
		}
		last := &pieces[len(pieces)-1]
		last.Files = append(last.Files, f)
	}
	return pieces
}

// compose fits a reply to Discord's limits. What does not fit is attached, never lost.
func (b *Bot) compose(reply slash.Reply) message {
	files, err := b.draw(reply)
	if err != nil {
		b.Log.Error("a picture could not be drawn", "error", err)
		files, reply.Pictures = reply.Files, nil
	}
	m := message{Components: componentRows(reply)}
	m.Mentions.Parse = []discordgo.AllowedMentionType{}
	var pings []string
	for _, user := range reply.Ping {
		_, notAnID := strconv.ParseUint(string(user), 10, 64) // a pseudonym, or a user from the console
		if notAnID == nil && !slices.Contains(m.Mentions.Users, string(user)) && len(pings) < maxPings {
			m.Mentions.Users, pings = append(m.Mentions.Users, string(user)), append(pings, "<@"+string(user)+">")
		}
	}
	// A phone's notification shows the content and not the embed, so the title goes there.
	title := markdown(words.Text{{Text: clip(reply.Title, maxTitle), Style: words.BoldStyle}})
	m.Content = strings.TrimSpace(strings.Join(pings, " ") + "\n" + title)
	for _, f := range files {
		if len(f.Data) > maxFileBytes || len(m.files) == maxFiles-1 {
			reply.Lines = append(slices.Clip(reply.Lines),
				words.Text{{Text: fmt.Sprintf("%s is more than Discord lets me attach.", f.Name)}})
		} else {
			m.attach(f)
		}
	}
	if content := asContent(m.Content, reply); len(reply.Fields)+len(reply.Portrait) == 0 && length(content) <= maxContent {
		m.Content = content
		return m
	}
	embed, whole := asEmbed(reply)
	if len(reply.Pictures) > 0 && len(m.files) > 0 {
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + m.files[0].Name}
	}
	if len(reply.Portrait) > 0 {
		m.attach(reply.PortraitFile())
		embed.Thumbnail = &discordgo.MessageEmbedThumbnail{URL: "attachment://" + reply.PortraitFile().Name}
	}
	m.Embeds = append(m.Embeds, embed)
	if !whole {
		m.attach(wholeText(reply))
	}
	return m
}

// draw renders a reply's pictures in its turn. Large ones have a queue of their own, so that no small one waits for them.
func (b *Bot) draw(reply slash.Reply) ([]slash.File, error) {
	const large = 5_000_000 // pixels: more than two map sheets and their parts
	pixels := 0
	for _, drawing := range reply.Pictures {
		pixels += drawing.Width * drawing.Height * max(1, len(drawing.Frames))
	}
	if pixels == 0 {
		return reply.Files, nil
	}
	queue := b.smallRenders
	if pixels > large {
		queue = b.largeRenders
	}
	queue <- struct{}{}
	defer func() { <-queue }()
	return reply.Attachments()
}

// withFallback sends a reply and, if it fails in a way that the message itself may cause, the same words as a file.
func (b *Bot) withFallback(reply slash.Reply, atFault func(failure) bool, send func(message) error) error {
	err := send(b.compose(reply))
	if err == nil || !atFault(classify(err)) {
		return err
	}
	b.Log.Error("Discord refused a message", "error", classify(err))
	return send(b.compose(slash.Reply{
		Lines: []words.Text{{{Text: "This could not be shown here, so it is attached."}}},
		Files: []slash.File{wholeText(reply)}, Ping: reply.Ping,
	}))
}

// asEdit sends the lists even when they are empty, so that nothing of the earlier message stays.
func (m message) asEdit() message {
	m.Embeds = append([]*discordgo.MessageEmbed{}, m.Embeds...)
	m.Components = append([]discordgo.MessageComponent{}, m.Components...)
	m.Attachments = append([]attachment{}, m.Attachments...)
	return m
}

func (m *message) attach(f slash.File) {
	f.Name = f.SafeName()
	m.Attachments, m.files = append(m.Attachments, attachment{len(m.files), f.Name}), append(m.files, f)
}

func wholeText(reply slash.Reply) slash.File {
	return slash.File{Name: "whole.txt", Data: []byte(reply.String() + "\n")}
}

// asContent sets a short reply as an ordinary message.
func asContent(heading string, reply slash.Reply) string {
	lines := []string{heading}
	for _, line := range reply.Lines {
		lines = append(lines, markdown(line))
	}
	if reply.Footer != "" {
		lines = append(lines, "-# "+markdown(words.Text{{Text: reply.Footer}}))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// asEmbed sets as many whole lines as fit, and reports whether that was all.
func asEmbed(reply slash.Reply) (embed *discordgo.MessageEmbed, whole bool) {
	embed = &discordgo.MessageEmbed{Color: embedColour}
	footer := clip(reply.Footer, maxFooter)
	page := embedPage{embed, maxEmbed - length(footer) - length(overflowNote) - 1}
	whole = page.describe(reply.Lines) && !slices.ContainsFunc(reply.Fields, func(f slash.Field) bool { return !page.addField(f) })
	whole = whole && length(reply.Footer) <= maxFooter
	if !whole {
		footer = strings.TrimSpace(overflowNote + "\n" + footer)
	}
	if footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	return embed, whole
}

type embedPage struct {
	*discordgo.MessageEmbed
	room int
}

// write adds a line to a block of the embed, if it fits both.
func (p *embedPage) write(block *string, limit int, line string) bool {
	if *block != "" {
		line = "\n" + line
	}
	if length(line) > p.room || length(*block)+length(line) > limit {
		return false
	}
	*block, p.room = *block+line, p.room-length(line)
	return true
}

func (p *embedPage) describe(lines []words.Text) bool {
	for i, line := range lines {
		if !p.write(&p.Description, maxDescription, markdown(line)) {
			return p.addField(slash.Field{Lines: lines[i:]})
		}
	}
	return true
}

// addField adds a block, continued in further fields if it is long.
func (p *embedPage) addField(f slash.Field) bool {
	const unnamed = "\u200b" // Discord wants a name, and this one is invisible
	name, open := clip(escape(f.Name), maxTitle), false
	for _, text := range f.Lines {
		line := markdown(text)
		if strings.TrimSpace(line) == "" || open && p.write(&p.Fields[len(p.Fields)-1].Value, maxFieldValue, line) {
			continue
		}
		if open || strings.TrimSpace(name) == "" {
			name = unnamed
		}
		field := &discordgo.MessageEmbedField{Name: name}
		p.room -= length(name)
		if len(p.Fields) == maxFields || !p.write(&field.Value, maxFieldValue, line) {
			return false
		}
		p.Fields, open = append(p.Fields, field), true
	}
	return true
}
