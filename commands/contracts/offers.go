package contracts

import (
	"fmt"
	"strconv"

	"adjutant/commands/game/liaison"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func offersCommand() *slash.Command {
	c := slash.NewOrder("offers", "Ask for three offers: postings for a regiment's force, contracts for mercenaries", slash.Visitors).
		Public()
	return c.Does(declareForce(c).in(func(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
		facts, err := d.Seek()
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Offers for " + d.Career().Force.Name, Footer: footer()}
		addOffers(d, &reply)
		if len(facts) == 0 {
			reply.Private = true
			return reply, nil
		}
		reply.Ping = others(call, d)
		return reply, call.Record(facts[0])
	}))
}

// others lists the force's players but the asker.
func others(call *slash.Call, d *liaison.Dossier) (players []rules.UserID) {
	for _, player := range d.Players() {
		if player != call.User.ID {
			players = append(players, player)
		}
	}
	return players
}

func addOffers(d *liaison.Dossier, reply *slash.Reply) {
	career := d.Career()
	for i, o := range career.Offers.List {
		lines := []words.Text{words.Plain("%s", o.Story()), opponentLine(o)}
		lines = append(lines, words.Plain("%s. %s.", o.Length(), o.Money()), words.Plain("%s.", o.Rights()))
		reply.AddField(fmt.Sprintf("%d. %s", i+1, o.Title()), lines...)
		accept := button(d, fmt.Sprintf("%d. %s", i+1, o.World), "accept").With("offer", o.Title())
		if i == career.Offers.Suggested {
			accept = accept.Highlighted()
		}
		reply.Buttons = append(reply.Buttons, accept)
	}
	reply.Buttons = append(reply.Buttons, button(d, "None of these", "decline"))
	reply.Add(words.Plain("Reputation %d. Any of the force's players can choose. Otherwise offer %d is taken ",
		career.Reputation, career.Offers.Suggested+1).At(career.Offers.Due))
}

func opponentLine(o contract.Offer) words.Text {
	odds := "even odds"
	if o.Odds < 100 {
		odds = "good odds"
	} else if o.Odds > 100 {
		odds = "poor odds"
	}
	line := words.Plain("Against %s, at %s (%d%%).", o.Opponent(), odds, o.Odds)
	if o.Rematch {
		return line.Plain(" You have met before.")
	}
	return line
}

func acceptCommand() *slash.Command {
	c := slash.NewOrder("accept", "Take one of the offers", slash.Visitors).Public()
	offer := c.Text("offer", "Its number, or its world", slash.SearchLength).Required()
	which := declareForce(c)
	offer.CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		if d, _ := which.find(call); d != nil && d.Career().Offers != nil { // there may be no telling the force yet
			return offerIndex(d.Career().Offers).Suggest(typed, slash.MaxSuggestions), nil
		}
		return nil, nil
	})
	return c.Does(which.in(func(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
		place, err := findOffer(d.Career(), offer.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return accept(call, d, place)
	}))
}

// offerIndex finds an offer's place in the list.
func offerIndex(offers *contract.Offers) *names.Index[int] {
	places := make([]int, len(offers.List))
	for i := range places {
		places[i] = i
	}
	return names.NewIndex("offer", places, func(i int) []string { return []string{offers.List[i].Title(), offers.List[i].World} })
}

func findOffer(career *contract.Career, typed string) (int, error) {
	switch number, err := strconv.Atoi(names.Fold(typed)); {
	case career.Contract != nil:
		return 0, rules.Refuse("%s has taken %s already.", career.Force, career.Contract.Title())
	case career.Offers == nil:
		return 0, rules.Refuse("%s has no offers. /contract offers brings three.", career.Force)
	case err == nil:
		return number - 1, nil
	}
	return offerIndex(career.Offers).Find(typed)
}

func accept(call *slash.Call, d *liaison.Dossier, place int) (slash.Reply, error) {
	facts, err := d.Accept(place)
	if err != nil {
		return slash.Reply{}, err
	}
	reply, err := call.Report(facts[0], facts[1:]...)
	if err != nil {
		return reply, err
	}
	signed := d.Career().Contract
	reply.Add(words.Plain("%s", signed.Story()), words.Plain("%s. %s.", signed.Money(), signed.Rights()))
	reply.Add(words.Plain("The first mission comes with the next month. What ").Bold("%s", signed.Enemy.Force).
		Plain(" has is not known until it is met or scouted."))
	designs, err := call.Designs()
	if err == nil && !designs.HasLibrary() {
		reply.Add(words.Plain("The enemy fights on stand-in designs of the right weight. %s", call.WhyNoLibrary()))
	}
	reply.Footer = footer()
	reply.Buttons = []slash.Button{showButton(d, "The "+signed.Noun())}
	return reply, err
}

func declineCommand() *slash.Command {
	c := slash.NewOrder("decline", "Take none of the offers, and get no more until you ask", slash.Visitors).Public()
	return c.Does(declareForce(c).in(reported(func(_ *slash.Call, d *liaison.Dossier) ([]rules.Fact, error) { return d.Decline() })))
}

func abandonCommand() *slash.Command {
	c := slash.NewOrder("abandon", "Give the contract up. It costs some reputation and the pay to come, but no fine", slash.Visitors).
		Public()
	which := declareForce(c)
	confirm := c.Flag("confirm", "Do not ask first")
	// title keeps an old Abandon button from ending a later contract.
	title := c.Text("title", "", slash.ReasonLength).Hidden()
	abandon := reported(func(_ *slash.Call, d *liaison.Dossier) ([]rules.Fact, error) { return d.Abandon() })
	return c.Does(which.in(func(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
		career := d.Career()
		if err := career.RequireContract(); err != nil {
			return slash.Reply{}, err
		}
		signed := career.Contract
		if title.Or(call, signed.Title()) != signed.Title() {
			return slash.Reply{}, rules.Refuse("That contract is over. %s now has %s.", career.Force, signed.Title())
		}
		if confirm.Get(call) || !d.MayDecide() {
			return abandon(call, d)
		}
		reply := slash.Say(words.Plain("Abandon %s? %s keeps what it has been paid, and loses the %s still to come and some reputation.",
			signed.Title(), career.Force, signed.PayToCome()))
		if signed.Deserting() {
			reply.Add(words.Plain("It has not fought yet, so nobody will employ it until the term would have ended."))
		}
		reply.Private = true
		sure := button(d, "Abandon", "abandon").With(confirm.Name, "true").With(title.Name, signed.Title())
		reply.Buttons = []slash.Button{sure.Dangerous()}
		return reply, nil
	}))
}
