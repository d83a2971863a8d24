package campaign

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

const (
	// compressFrom is the size from which an export is sent as gzip.
	compressFrom = 1 << 20
	// mostExportBytes bounds an export that is read, once unpacked.
	mostExportBytes = 128 << 20
)

func campaignExport() *slash.Command {
	c := slash.NewLookUp("export", "The campaign as a file, with all that you may see of it", slash.Visitors)
	return c.DoesEvenIfStranded(func(call *slash.Call) (slash.Reply, error) {
		x, err := game.Export(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		file, err := writeExport(call.Campaign.Settings.Name, x)
		reply := slash.Reply{Title: "Export of " + call.Campaign.Settings.Name, Files: []slash.File{file}}
		switch {
		case x.Whole:
			reply.Add(words.Plain("This is the whole campaign, secrets included. ").Code("/campaign import").
				Plain(" starts it in another channel, or on another host."))
		case call.Viewer().Gamemaster:
			reply.Add(words.Plain("You command a side in a battle, so this copy leaves out the battles that are on, and cannot " +
				"be imported. Export again when they end."))
		default:
			reply.Add(words.Plain("This copy holds only what you may see, so it cannot be imported."))
		}
		for _, key := range x.Keys {
			if key.NeedsReveal {
				reply.Add(words.Plain("The %s can be checked only once their key is revealed.", rollsOf(key)))
			}
		}
		return reply, err
	})
}

// rollsOf names the rolls that a key made.
func rollsOf(key store.ExportedKey) string {
	kind := "open"
	if key.Secret {
		kind = "secret"
	}
	if key.First == key.Last {
		return kind + " rolls of entry " + key.First
	}
	return kind + " rolls of entries " + key.First + " to " + key.Last
}

func writeExport(name string, x store.Export) (slash.File, error) {
	text, err := json.MarshalIndent(x, "", " ")
	if err != nil || len(text) < compressFrom {
		return slash.File{Name: name + ".json", Data: text}, err
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err = zip.Write(text)
	err = errors.Join(err, zip.Close())
	return slash.File{Name: name + ".json.gz", Data: packed.Bytes()}, err
}

func readExport(data []byte) (x store.Export, err error) {
	if zip, notZipped := gzip.NewReader(bytes.NewReader(data)); notZipped == nil {
		data, err = io.ReadAll(io.LimitReader(zip, mostExportBytes+1))
		if err != nil {
			return x, rules.Refuse("The file is cut off or damaged. Download the export again.")
		}
	}
	if len(data) > mostExportBytes {
		return x, rules.Refuse("The file unpacks to more than the limit of %s.", slash.ByteSize(mostExportBytes))
	}
	text := []byte(rules.Text(data))
	err = json.Unmarshal(text, &x)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n"))
		return x, rules.Refuse("The file is not an export, or is cut off or damaged at line %d. Use the file from /campaign export.", line)
	}
	switch {
	case x.Version > store.ExportVersion:
		return x, rules.Refuse("The export is in format %d, from a newer Adjutant. This one reads up to %d.",
			x.Version, store.ExportVersion)
	case x.Version < 1:
		return x, rules.Refuse("That is not a campaign's export. Use the file from /campaign export.")
	case err != nil:
		return x, rules.Refuse("The export is damaged: %s.", damageIn(err))
	}
	return x, nil
}

// damageIn names what a JSON error found, without the program's own type names.
func damageIn(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("“%s” holds the wrong kind of value", mismatch.Field)
	}
	if when, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Sprintf("“%s” is not a time such as 2027-01-13T12:00:00Z", rules.Excerpt(when.Value, slash.NameLength))
	}
	return strings.TrimSuffix(rules.Excerpt(err.Error(), slash.ReasonLength), ".")
}
