package property_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"adjutant/bot/clock"
	"adjutant/commands"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// Two gamemasters of every campaign take no part in it, so that there is always one whose export is whole. The founder
// alone would not do: they inherit the battles of a gamemaster who leaves, and may then command a side.
const (
	founder rules.UserID = "clerk"
	scribe  rules.UserID = "scribe"
)

// clerk exports and imports. It goes round the console, where one more line would change the dice of all that follow.
type clerk struct {
	site       *site
	dispatcher *commands.Dispatcher
	imports    int
}

func newClerk(s *site, db *store.Store) *clerk {
	now := func() time.Time { return time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC) }
	world := commands.World{Store: db, Now: now, Entropy: rand.Reader, NextMonth: clock.NextMonth, Log: slog.Default()}
	return &clerk{site: s, dispatcher: commands.NewDispatcher(world)}
}

func (c *clerk) ask(who rules.UserID, channel store.ChannelID, command string, options map[string]slash.Value) (slash.Reply, error) {
	reply := c.dispatcher.Handle(c.site.t.Context(), slash.Request{
		ID: store.RequestID(command + string(channel)), User: game.Person{ID: who, Name: string(who)},
		Server: "console", Channel: channel, Command: command, Options: options,
	}).Reply
	if reply.Refused {
		return reply, fmt.Errorf("/%s is refused: %s", command, reply)
	}
	return reply, nil
}

func (c *clerk) export(channel store.ChannelID) ([]byte, error) {
	reply, err := c.ask(founder, channel, "campaign export", nil)
	if err == nil && !isWhole(reply) {
		reply, err = c.ask(scribe, channel, "campaign export", nil)
	}
	if err != nil {
		return nil, err
	}
	if !isWhole(reply) {
		return nil, fmt.Errorf("no gamemaster's export is whole: %s", reply)
	}
	data := reply.Files[0].Data
	if zip, notZipped := gzip.NewReader(bytes.NewReader(data)); notZipped == nil {
		return io.ReadAll(zip)
	}
	return data, nil
}

func isWhole(export slash.Reply) bool {
	return strings.Contains(export.String(), "This is the whole campaign")
}

// checkTravels holds that export, import and export give the same campaign.
func (c *clerk) checkTravels(export []byte) error {
	c.imports++
	channel := store.ChannelID(strconv.Itoa(c.imports))
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(export)), nil }
	file := slash.Value{Upload: &slash.Upload{Name: "export.json", Size: int64(len(export)), Open: open}}
	if _, err := c.ask(founder, channel, "campaign import", map[string]slash.Value{"file": file}); err != nil {
		return err
	}
	again, err := c.export(channel)
	if err == nil && !bytes.Equal(export, again) {
		return fmt.Errorf("the campaign changed on its way through an import:\n%s", firstDifference(string(export), string(again)))
	}
	return err
}
