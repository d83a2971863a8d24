package discord

import (
	"sync"

	"adjutant/store"
)

// slotsPerChannel keeps commands that wait for one campaign's long order from taking all of the bot's slots.
const slotsPerChannel = 12

// channelSlots bounds each channel's commands under way. It takes memory only for channels that have one.
type channelSlots struct {
	mu   sync.Mutex
	open map[store.ChannelID]*slotQueue
}

type slotQueue struct {
	slots chan struct{}
	// users counts those who have a slot or wait for one.
	users int
}

func (c *channelSlots) take(channel store.ChannelID) (giveBack func()) {
	c.mu.Lock()
	if c.open == nil {
		c.open = map[store.ChannelID]*slotQueue{}
	}
	q := c.open[channel]
	if q == nil {
		q = &slotQueue{slots: make(chan struct{}, slotsPerChannel)}
		c.open[channel] = q
	}
	q.users++
	c.mu.Unlock()

	q.slots <- struct{}{}
	return func() {
		<-q.slots
		c.mu.Lock()
		defer c.mu.Unlock()
		q.users--
		if q.users == 0 {
			delete(c.open, channel)
		}
	}
}
