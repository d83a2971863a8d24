package battles

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/words"
)

// ending holds the options of /battle end.
type ending struct {
	winner, field, salvage, captor, hits, kills slash.Input[string]
	xp                                          slash.Input[int]
	file                                        slash.Input[megamek.Record]
	confirm                                     slash.Input[bool]
	// The Confirm button carries which battle it is for, what the file said, and a hash of what was proposed.
	key, findings, proposed slash.Input[string]
}

func battleEndCommand() *slash.Command {
	c := slash.NewOrder("end", "Propose the aftermath. Confirming it ends the battle and opens its log", slash.Gamemasters).Public()
	e := ending{
		winner: slash.Choice(c, "winner", "Who won, if the battle has not settled it", string(battle.Attacker), string(battle.Defender), turns.Draw),
		file: slash.ParsedFile(c, "file", "The .mul that MegaMek saved after the battle", force.MaxFileSize, func(f slash.File) (megamek.Record, error) {
			return megamek.ReadRecord(f.Data)
		}).Secret(),
		field:   slash.Choice(c, "field", "Who holds the field (default: a winner who stayed)", string(battle.Attacker), string(battle.Defender), turns.Neither),
		salvage: c.Text("salvage", "Tags of the units taken, or none (default: every wreck)", options.ListLength),
		captor:  c.Text("salvage-to", "The force that gets them (default: the holder's first)", slash.SearchLength).Secret().CompletedBy(slash.NamesIn(game.Forces())),
		hits:    c.Text("hits", "Set pilots' hits, such as: A1 2, D3 6", options.ListLength).Secret(),
		kills:   c.Text("kills", "Credit kills, victor first, such as: A1 D2 D3, A2 D4", options.ListLength).Secret(),
		xp:      c.Number("xp", "XP for taking part, in place of the house figure", 0, game.MostAwarded),
		confirm: c.Flag("confirm", "Skip the proposal"),
		key:     c.Text("key", "", slash.NameLength).Hidden(), findings: c.Text("findings", "", turns.FindingsLength).Hidden(),
		proposed: c.Text("proposed", "", slash.SearchLength).Hidden(),
	}
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		whole := f.TemporaryWhole()
		findings, err := e.examine(call, f)
		if err != nil {
			return slash.Reply{}, err
		}
		if !e.confirm.Get(call) {
			return e.propose(call, findings)
		}
		end, err := e.end(call, f, findings)
		if err != nil {
			return slash.Reply{}, err
		}
		if e.proposed.Or(call, end.hash) != end.hash {
			return slash.Reply{}, errStaleProposal()
		}
		reply := end.announcement
		reply.News = true
		if e.file.Given(call) { // there was no proposal to say it
			reply.AddField("From the file", words.Lines(findings.Remarks...)...)
		}
		f.Illustrate(&reply)
		entries, err := whole.PublicEntries()
		attachLog(call, &reply, entries)
		return reply, err
	}))
}

func errStaleProposal() error {
	return rules.Refuse("Things have changed since that was proposed. Use /battle end afresh.")
}

// examine gives what the MegaMek file says of this battle, or said when it was proposed. It is nil with no file.
func (e ending) examine(call *slash.Call, f *turns.Battle) (findings *aftermath.Findings, err error) {
	switch {
	case e.key.Or(call, f.Key) != f.Key:
		return nil, errStaleProposal()
	case e.findings.Given(call):
		return findings, json.Unmarshal([]byte(e.findings.Get(call)), &findings)
	case e.file.Given(call):
		found, err := aftermath.Examine(f.Battle, e.file.Get(call))
		return &found, err
	}
	return nil, nil
}

// propose ends the battle in a rehearsal, so that what it shows is what Confirm does.
func (e ending) propose(call *slash.Call, findings *aftermath.Findings) (slash.Reply, error) {
	confirm := call.Again("Confirm").With(e.confirm.Name, "true")
	maps.DeleteFunc(confirm.Action.Options, func(name string, _ slash.Value) bool { return name == e.file.Name })
	if findings != nil {
		packed, err := json.Marshal(findings)
		if err != nil {
			return slash.Reply{}, err
		}
		confirm = confirm.With(e.findings.Name, string(packed))
	}
	var reply slash.Reply
	err := call.Tx.Rehearse(func() error {
		rehearsal, err := call.App.NewCall(call.Tx, call.Stored, call.Request, call.Now)
		if err != nil {
			return err
		}
		f, err := turns.BattleHere(rehearsal)
		if err != nil {
			return err
		}
		end, err := e.end(rehearsal, f, findings)
		reply = end.proposal
		reply.Buttons = []slash.Button{confirm.With(e.key.Name, f.Key).With(e.proposed.Name, end.hash)}
		return err
	})
	return reply, err
}

// ended is a battle's end in words: for the gamemaster beforehand, and for the channel.
type ended struct {
	proposal, announcement slash.Reply
	hash                   string
}

