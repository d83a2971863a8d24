package game

import (
	"adjutant/rules"
	"adjutant/store"
)

// OpenCampaign gives the session a new, empty campaign in its own channel, with new dice keys.
func OpenCampaign(session *Session, server store.ServerID) error {
	if server == "" {
		return rules.Refuse("Campaigns live in a server's channels. Start yours there.")
	}
	if session.InCampaign() && HomeChannel(session) == session.Channel {
		return rules.Refuse("This channel already has a campaign, %s. Start another in a different channel or a thread.",
			session.Campaign.Settings.Name)
	}
	stored, err := session.tx.StartCampaign(server, session.Channel, session.newKeys())
	if err != nil {
		return err
	}
	return session.enter(stored)
}

// enter turns the session to another campaign than the one that it was opened in.
func (session *Session) enter(stored *store.Campaign) error {
	session.stored = stored
	session.parts = partsJSON{}
	session.people = nil
	err := session.loadCampaign()
	session.watchSides()
	return err
}

// HomeChannel is the campaign's own channel. An order may come from a thread under it.
func HomeChannel(session *Session) store.ChannelID { return session.stored.Channel }

// DeleteCampaign erases the campaign for good. The session goes on outside any campaign.
func DeleteCampaign(session *Session) error {
	err := session.stored.Delete()
	session.stored = nil
	return err
}
