package centurion

import "adjutant/rules"

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		RadarWarned{}, RunDeclared{}, JammerRolled{}, LockRolled{}, FlakRolled{}, FireCalled{}, BlastTried{}, CatchAsked{},
		BlastMeasured{}, AttackRolled{}, PilotRolled{}, MinesFell{}, ClearingRolled{}, Crossed{}, Effect{}, HitScored{},
		HitsReferred{}, Battered{}, ArmorLost{}, TroopersLost{}, SurvivalRolled{}, Grounded{}, Removed{}, Corrected{},
		SystemDamaged{}, WakingRolled{}, Lapsed{}, TeamsChosen{}, Deployed{}, Plotted{}, Slowed{}, Moved{}, Dug{}, Screened{},
		SmokeThrown{}, Mounted{}, Dismounted{}, Merged{}, Reloaded{}, Incident{}, Attributed{}, ShotRolled{}, AerosolAbsorbed{},
		VulcanRolled{}, PaintRolled{}, SpotRolled{}, SawNothing{}, MissileFlew{}, MissileArrived{}, CameHomeWorn{},
		Wounded{}, OpportunityTaken{}, WoodsDisputed{}, RoundFell{},
	}
}
