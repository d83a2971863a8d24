package battle

import "adjutant/rules"

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Heading{}, Rolled{}, Missed{}, Ordered{}, StoodIn{}, MovesInFours{}, PlansSealed{}, BankUsed{}, InitiativeRolled{},
		InitiativeTied{}, InitiativeWon{}, OverrunWon{}, LeftBehind{}, KeptAway{}, BrokeDown{}, LanceSpared{}, Stranded{},
		MapsCeded{}, MapChosen{}, EdgesChosen{}, PlacingUndone{}, HidingAgreed{}, HidingUndone{}, MarksLifted{},
		MarkDisclosed{}, FieldWorksBuilt{}, CommandUnitPicked{}, EdgeGiven{}, Departed{}, TripLapsed{}, Returned{},
		ReturnLeftToTable{}, TripChecked{}, ReserveEntered{}, Revealed{}, EdgeSpent{}, EdgeSet{}, StateSet{}, LossNamed{},
		LossesReported{}, LossesSet{}, Decided{}, BankSet{}, InitiativeSet{}, Began{}, Ended{},
	}
}
