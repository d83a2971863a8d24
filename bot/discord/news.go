package discord

import (
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// serverNews keeps each server's changes in order, and ahead of the commands that follow them.
// A command given just after a channel is deleted then finds that it is gone.
type serverNews struct {
	mu sync.Mutex
	// latest is closed when a server's newest change has been handled.
	latest  map[string]chan struct{}
	workers workers
}

// inTurn handles an event in a goroutine of its own, after the changes that came before it.
// A command has a deadline, so it waits no longer than given.
func (n *serverNews) inTurn(e *discordgo.Event, commandWait time.Duration, handle func(*discordgo.Event)) {
	server, isChange := serverOf(e)
	n.mu.Lock()
	defer n.mu.Unlock()
	earlier := n.latest[server]
	if !isChange {
		n.workers.run(func() {
			if earlier != nil {
				select {
				case <-earlier:
				case <-time.After(commandWait):
				}
			}
			handle(e)
		})
		return
	}
	done := make(chan struct{})
	n.latest[server] = done
	go func() {
		if earlier != nil {
			<-earlier
		}
		handle(e)
		close(done)
	}()
}

// serverOf gives the server that an event is from, if that matters, and whether the event changes it.
// discordgo passes on an event that it could not decode, with nothing in it.
func serverOf(e *discordgo.Event) (server string, isChange bool) {
	switch event := e.Struct.(type) {
	case *discordgo.GuildCreate:
		if event.Guild != nil {
			return event.ID, true
		}
	case *discordgo.GuildDelete:
		if event.Guild != nil {
			return event.ID, true
		}
	case *discordgo.ChannelDelete:
		if event.Channel != nil {
			return event.GuildID, true
		}
	case *discordgo.ThreadDelete:
		if event.Channel != nil {
			return event.GuildID, true
		}
	case *discordgo.ThreadUpdate:
		if event.Channel != nil {
			return event.GuildID, true
		}
	case *discordgo.InteractionCreate:
		if event.Interaction != nil {
			return event.GuildID, false
		}
	}
	return "", false
}
