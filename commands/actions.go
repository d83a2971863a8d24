package commands

import (
	"adjutant/rules"
)

// actionCommands says which command takes each action that a rule may advise.
func actionCommands() map[rules.Action]string {
	return map[rules.Action]string{
		rules.AppointGamemaster: "/campaign gm",
		rules.SetHouseFigure:    "/campaign house",
		rules.GoAway:            "/away",

		rules.ShowForce:    "/force show",
		rules.AddUnit:      "/force add",
		rules.RemoveUnit:   "/force remove",
		rules.ImportForce:  "/force import",
		rules.ExportForce:  "/force export",
		rules.ImportTable:  "/table import",
		rules.ImportDesign: "/unit import",
		rules.ShowRegiment: "/regiment show",

		rules.SeekContract:    "/contract offers",
		rules.ShowContract:    "/contract show",
		rules.AbandonContract: "/contract abandon",

		rules.ChooseCommand: "/cup choose",
		rules.EndCupTurn:    "/cup next",
		rules.ShowCup:       "/cup show",

		rules.PostCharacter:    "/character assign",
		rules.BuyGear:          "/character buy",
		rules.JoinSkirmish:     "/skirmish join",
		rules.EquipCharacter:   "/character equip",
		rules.SetFigures:       "/character set",
		rules.RetireCharacter:  "/character retire",
		rules.ImportCharacter:  "/character import",
		rules.ExportCharacter:  "/character export",
		rules.AwardXP:          "/xp award",
		rules.SpendXP:          "/xp spend",
		rules.ChooseSkill:      "/xp choose",
		rules.ContinueLifePath: "/lifepath next",
		rules.BeginLifePath:    "/lifepath begin",
		rules.LeaveLifePath:    "/lifepath leave",
		rules.ExportLifePaths:  "/lifepath export",

		rules.OrderRepair:    "/repair order",
		rules.OrderSupplies:  "/supply order",
		rules.CancelSupplies: "/supply cancel",
		rules.LoadAmmunition: "/supply load",

		rules.JoinBattle:    "/battle join",
		rules.SetBot:        "/battle bot",
		rules.CorrectBattle: "/battle correct",
		rules.ReportLosses:  "/battle report",
		rules.ResumeBattle:  "/battle resume",
		rules.RollBack:      "/battle rollback",
		rules.ReopenWindow:  "/battle reopen",
		rules.ShowBriefing:  "/battle briefing",
		rules.EndBattle:     "/battle end",
		rules.CancelOrders:  "/order cancel",
		rules.ShowOrders:    "/order show",
		rules.WriteOrder:    "/order write",
		rules.HoldInReserve: "/order setup",
		rules.HideUnit:      "/order hide",

		rules.Deploy:        "/order deploy",
		rules.Move:          "/order move",
		rules.Fire:          "/order fire",
		rules.Spot:          "/order spot",
		rules.FireArtillery: "/order artillery",
		rules.ListTargets:   "/unit targets",

		rules.MinisMove:     "/minis move",
		rules.MinisRefill:   "/minis refill",
		rules.MinisFire:     "/minis fire",
		rules.MinisBuilding: "/minis building",

		rules.D20AddWeapon:    "/d20 card weapon",
		rules.D20ExportCards:  "/d20 card export",
		rules.D20EnterMech:    "/d20 card mech",
		rules.D20RollLocation: "/d20 location",
		rules.D20RemoveUnit:   "/d20 force remove",
		rules.D20Place:        "/d20 place",
		rules.D20Move:         "/d20 move",
		rules.D20Attack:       "/d20 attack",
		rules.D20Damage:       "/d20 damage",

		rules.CenturionAddUnit:    "/centurion force add",
		rules.CenturionRefit:      "/centurion force refit",
		rules.CenturionIntercept:  "/centurion intercept",
		rules.CenturionFlak:       "/centurion flak",
		rules.CenturionBlast:      "/centurion blast",
		rules.CenturionArtillery:  "/centurion artillery",
		rules.CenturionPaint:      "/centurion paint",
		rules.CenturionAct:        "/centurion act",
		rules.CenturionShowWeapon: "/centurion weapon",
		rules.CenturionOrder:      "/centurion",
	}
}
