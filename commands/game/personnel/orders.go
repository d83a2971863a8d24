package personnel

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
)

const (
	// MostAwarded bounds one award of XP.
	MostAwarded = 10_000
	// WholeParty is what an award takes in place of a name.
	WholeParty = "everyone"
	// mostCharactersEach keeps one player from filling the campaign.
	mostCharactersEach = 10
)

// CharacterChange is what came of an order to a character, as far as those who get the reply may know.
type CharacterChange struct {
	// Told has a fact for each sentence.
	Told []rules.Fact
	// Now is a view of the character, under terms that list the house figures which the order rested on.
	Now character.Outlook
}

// isPlayerCharacter is false of the gamemaster's people. A gamemaster who wants one of their own names themselves as its player.
func isPlayerCharacter(session *game.Session, player, named rules.UserID) bool {
	return named != "" || !session.Campaign.Viewer(player).Gamemaster
}

// CreateCharacter makes a blank character, whose player joins the campaign, and carries out any first orders.
// With no player named, it is the asker's.
func CreateCharacter(session *game.Session, name string, named rules.UserID, orders ...character.Order) (CharacterChange, error) {
	player := cmp.Or(named, session.User.ID)
	if err := roomForCharacter(session, player); err != nil {
		return CharacterChange{}, err
	}
	added, err := characters(session).Add(session, *character.New(name, player, session.Campaign.Settings))
	if err != nil {
		return CharacterChange{}, err
	}
	u, err := unlock(session).EditCharacter(added)
	if err != nil {
		return CharacterChange{}, err
	}
	if player != session.User.ID { // only a gamemaster makes one for someone else, and in public
		if err := allowRolls(session, u); err != nil {
			return CharacterChange{}, err
		}
	}
	u.PlayerCharacter = isPlayerCharacter(session, player, named)
	u.Tell(character.Created{Player: player, Gamemasters: !u.PlayerCharacter})
	if err := u.CarryOut(session.Viewer(), orders...); err != nil {
		return CharacterChange{}, err
	}
	u.House = append(u.House, character.StartingAttribute)
	return concludeChange(session, u)
}

func roomForCharacter(session *game.Session, player rules.UserID) error {
	if !session.Viewer().Gamemaster {
		all, err := unlock(session).Characters()
		own := slices.DeleteFunc(all, func(s *game.CharacterSheet) bool { return s.Value.Player != player })
		if err != nil {
			return err
		}
		if len(own) >= mostCharactersEach {
			return rules.Refuse("A player makes at most %d characters. Delete one, or ask a gamemaster to make it.", mostCharactersEach)
		}
	}
	return session.Campaign.Members.Join(player)
}

// ChangeCharacter carries out orders from the character's player or a gamemaster. A new player joins the campaign.
func ChangeCharacter(session *game.Session, id rules.SheetID, orders ...character.Order) (CharacterChange, error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return CharacterChange{}, err
	}
	before := *u.Character
	if err := u.CarryOut(session.Viewer(), orders...); err != nil {
		return CharacterChange{}, err
	}
	if u.Name != before.Name {
		err = characters(session).Rename(session, game.SheetOfUpdate(u))
	}
	if u.Player != before.Player {
		err = cmp.Or(err, session.Campaign.Members.Join(u.Player))
	}
	if err != nil {
		return CharacterChange{}, err
	}
	return concludeChange(session, u)
}

// concludeChange saves a character and journals what changed. An order whose every
// change is secret is itself secret. Otherwise its secrets go to the inboxes alone.
func concludeChange(session *game.Session, u *character.Update) (CharacterChange, error) {
	if len(u.Events) == 0 {
		return CharacterChange{}, rules.Refuse("That would change nothing on %s's sheet. /character show has it as it stands.", u.Name)
	}
	session.KeepTo(u.WidestAudience())
	var told []rules.Event
	for _, change := range u.Events {
		if !change.Audience.Secret() || change.Audience == session.Audience() {
			told = append(told, change)
		}
	}
	sentences := character.Sentences(u.Ref(), told)
	game.DetailFacts(session, sentences[1:])
	for _, change := range u.Events {
		if !change.Audience.Secret() {
			continue
		}
		letter := rules.Event{Fact: character.Sentences(u.Ref(), []rules.Event{change})[0], Audience: change.Audience}
		if err := unlock(session).Tell(letter); err != nil {
			return CharacterChange{}, err
		}
	}
	if err := unlock(session).SaveCharacter(u); err != nil {
		return CharacterChange{}, err
	}
	change := CharacterChange{Now: character.Outlook{Sheet: u.SeenBy(session.Everyone()), Terms: &u.Terms}}
	if session.Viewer().Sees(session.Audience()) {
		change.Told = sentences
	}
	return change, session.Record(sentences[0])
}

