package roleplay

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/portraits"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/roleplay"
)

func speakerOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("character", summary, slash.NameLength).CompletedBy(completeSpeaker)
}

// speaksFor is true of the asker's own characters. The gamemasters share theirs, and have no voice in a player's.
func speaksFor(call *slash.Call, s *game.CharacterSheet) bool {
	shared := !s.Value.PlayerCharacter && call.Campaign.Viewer(s.Value.Player).Gamemaster
	return s.Value.Player == call.User.ID || shared && call.Viewer().Gamemaster
}

func completeSpeaker(call *slash.Call, typed string) ([]string, error) {
	all, err := game.ViewCharacters(call.Session)
	if err != nil {
		return nil, err
	}
	var voices []string
	for _, s := range all {
		if speaksFor(call, s) && !s.Value.Dead {
			voices = append(voices, s.Value.Name)
		}
	}
	if call.Viewer().Gamemaster {
		album, unlisted := portraits.Open(call.Session)
		people, unread := album.People()
		err = errors.Join(unlisted, unread)
		voices = append(append(voices, people...), roleplay.Narrator)
	}
	slices.Sort(voices)
	return names.Among("", slices.Compact(voices)).Suggest(typed, slash.MaxSuggestions), err
}

// findSpeaker gives whom the asker speaks as. From a gamemaster, a name that is no character's is someone with no sheet.
// The sheet is nil for them.
func findSpeaker(call *slash.Call, typed string) (rules.Ref, *game.CharacterSheet, error) {
	found, err := game.FindCharacter(call.Session, typed)
	if _, unknown := errors.AsType[rules.Refusal](err); unknown && call.Viewer().Gamemaster {
		if typed == "" {
			typed = roleplay.Narrator
		}
		return rules.Ref{Name: typed}, nil, nil
	}
	if err != nil {
		return rules.Ref{}, nil, err
	}
	return rules.Ref{ID: found.ID, Name: found.Value.Name}, found, nil
}

// findVoice is findSpeaker that refuses another's character, and the dead.
func findVoice(call *slash.Call, typed string) (rules.Ref, error) {
	speaker, sheet, err := findSpeaker(call, typed)
	switch {
	case sheet == nil:
		return speaker, err
	case !speaksFor(call, sheet):
		return speaker, rules.Refuse("%s is %s's character, and nobody else speaks for them.", speaker, call.NameOf(sheet.Value.Player))
	case sheet.Value.Dead:
		return speaker, sheet.Value.MayAct()
	}
	return speaker, nil
}
