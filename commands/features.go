package commands

import (
	"adjutant/commands/battles"
	"adjutant/commands/battletech"
	"adjutant/commands/campaign"
	"adjutant/commands/centurion"
	"adjutant/commands/characters"
	"adjutant/commands/contracts"
	"adjutant/commands/cups"
	"adjutant/commands/downtime"
	"adjutant/commands/economy"
	"adjutant/commands/forces"
	"adjutant/commands/mechd20"
	"adjutant/commands/minis"
	"adjutant/commands/missions"
	"adjutant/commands/panel"
	"adjutant/commands/roleplay"
	"adjutant/commands/skirmishes"
	"adjutant/commands/slash"
)

// features is in the order of /help.
func features() []slash.Feature {
	return []slash.Feature{
		campaign.Feature(),
		forces.Feature(),
		forces.RegimentsFeature(),
		cups.Feature(),
		forces.DesignsFeature(),
		characters.Feature(),
		characters.LifePathsFeature(),
		roleplay.Feature(),
		downtime.Feature(),
		campaign.StoryFeature(),
		economy.Feature(),
		contracts.Feature(),
		battles.Feature(ruleSets()),
		missions.Feature(),
		panel.Feature(),
		battletech.AttacksFeature(),
		battletech.Feature(),
		minis.Feature(),
		mechd20.Feature(),
		centurion.Feature(),
		skirmishes.Feature(),
	}
}