// end closes the battle and settles its aftermath, as one journal entry.
func (e ending) end(call *slash.Call, f *turns.Battle, findings *aftermath.Findings) (end ended, err error) {
	whole := f.TemporaryWhole()
	// A gamemaster may command one side, and a proposal is no way to look at the other's hidden units.
	unseen := slices.DeleteFunc(slices.Clone(f.Units), func(u *battle.Unit) bool { return call.Viewer.Sees(f.About(u)) })
	if err := e.amend(call, f, findings); err != nil {
		return end, err
	}
	report, err := e.settle(call, f)
	if err != nil {
		return end, err
	}
	var own slash.Reply
	if f.RuleSet.Ended != nil {
		if err := f.RuleSet.Ended(call, f.Battle, &own); err != nil {
			return end, err
		}
	}
	if err := cards.RefitAndTell(call, whole.Sheet.ID, &own); err != nil {
		return end, err
	}
	end.announcement = accountOf(f, call, report, own, func(l aftermath.Line) bool { return !l.Audience.Secret() })
	end.announcement.Title = f.Name + turns.BattleEnds
	end.announcement.Add(words.Plain("The full log is open, secrets included."))
	end.proposal = accountOf(f, call, report, own, func(l aftermath.Line) bool { return !slices.Contains(unseen, l.Unit) })
	end.proposal.Title, end.proposal.Private = "Proposed aftermath of "+f.Name, true
	end.proposal.AddField("Before you confirm", e.advice(call, f, findings)...)
	end.hash = fmt.Sprintf("%x", sha256.Sum256([]byte(accountOf(f, call, report, own, func(aftermath.Line) bool { return true }).String())))

	for _, l := range slices.Concat(report.Units, report.Salvage, report.Characters) {
		note := rules.Note{Text: l.Event.Words(call.Names()).String(), Audience: l.Audience}
		whole.Sheet.Value.Aftermath = append(whole.Sheet.Value.Aftermath, note)
		if note.Audience.Secret() {
			call.Note(note)
		}
	}
	if err := whole.DropCheckpoints(); err != nil {
		return end, err
	}
	err = temporaryAnnounce(call, f, battle.Ended{Name: f.Name}, &battle.Report{}, end.announcement)
	return end, err
}

// amend brings the battle to its final state, with the gamemaster's word last.
func (e ending) amend(call *slash.Call, f *turns.Battle, findings *aftermath.Findings) error {
	if aftermath.CompleteSheets(f.Battle); findings != nil {
		findings.Apply(f.Battle)
	}
	var result *battle.Result
	if e.winner.Given(call) {
		result = &battle.Result{Winner: battle.Role(strings.TrimPrefix(e.winner.Get(call), turns.Draw))}
	}
	f.End(result)
	if err := aftermath.SetHits(f.Battle, e.hits.Get(call)); err != nil {
		return err
	}
	return aftermath.SetKills(f.Battle, e.kills.Get(call))
}

// accountOf tells of the end, with those lines of the aftermath that are shown, and what the rule set adds.
func accountOf(f *turns.Battle, call *slash.Call, report aftermath.Report, own slash.Reply, shown func(aftermath.Line) bool) slash.Reply {
	texts := func(lines []aftermath.Line) (texts []words.Text) {
		for _, l := range lines {
			if shown(l) {
				texts = append(texts, l.Event.Words(call.Names()))
			}
		}
		return texts
	}
	reply := slash.Say(words.Bold("%s", f.Verdict()), words.Plain("It lasted %s.", rules.Count(f.Turn, "turn")))
	for _, role := range battle.Roles() {
		units := slices.DeleteFunc(slices.Clone(report.Units), func(l aftermath.Line) bool { return l.Unit.Side != role })
		reply.AddField(f.Side(role).Name, slices.Concat(words.Lines(f.Toll(role)...), texts(units))...)
	}
	reply.AddField("Salvage", texts(report.Salvage)...)
	reply.AddField("Characters", texts(report.Characters)...)
	reply.Add(own.Lines...)
	reply.Fields, reply.Footer = append(reply.Fields, own.Fields...), cards.JoinFilled(" ", cards.HouseFooter(call, report.House...), own.Footer)
	return reply
}

// advice says what the gamemaster may want to put right first.
func (e ending) advice(call *slash.Call, f *turns.Battle, findings *aftermath.Findings) []words.Text {
	var lines []words.Text
	if findings != nil {
		lines = words.Lines(findings.Remarks...)
	}
	if len(f.Attacker.Unnamed)+len(f.Defender.Unnamed) > 0 {
		lines = append(lines, words.Plain("Losses that are not named do not reach a roster. Name each with ").Code("/battle correct what:state value:destroyed").Plain("."))
	}
	for _, u := range f.Units {
		if u.Sheet != nil && fielded.Of(u).Came.Pilot.Character != 0 && fielded.Of(u).PilotHits >= force.FatalHits {
			lines = append(lines, words.Plain("To have %s survive, add ", fielded.Of(u).Came.Pilot.Name).Code(`hits:"%s %d"`, u.Tag, force.FatalHits-1).Plain("."))
		}
	}
	if call.Campaign.Settings.Economy && e.holder(call, f) == "" && len(aftermath.Wrecks(f.Battle, battle.Attacker))+len(aftermath.Wrecks(f.Battle, battle.Defender)) > 0 {
		lines = append(lines, words.Plain("Nobody holds the field, so each side keeps its wrecks."))
	}
	return append(lines, words.Plain("Nothing has changed yet. Confirm, or use ").Code("/battle end").Plain(" again with other options."))
}
