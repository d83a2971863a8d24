package commands

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
)

const (
	// battleEnds follows a battle's name in the summary of its last journal entry.
	battleEnds = " has ended"
	// findingsLength has room for every mark on every unit of the largest battle.
	findingsLength = 1 << 20

	draw, neither = "draw", "neither"
)

// ending holds the options of /battle end.
type ending struct {
	winner, field, salvage, captor, hits, kills option[string]
	xp                                          option[int]
	file                                        option[megamek.Record]
	confirm                                     option[bool]
	// The Confirm button carries which battle it is for, what the file said, and a hash of what was proposed.
	key, findings, proposed option[string]
}

func battleEndCommand() *Command {
	c := newOrder("end", "Propose the aftermath. Confirming it ends the battle and opens its log", gamemasters)
	e := ending{
		winner: choice(c, "winner", "Who won, if the battle has not settled it", string(battle.Attacker), string(battle.Defender), draw),
		file: parsedFile(c, "file", "The .mul that MegaMek saved after the battle", force.MaxFileSize, func(f File) (megamek.Record, error) {
			return megamek.ReadRecord(f.Data)
		}).secret(),
		field:   choice(c, "field", "Who holds the field (default: a winner who stayed)", string(battle.Attacker), string(battle.Defender), neither),
		salvage: c.text("salvage", "Tags of the units taken, or none (default: every wreck)", listLength),
		captor:  c.text("salvage-to", "The force that gets them (default: the holder's first)", searchLength).secret().completedBy(forces().complete),
		hits:    c.text("hits", "Set pilots' hits, such as: A1 2, D3 6", listLength).secret(),
		kills:   c.text("kills", "Credit kills, victor first, such as: A1 D2 D3, A2 D4", listLength).secret(),
		xp:      c.number("xp", "XP for taking part, in place of the house figure", 0, mostAwarded),
		confirm: c.flag("confirm", "Skip the proposal"),
		key:     c.text("key", "", nameLength).hidden(), findings: c.text("findings", "", findingsLength).hidden(),
		proposed: c.text("proposed", "", searchLength).hidden(),
	}
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		findings, err := e.examine(o, f)
		if err != nil {
			return Reply{}, err
		}
		if !e.confirm.get(o) {
			return e.propose(o, findings)
		}
		end, err := e.end(o, f, findings)
		if err != nil {
			return Reply{}, err
		}
		if e.proposed.or(o, end.hash) != end.hash {
			return Reply{}, errStaleProposal()
		}
		reply := end.announcement
		reply.news = true
		if e.file.given(o) { // there was no proposal to say it
			reply.field("From the file", plainLines(findings.Remarks...)...)
		}
		f.illustrate(&reply, o.everyone())
		log, err := f.journal(o, o.everyone())
		reply.attach("battle-log.txt", log)
		return reply, err
	}))
}

func errStaleProposal() error {
	return rules.Refuse("Things have changed since that was proposed. Use /battle end afresh.")
}

// examine gives what the MegaMek file says of this battle, or said when it was proposed. It is nil with no file.
func (e ending) examine(o *order, f *fight) (findings *aftermath.Findings, err error) {
	switch {
	case e.key.or(o, f.Key) != f.Key:
		return nil, errStaleProposal()
	case e.findings.given(o):
		return findings, json.Unmarshal([]byte(e.findings.get(o)), &findings)
	case e.file.given(o):
		found, err := aftermath.Examine(f.Battle, e.file.get(o))
		return &found, err
	}
	return nil, nil
}

// propose ends the battle in a rehearsal, so that what it shows is what Confirm does.
func (e ending) propose(o *order, findings *aftermath.Findings) (Reply, error) {
	confirm := o.again("Confirm").with(e.confirm.Name, "true")
	maps.DeleteFunc(confirm.action.Options, func(name string, _ Value) bool { return name == e.file.Name })
	if findings != nil {
		packed, err := json.Marshal(findings)
		if err != nil {
			return Reply{}, err
		}
		confirm = confirm.with(e.findings.Name, string(packed))
	}
	var reply Reply
	err := o.tx.Rehearse(func() error {
		rehearsal, err := o.dispatcher.newOrder(o.tx, o.books, o.request)
		if err != nil {
			return err
		}
		f, err := fightHere(rehearsal)
		if err != nil {
			return err
		}
		end, err := e.end(rehearsal, f, findings)
		reply = end.proposal
		reply.Buttons = []Button{confirm.with(e.key.Name, f.Key).with(e.proposed.Name, end.hash)}
		return err
	})
	return reply, err
}

// ended is a battle's end in words: for the gamemaster beforehand, and for the channel.
type ended struct {
	proposal, announcement Reply
	hash                   string
}

