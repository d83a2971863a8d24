package console

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/store"
)

// Output is one reply or post.
type Output struct {
	// Line is the input line that caused it.
	Line int `json:"line"`
	// User is whom it answers. It is empty for a post.
	User    string          `json:"user"`
	Channel store.ChannelID `json:"channel"`
	Private bool            `json:"private"`
	Refused bool            `json:"refused"`
	Text    string          `json:"text"`
	// Files are the paths that attachments were written to.
	Files   []string `json:"files"`
	Buttons []string `json:"buttons"`
	Menus   []Menu   `json:"menus"`
}

func (c *Console) show(reply slash.Reply, to speaker) (Output, error) {
	out := Output{Line: c.line, User: to.user, Channel: to.channel, Private: reply.Private, Refused: reply.Refused, Text: reply.String()}
	if len(reply.Ping) > 0 {
		pings := make([]string, len(reply.Ping))
		for i, user := range reply.Ping {
			pings[i] = "@" + string(user)
		}
		out.Text = strings.Join(pings, " ") + "\n" + out.Text
	}
	if reply.Form != nil {
		out.Text = formText(*reply.Form)
	}
	for _, b := range reply.Buttons {
		out.Buttons = append(out.Buttons, b.Label)
	}
	for _, menu := range reply.Menus {
		out.Menus = append(out.Menus, menuOf(menu))
	}
	var err error
	out.Files, err = c.saveAttachments(reply)
	if err != nil {
		return out, fmt.Errorf("cannot save an attachment: %w", err)
	}
	return out, nil
}

// saveAttachments writes a reply's pictures and then its other files, and returns their paths.
func (c *Console) saveAttachments(reply slash.Reply) ([]string, error) {
	if len(reply.Portrait) > 0 {
		reply.Files = append([]slash.File{reply.PortraitFile()}, reply.Files...)
	}
	if len(reply.Pictures)+len(reply.Files) == 0 {
		return nil, nil
	}
	if err := os.MkdirAll(c.config.Files, 0o755); err != nil {
		return nil, err
	}
	savePicture := c.config.SavePicture
	if savePicture == nil {
		savePicture = writePicture
	}
	var paths []string
	for _, drawing := range reply.Pictures {
		path := c.nextPath(slash.File{Name: drawing.FileName()})
		if err := savePicture(path, drawing); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	for _, file := range reply.Files {
		path := c.nextPath(file)
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func writePicture(path string, drawing picture.Drawing) error {
	data, err := drawing.Render()
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func (c *Console) nextPath(file slash.File) string {
	c.filesSaved++
	name := fmt.Sprintf("%03d-%s", c.filesSaved, file.SafeName())
	if c.run > 1 {
		name = fmt.Sprintf("run%d-%s", c.run, name) // an earlier console's files stay
	}
	return filepath.Join(c.config.Files, name)
}

// writeJSON writes the output as one line of JSON.
func (o Output) writeJSON(w io.Writer) error {
	o.Files, o.Buttons = append([]string{}, o.Files...), append([]string{}, o.Buttons...)
	o.Menus = append([]Menu{}, o.Menus...)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(o)
}

// writeText writes the output for a person to read.
func (o Output) writeText(w io.Writer) error {
	var marks []string
	switch {
	case o.Refused:
		marks = append(marks, "refused")
	case o.Private:
		marks = append(marks, "only "+o.User+" sees this")
	case o.User == "":
		marks = append(marks, "posted")
	}
	if o.Channel != defaultChannel {
		marks = append(marks, "in "+string(o.Channel))
	}
	lines := strings.Split(o.Text, "\n")
	if len(marks) > 0 {
		lines = append([]string{"(" + strings.Join(marks, ", ") + ")"}, lines...)
	}
	for _, path := range o.Files {
		lines = append(lines, "Attached: "+path)
	}
	lines = append(lines, o.MenuLines()...)
	if len(o.Buttons) > 0 {
		lines = append(lines, "["+strings.Join(o.Buttons, "] [")+"]")
	}
	_, err := fmt.Fprintf(w, "  %s\n\n", strings.Join(lines, "\n  "))
	return err
}
