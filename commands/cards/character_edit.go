package cards

import (
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
	"adjutant/store"
)

// CharacterEdit is a character being changed. Saving it keeps the ledger in step with the sheet.
type CharacterEdit struct {
	*character.Update
	ID rules.SheetID
	// Remarks follow the changes in the answer.
	Remarks []words.Text
}

func EditCharacter(call *slash.Call, s *game.CharacterSheet) (*CharacterEdit, error) {
	e := &CharacterEdit{Update: s.Value.Update(call.Campaign.Settings, call.Today()), ID: s.ID}
	var err error
	e.Regiments, err = call.Regiments()
	return e, err
}

func (e *CharacterEdit) AsSheet() *game.CharacterSheet {
	return &game.CharacterSheet{ID: e.ID, Value: *e.Character}
}

func (e *CharacterEdit) Save(call *slash.Call) error {
	if e.XP > character.MaxXP || e.XP < -character.MaxXP {
		e.AwardXP(min(max(e.XP, -character.MaxXP), character.MaxXP)-e.XP, "the most that a sheet holds")
	}
	for _, line := range e.Ledger {
		posting := store.Posting{Book: store.XP, Account: e.ID, Purse: string(line.Account), Amount: int64(line.Amount), Reason: line.Reason, Date: call.Today()}
		if err := call.Stored.Post(posting); err != nil {
			return err
		}
	}
	e.Ledger = nil
	return game.Characters().Put(call.Session, e.AsSheet())
}

// Answer saves the character and tells what changed. An order whose every
// change is secret is itself secret; otherwise its secrets go to the inboxes.
func (e *CharacterEdit) Answer(call *slash.Call) (slash.Reply, error) {
	if len(e.Notes) == 0 {
		return slash.Reply{}, rules.Refuse("That would change nothing on %s's sheet. /character show has it as it stands.", e.Name)
	}
	if !call.Audience.Secret() && !slices.ContainsFunc(e.Notes, func(n rules.Note) bool { return !n.Audience.Secret() }) {
		call.Audience = e.Notes[0].Audience
	}
	var told []string
	for _, note := range e.Notes {
		if !note.Audience.Secret() || note.Audience == call.Audience && call.Viewer.Sees(note.Audience) {
			told = append(told, note.Text)
		}
		if note.Audience.Secret() {
			if err := call.Tell(rules.Note{Text: e.Name + " " + note.Text + ".", Audience: note.Audience}.Event()); err != nil {
				return slash.Reply{}, err
			}
		}
	}
	reply := slash.Reply{Lines: slices.Concat(Sentences(e.Name, told), e.Remarks), Footer: HouseFooter(call, e.House...)}
	return reply, e.Save(call)
}

// Sentences tells what someone did: "Fox joins the Guards." and then "Gains Wealth (+1)."
func Sentences(name string, phrases []string) []words.Text {
	lines := make([]words.Text, len(phrases))
	for i, phrase := range phrases {
		if i == 0 {
			lines[i] = words.Bold("%s", name).Plain(" %s.", phrase)
		} else {
			lines[i] = words.Plain("%s%s.", strings.ToUpper(phrase[:1]), phrase[1:])
		}
	}
	return lines
}

// Digest saves the character and reports its changes in the month's digest.
func (e *CharacterEdit) Digest(call *slash.Call, d *game.Month) error {
	d.House = append(d.House, e.House...)
	for _, note := range e.Notes {
		d.Report(e.Name, note)
	}
	return e.Save(call)
}
