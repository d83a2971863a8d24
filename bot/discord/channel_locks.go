package discord

import (
	"sync"

	"adjutant/store"
)

// channelLocks is a lock for each channel, which takes memory only while it is held.
type channelLocks struct {
	// held maps a store.ChannelID to a chan that is closed when its lock is released.
	held sync.Map
}

// tryLock gives nil if the channel is locked already.
func (l *channelLocks) tryLock(channel store.ChannelID) (unlock func()) {
	unlock, _ = l.take(channel)
	return unlock
}

func (l *channelLocks) lock(channel store.ChannelID) (unlock func()) {
	for {
		unlock, released := l.take(channel)
		if unlock != nil {
			return unlock
		}
		<-released
	}
}

// take either takes the lock, or says when it is worth trying again.
func (l *channelLocks) take(channel store.ChannelID) (unlock func(), released <-chan struct{}) {
	mine := make(chan struct{})
	theirs, taken := l.held.LoadOrStore(channel, mine)
	if taken {
		return nil, theirs.(chan struct{})
	}
	return func() {
		l.held.Delete(channel)
		close(mine)
	}, nil
}
