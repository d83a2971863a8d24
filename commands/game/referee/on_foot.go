package referee

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/skirmish"
)

// RecruitOf brings a character to one side of a skirmish. The bot plays a gamemaster's characters among the opposition.
func RecruitOf(session *game.Session, s *game.CharacterSheet, side regiment.Role) skirmish.Recruit {
	recruit := skirmish.Recruit{Character: s.ID, Owner: s.Value.Player, Sheet: &s.Value}
	members := session.Campaign.Members
	if !members.Has(recruit.Owner) || side == regiment.Defender && members.IsGamemaster(recruit.Owner) {
		recruit.Owner = ""
	}
	return recruit
}

// JoinOnFoot brings a character, for whom the asker may act, into a skirmish that is on.
func (s Staff) JoinOnFoot(sheet *game.CharacterSheet, side regiment.Role) (Outcome, error) {
	b := s.b
	recruit := RecruitOf(b.session, sheet, side)
	engaged, err := unlock(b.session).Locate()
	if fought, fighting := engaged.Characters[sheet.ID]; fighting {
		err = rules.Refuse("%s is fighting in %s already.", sheet.Value.Name, fought)
	}
	if err := cmp.Or(err, s.mayJoinOnFoot(recruit.Owner, side)); err != nil {
		return Outcome{}, err
	}
	joined, err := b.whole.Field.RuleSet().(*skirmish.Game).Join(b.whole, side, recruit)
	if err := errors.Join(err, b.learnWhoIsAway()); err != nil {
		return Outcome{}, err
	}
	if b.whole.Turn > 0 {
		return b.commitPublic(joined)
	}
	// A party that gathers in set-up shows only now which fight this is.
	restarted, err := takeUpFalseStart(b.session, b.whole)
	switch {
	case err != nil:
		return Outcome{}, err
	case restarted != nil:
		return b.commitPublic(joined, restarted)
	}
	return b.commitPublic(joined)
}

// mayJoinOnFoot lets anyone join a fight against the bot. Between people, a side's sealed orders are worth keeping from a newcomer.
func (s Staff) mayJoinOnFoot(player rules.UserID, side regiment.Role) error {
	whole := s.b.whole
	switch {
	case slices.Contains(whole.Side(side.Opponent()).Commanders, player):
		return rules.Refuse("%s plays the other side already.", s.b.session.NameOf(player))
	case s.b.session.Viewer().Gamemaster, slices.Contains(whole.Side(side).Commanders, player):
		return nil
	case side == regiment.Defender:
		return rules.Refuse("Only a gamemaster can put a character among the opposition.")
	}
	if err := s.refuseTurncoat(Joining{User: player, Side: side}, "You know"); err != nil || whole.BotPlays(side.Opponent()) {
		return err
	}
	guarded, err := s.guarded(side)
	if guarded {
		return rules.Refuse("This fight is not against the bot, and a newcomer would see the party's secrets. "+
			"Ask a gamemaster to bring your character in with %s.", rules.JoinSkirmish)
	}
	return err
}
