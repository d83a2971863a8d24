package mechd20

import "adjutant/rules"

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Volley{}, HitsLocated{}, Attacked{}, Painted{}, LocationRolled{}, SlotRolled{}, Fared{}, Corrected{}, Harmed{},
		HarmDeferred{}, HeatReferred{}, CriticalReferred{}, RiderHit{}, Repaired{}, LocationLost{}, Fell{}, Destroyed{}, Placed{},
		Moved{}, StandRolled{}, Deployed{}, Thrown{}, CarriedOff{}, Lapsed{}, CameHomeWorn{},
		StoppedShort{}, Withdrew{}, CriticalScored{}, BalanceRolled{}, Heated{}, DefenceDoubted{},
	}
}