// DeleteCharacter removes a character for its player or a gamemaster. It also tells where any balance went.
func DeleteCharacter(session *game.Session, id rules.SheetID) (deleted character.Deleted, money []rules.Fact, err error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return deleted, nil, err
	}
	deleted = character.Deleted{Character: u.Ref()}
	if err := noteRollsOf(session, u); err != nil {
		return deleted, nil, err
	}
	money, err = game.CharacterAccount(id, u.Name).Close(session)
	if err := cmp.Or(err, unlock(session).RemoveCharacter(id)); err != nil {
		return deleted, nil, err
	}
	game.DetailFacts(session, money)
	return deleted, money, session.Record(deleted)
}

// CharacterImport is a character's file, and what to do with it.
type CharacterImport struct {
	File []byte
	// Replaces is the character whose sheet it replaces, or 0 for a new one.
	Replaces rules.SheetID
	// Player may be left out. It is then the present player or, for a new character, the asker.
	Player      rules.UserID
	LongestName int
}

// ImportCharacter loads a sheet, and the life that may follow it, from a file.
func ImportCharacter(session *game.Session, order CharacterImport) (CharacterChange, error) {
	w, err := order.target(session)
	if err != nil {
		return CharacterChange{}, err
	}
	u := w.Sheet
	u.Player = cmp.Or(order.Player, u.Player)
	before := u.Clone()
	played := u.PlayerCharacter || isPlayerCharacter(session, u.Player, order.Player)
	u.Tell(character.Imported{Player: u.Player, Gamemasters: !played})
	if err := w.Import(order.File); err != nil {
		return CharacterChange{}, err
	}
	u.Name, u.PlayerCharacter = game.Tidy(u.Name), played
	if u.Name == "" || utf8.RuneCountInString(u.Name) > order.LongestName {
		return CharacterChange{}, rules.Refuse("A character's name takes from 1 to %d characters.", order.LongestName)
	}
	if order.Replaces == 0 {
		err = addImportedCharacter(session, u)
	} else {
		u.KeepHidden(before)
		err = characters(session).Rename(session, game.SheetOfUpdate(u))
	}
	if err != nil {
		return CharacterChange{}, err
	}
	if err := cmp.Or(session.Campaign.Members.Join(u.Player), unlock(session).SaveLife(w)); err != nil {
		return CharacterChange{}, err
	}
	return concludeChange(session, u)
}

func (order CharacterImport) target(session *game.Session) (*lifepath.Walk, error) {
	if order.Replaces != 0 {
		return ownWalk(session, order.Replaces, false)
	}
	u, err := unlock(session).EditCharacter(&game.CharacterSheet{Value: character.Character{Player: session.User.ID}})
	if err != nil {
		return nil, err
	}
	return unlock(session).WalkOf(u)
}

func addImportedCharacter(session *game.Session, u *character.Update) error {
	index, err := characters(session).Index(session)
	if err != nil {
		return err
	}
	if taken, ok := index.Exact(u.Name); ok && names.Same(taken.Name, u.Name) {
		return rules.Refuse(
			"There is already a character called %s. Add character: to replace that sheet, or change the name in the file.", taken.Name)
	}
	added, err := characters(session).Add(session, *u.Character)
	if err == nil {
		u.ID = added.ID
	}
	return err
}

// AwardXP gives a gamemaster's award to the character named or to the whole party, held for a skill if one is typed.
// It returns where that leaves each of them, and the house figures that it rested on.
func AwardXP(session *game.Session, to string, award character.Award, skill string) (awarded []rules.Fact, used []house.Figure, err error) {
	recipients, err := awardRecipients(session, to)
	if err != nil {
		return nil, nil, err
	}
	terms, err := game.CharacterTerms(session)
	if err != nil {
		return nil, nil, err
	}
	for _, whole := range recipients {
		u := game.UpdateOf(whole, terms)
		result, err := u.Experience().Bestow(award, skill)
		if err != nil {
			return nil, nil, err
		}
		if err := unlock(session).SaveCharacter(u); err != nil {
			return nil, nil, err
		}
		awarded = append(awarded, result)
		used = append(used, u.House...)
	}
	game.DetailFacts(session, awarded)
	return awarded, used, session.Record(award)
}

// awardRecipients reads a name, or the word for everyone, unless a character is called that.
func awardRecipients(session *game.Session, typed string) ([]*game.CharacterSheet, error) {
	index, err := characters(session).Index(session)
	if err != nil {
		return nil, err
	}
	if _, named := index.Exact(typed); named || !slices.Contains([]string{WholeParty, "all"}, names.Fold(typed)) {
		one, err := characters(session).Find(session, typed)
		return []*game.CharacterSheet{one}, err
	}
	all, err := unlock(session).CharactersInPlay()
	if err == nil && len(all) == 0 {
		err = rules.Refuse("No character is in play. Make one with /character create.")
	}
	return all, err
}
