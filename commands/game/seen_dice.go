package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/store"
)

// RollPurpose is what a player's roll with a lasting effect was for.
type RollPurpose string

// The purposes. AnyForCharacter is a gamemaster's word that a character may make its rolls, whatever its player has rolled before.
const (
	ForRide         RollPurpose = "ride"
	ForLifePaths    RollPurpose = "life-paths"
	AnyForCharacter RollPurpose = "allowed"
	ForForce        RollPurpose = "force"
	ForCup          RollPurpose = "cup"
	ForContracts    RollPurpose = "contracts"
)

// SeenRoll says that a player has seen the dice that made a sheet what it is.
type SeenRoll struct {
	For    RollPurpose   `json:"for"`
	Player rules.UserID  `json:"player"`
	Sheet  rules.SheetID `json:"sheet"`
	// Dice is their label, if the sheet that replaces this one rolls them again.
	Dice string `json:"dice,omitempty"`
	// Turn is the latest in which a cup was drawn from.
	Turn int `json:"turn,omitempty"`
	// Mark knows a forgotten player again, who could otherwise have fresh dice for the asking.
	// It is a hash of their id, salted with the pseudonym that Player then holds.
	Mark string `json:"mark,omitempty"`
}

func (r SeenRoll) madeBy(player rules.UserID) bool {
	return r.Player == player || r.Mark == campaign.SaltedHash(string(r.Player), player)
}

// SeenRolls are a campaign's, oldest first.
type SeenRolls []SeenRoll

// seenRolls holds the one sheet of them. Dice cannot be unseen, so neither an undo nor a deletion takes any away.
func seenRolls() Collection[SeenRolls] {
	return Collection[SeenRolls]{Kind: "seen-rolls", Describe: func(SeenRolls) Title { return Title{Audience: rules.Gamemasters()} }}
}

// seenRollsExporter leaves the marks out, since whoever had them could try ids until one fitted a pseudonym.
func seenRollsExporter() Exporter {
	unmark := func(rolls *SeenRolls, _ store.ChannelID) {
		for i := range *rolls {
			(*rolls)[i].Mark = ""
		}
	}
	exporter := NewExporter(seenRolls(), Handling[SeenRolls]{Shown: asItIs[SeenRolls], Moved: unmark})
	exporter.Forget = forgetInSeenRolls
	return exporter
}

func forgetInSeenRolls(stored store.Sheet, pseudonym rules.Pseudonym) (string, error) {
	found, err := seenRolls().Decode(stored)
	if err != nil {
		return "", err
	}
	for i, roll := range found.Value {
		if roll.Player == pseudonym.User {
			found.Value[i].Mark = campaign.SaltedHash(string(pseudonym.As), pseudonym.User)
		}
	}
	return WithPseudonym(stored, &found.Value, pseudonym)
}

// SeenRolls reads them all.
func (w Whole) SeenRolls() (SeenRolls, error) {
	sheet, err := seenRolls().load(w.session, 0)
	if sheet == nil {
		return nil, err
	}
	return sheet.Value, nil
}

// Of finds the roll that was made for a sheet.
func (rolls SeenRolls) Of(purpose RollPurpose, sheet rules.SheetID) (SeenRoll, bool) {
	if i := slices.IndexFunc(rolls, func(r SeenRoll) bool { return r.For == purpose && r.Sheet == sheet }); i >= 0 {
		return rolls[i], true
	}
	return SeenRoll{}, false
}

// By lists one player's rolls for a purpose.
func (rolls SeenRolls) By(purpose RollPurpose, player rules.UserID) SeenRolls {
	return slices.DeleteFunc(slices.Clone(rolls), func(r SeenRoll) bool { return r.For != purpose || !r.madeBy(player) })
}

// NoteRoll stores a roll, in place of any for the same sheet and of those that it follows.
func (w Whole) NoteRoll(roll SeenRoll, follows ...SeenRoll) error {
	rolls, err := w.SeenRolls()
	if err != nil {
		return err
	}
	rolls = slices.DeleteFunc(rolls, func(r SeenRoll) bool {
		return r.For == roll.For && r.Sheet == roll.Sheet || slices.Contains(follows, r)
	})
	stored, err := seenRolls().Encode(&Sheet[SeenRolls]{Value: append(rolls, roll)})
	if err != nil {
		return err
	}
	return w.session.stored.PutForGood(stored)
}

// Discarded lists a player's rolls for a purpose whose sheets are gone from the collection.
func (s Collection[T]) Discarded(w Whole, purpose RollPurpose, player rules.UserID) (discarded SeenRolls, err error) {
	rolls, err := w.SeenRolls()
	if err != nil {
		return nil, err
	}
	for _, roll := range rolls.By(purpose, player) {
		stored, err := w.session.stored.Sheet(s.Kind, roll.Sheet)
		if err != nil {
			return nil, err
		}
		if stored.JSON == "" {
			discarded = append(discarded, roll)
		}
	}
	return discarded, nil
}

// ForceDice are those that a new force is rolled with.
type ForceDice struct {
	dice.Roller
	// Repeated is set if their player has rolled a force with them before.
	Repeated bool
}

// DiceForForce gives the order's dice. A player gets those of the first force that they rolled, whether they have kept it or not.
func DiceForForce(session *Session) (ForceDice, error) {
	if !session.InCampaign() || session.viewer.Gamemaster {
		return ForceDice{Roller: session.Dice()}, nil
	}
	rolls, err := Whole{session}.SeenRolls()
	earlier := rolls.By(ForForce, session.User.ID)
	if len(earlier) == 0 {
		return ForceDice{Roller: session.Dice()}, err
	}
	return ForceDice{Roller: session.DiceFor("%s", earlier[0].Dice).SeenBy(session.audience), Repeated: true}, nil
}

// Stake is how many of the force's units are its player's own to sell: a lance of the first force, and none of any other.
func (d ForceDice) Stake() int {
	const lance = 4
	if d.Repeated {
		return 0
	}
	return lance
}

// Made notes the first force that a player has rolled.
func (d ForceDice) Made(session *Session, force rules.SheetID) error {
	if !session.InCampaign() || session.viewer.Gamemaster || d.Repeated {
		return nil
	}
	return Whole{session}.NoteRoll(SeenRoll{For: ForForce, Player: session.User.ID, Sheet: force, Dice: d.Label()})
}