// end closes the battle and settles its aftermath, as one journal entry.
func (e ending) end(o *order, f *fight, findings *aftermath.Findings) (end ended, err error) {
	// A gamemaster may command one side, and a proposal is no way to look at the other's hidden units.
	unseen := slices.DeleteFunc(slices.Clone(f.Units), func(u *battle.Unit) bool { return o.viewer.Sees(f.About(u)) })
	if err := e.amend(o, f, findings); err != nil {
		return end, err
	}
	report, err := e.settle(o, f)
	if err != nil {
		return end, err
	}
	var own Reply
	if f.rules.ended != nil {
		if err := f.rules.ended(o, f.Battle, &own); err != nil {
			return end, err
		}
	}
	if err := refitAndTell(o, f.sheet.id, &own); err != nil {
		return end, err
	}
	end.announcement = f.account(o, report, own, func(l aftermath.Line) bool { return !l.Audience.Secret() })
	end.announcement.Title = f.Name + battleEnds
	end.announcement.add(plain("The full log is open, secrets included."))
	end.proposal = f.account(o, report, own, func(l aftermath.Line) bool { return !slices.Contains(unseen, l.Unit) })
	end.proposal.Title, end.proposal.Private = "Proposed aftermath of "+f.Name, true
	end.proposal.field("Before you confirm", e.advice(o, f, findings)...)
	end.hash = fmt.Sprintf("%x", sha256.Sum256([]byte(f.account(o, report, own, func(aftermath.Line) bool { return true }).String())))

	for _, l := range slices.Concat(report.Units, report.Salvage, report.Characters) {
		note := rules.Note{Text: reportLine(o, l.Event).String(), Audience: l.Audience}
		f.sheet.value.Aftermath = append(f.sheet.value.Aftermath, note)
		if note.Audience.Secret() {
			o.note(note)
		}
	}
	if err := f.dropCheckpoints(o, 0); err != nil {
		return end, err
	}
	_, err = f.announce(o, end.announcement)
	return end, err
}

// amend brings the battle to its final state, with the gamemaster's word last.
func (e ending) amend(o *order, f *fight, findings *aftermath.Findings) error {
	if aftermath.CompleteSheets(f.Battle); findings != nil {
		findings.Apply(f.Battle)
	}
	var result *battle.Result
	if e.winner.given(o) {
		result = &battle.Result{Winner: battle.Role(strings.TrimPrefix(e.winner.get(o), draw))}
	}
	f.End(result)
	if err := aftermath.SetHits(f.Battle, e.hits.get(o)); err != nil {
		return err
	}
	return aftermath.SetKills(f.Battle, e.kills.get(o))
}

// account tells of the end, with those lines of the aftermath that are shown, and what the rule set adds.
func (f *fight) account(o *order, report aftermath.Report, own Reply, shown func(aftermath.Line) bool) Reply {
	texts := func(lines []aftermath.Line) (texts []Text) {
		for _, l := range lines {
			if shown(l) {
				texts = append(texts, reportLine(o, l.Event))
			}
		}
		return texts
	}
	reply := say(bold("%s", f.Verdict()), plain("It lasted %s.", rules.Count(f.Turn, "turn")))
	for _, role := range battle.Roles() {
		units := slices.DeleteFunc(slices.Clone(report.Units), func(l aftermath.Line) bool { return l.Unit.Side != role })
		reply.field(f.Side(role).Name, slices.Concat(plainLines(f.Toll(role)...), texts(units))...)
	}
	reply.field("Salvage", texts(report.Salvage)...)
	reply.field("Characters", texts(report.Characters)...)
	reply.add(own.Lines...)
	reply.Fields, reply.Footer = append(reply.Fields, own.Fields...), joinFilled(" ", houseFooter(o, report.House...), own.Footer)
	return reply
}

// advice says what the gamemaster may want to put right first.
func (e ending) advice(o *order, f *fight, findings *aftermath.Findings) []Text {
	var lines []Text
	if findings != nil {
		lines = plainLines(findings.Remarks...)
	}
	if len(f.Attacker.Unnamed)+len(f.Defender.Unnamed) > 0 {
		lines = append(lines, plain("Losses that are not named do not reach a roster. Name each with ").code("/battle correct what:state value:destroyed").plain("."))
	}
	for _, u := range f.Units {
		if u.Sheet != nil && fielded.Of(u).Came.Pilot.Character != 0 && fielded.Of(u).PilotHits >= force.FatalHits {
			lines = append(lines, plain("To have %s survive, add ", fielded.Of(u).Came.Pilot.Name).code(`hits:"%s %d"`, u.Tag, force.FatalHits-1).plain("."))
		}
	}
	if o.campaign.Settings.Economy && e.holder(o, f) == "" && len(aftermath.Wrecks(f.Battle, battle.Attacker))+len(aftermath.Wrecks(f.Battle, battle.Defender)) > 0 {
		lines = append(lines, plain("Nobody holds the field, so each side keeps its wrecks."))
	}
	return append(lines, plain("Nothing has changed yet. Confirm, or use ").code("/battle end").plain(" again with other options."))
}
