package battle

import "adjutant/rules"

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		FoursShort{}, Preplans{}, RangeQueried{},
		Heading{}, Rolled{}, Missed{}, Ordered{}, StoodIn{}, MovesInFours{}, PlansSealed{}, BankUsed{}, InitiativeRolled{},
		InitiativeTied{}, InitiativeWon{}, OverrunWon{}, LeftBehind{}, KeptAway{}, BrokeDown{}, LanceSpared{}, Stranded{},
		MapsCeded{}, MapChosen{}, EdgesChosen{}, PlacingUndone{}, HidingAgreed{}, HidingUndone{}, MarksLifted{},
		MarkDisclosed{}, FieldWorksBuilt{}, CommandUnitPicked{}, EdgeGiven{}, Departed{}, TripLapsed{}, Returned{},
		ReturnLeftToTable{}, TripChecked{}, ReserveEntered{}, Revealed{}, EdgeSpent{}, EdgeSet{}, StateSet{}, LossNamed{},
		LossesReported{}, LossesSet{}, Decided{}, BankSet{}, InitiativeSet{}, Began{}, Ended{},
		TermsSet{}, ConditionsStated{}, ConditionsChanged{}, Fielded{}, Lasted{}, Toll{}, KeptAtHome{},
		OrderSealed{}, OrderCancelled{}, BothSidesCancelled{}, UnitRecalled{}, SaidReady{}, ReadyWithdrawn{}, StandingLeft{},
		StandingCleared{}, HabitsSet{}, StartsHidden{}, MarksPlaced{}, CommandUnitNamed{}, ReservesHeld{}, InfantryTrained{},
		SetUpChosen{}, TripSealed{}, ReservesCalled{}, SecretDisclosed{}, EdgeClaimed{}, PlayerJoined{}, KnewSecrets{},
		PlayerLeft{}, SeesBothSides{}, WentAway{}, CameBack{}, WindowClosed{}, Reminded{}, Extended{}, Paused{}, Resumed{},
		TimeGivenBack{}, Brought{}, ResultsReported{}, FireHeld{}, Peeked{}, ReasonGiven{}, Corrected{}, RolledBack{},
		OrdersKept{}, DamagedByHand{}, HarmedByHand{}, DamageEntered{}, ResultEntered{},
		SightChanged{}, Glimpsed{},
		HandedToBot{}, TakenOver{}, Broke{}, FinishAgreed{}, FinishDeclined{}, PlayedOut{},
		LaterOrdersKept{}, ChangeDropped{}, OrderLapsed{}, Reopened{}, Restarted{},
	}
}
