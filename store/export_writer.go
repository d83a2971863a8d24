package store

import (
	"encoding/json"
	"fmt"
	"io"
)

// objectWriter writes a JSON object a piece at a time, so that no list of it is ever whole in memory.
// After a failure it writes nothing more.
type objectWriter struct {
	to io.Writer
	// members and items count what has been written of the object, and of the list that is open.
	members, items int
	err            error
}

func (w *objectWriter) text(text string) {
	if w.err == nil {
		_, w.err = io.WriteString(w.to, text)
	}
}

func (w *objectWriter) value(value any, indent string) {
	if w.err != nil {
		return
	}
	var text []byte
	text, w.err = json.MarshalIndent(value, indent, " ")
	if w.err == nil {
		_, w.err = w.to.Write(text)
	}
}

func (w *objectWriter) name(name string) {
	separator := ","
	if w.members == 0 {
		separator = "{"
	}
	w.members++
	w.text(fmt.Sprintf("%s\n %q: ", separator, name))
}

func (w *objectWriter) member(name string, value any) {
	w.name(name)
	w.value(value, " ")
}

// list writes a member whose items fill gives, by calls of item.
func (w *objectWriter) list(name string, fill func() error) {
	w.name(name)
	w.text("[")
	w.items = 0
	if w.err == nil {
		w.err = fill()
	}
	w.text("\n ]")
}

func (w *objectWriter) item(value any) error {
	if w.items > 0 {
		w.text(",")
	}
	w.items++
	w.text("\n  ")
	w.value(value, "  ")
	return w.err
}

func (w *objectWriter) end() error {
	w.text("\n}")
	return w.err
}
