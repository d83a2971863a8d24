package battles

import (
	"encoding/json"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// What winner: and field: take in place of a side.
const (
	draw    regiment.Role = "draw"
	neither regiment.Role = "neither"
)

// findingsLength has room for every mark on every unit of the largest battle.
const findingsLength = 1 << 20

// endOptions holds the options of /battle end.
type endOptions struct {
	winner, field                slash.Input[regiment.Role]
	salvage, captor, hits, kills slash.Input[string]
	xp                           slash.Input[int]
	file                         slash.Input[megamek.Record]
	confirm                      slash.Input[bool]
	// The Confirm button carries which battle it is for, what the file said, and the digest of what was proposed.
	key, findings, proposed slash.Input[string]
}

func endCommand() *slash.Command {
	c := slash.NewOrder("end", "Propose the aftermath. Confirming it ends the battle and opens its log", slash.Gamemasters).Public()
	readRecord := func(f slash.File) (megamek.Record, error) { return megamek.ReadRecord(f.Data) }
	o := endOptions{
		winner:  slash.Choice(c, "winner", "Who won, if the battle has not settled it", regiment.Attacker, regiment.Defender, draw),
		file:    slash.ParsedFile(c, "file", "The .mul that MegaMek saved after the battle", force.MaxFileSize, readRecord).Secret(),
		field:   slash.Choice(c, "field", "Who holds the field (default: a winner who stayed)", regiment.Attacker, regiment.Defender, neither),
		salvage: c.Text("salvage", "Tags of the units taken, or none (default: every wreck)", options.ListLength),
		captor: c.Text("salvage-to", "The force that gets them (default: the holder's first)", slash.SearchLength).
			Secret().CompletedBy(slash.NamesIn(game.Forces())),
		hits:     c.Text("hits", "Set pilots' hits, such as: A1 2, D3 6", options.ListLength).Secret(),
		kills:    c.Text("kills", "Credit kills, victor first, such as: A1 D2 D3, A2 D4", options.ListLength).Secret(),
		xp:       c.Number("xp", "XP for taking part, in place of the house figure", 0, personnel.MostAwarded),
		confirm:  c.Flag("confirm", "Skip the proposal"),
		key:      c.Text("key", "", slash.NameLength).Hidden(),
		findings: c.Text("findings", "", findingsLength).Hidden(),
		proposed: c.Text("proposed", "", slash.SearchLength).Hidden(),
	}
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		ruling, err := o.ruling(call, b)
		if err != nil {
			return slash.Reply{}, err
		}
		if o.file.Given(call) { // with confirm:, there is no proposal to say them
			return o.conclude(call, b, ruling, ruling.Findings.Remarks)
		}
		return o.conclude(call, b, ruling, nil)
	}))
}

// conclude proposes an end, or carries it out if it is confirmed.
func (o endOptions) conclude(call *slash.Call, b *turns.Battle, ruling aftermath.Ruling, fromFile []string) (slash.Reply, error) {
	if o.key.Or(call, b.Key) != b.Key {
		return slash.Reply{}, referee.RefuseStaleProposal()
	}
	end := referee.BattleEnd{Ruling: ruling, Homecoming: b.RuleSet.Homecoming.Carry}
	if o.confirm.Get(call) {
		return endBattle(call, b, end, o.proposed.Get(call), fromFile)
	}
	return o.propose(call, b, end)
}

// skirmishEndCommand is endCommand without all that concerns machines.
func skirmishEndCommand() *slash.Command {
	c := slash.NewOrder("end", "Propose what goes home to the sheets. Confirming it ends the fight", slash.Gamemasters).Public()
	winner := slash.Choice(c, "winner", "Who won, if the fight has not settled it", "party", "opposition", "draw")
	o := endOptions{
		xp:       c.Number("xp", "XP for taking part, in place of the house figure", 0, personnel.MostAwarded),
		confirm:  c.Flag("confirm", "Skip the proposal"),
		key:      c.Text("key", "", slash.NameLength).Hidden(),
		proposed: c.Text("proposed", "", slash.SearchLength).Hidden(),
	}
	return c.Does(turns.InSkirmish(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		var ruling aftermath.Ruling
		if winner.Given(call) {
			roles := map[string]regiment.Role{"party": regiment.Attacker, "opposition": regiment.Defender}
			ruling.Result = &battle.Result{Winner: roles[winner.Get(call)]}
		}
		if o.xp.Given(call) {
			ruling.XP = new(o.xp.Get(call))
		}
		return o.conclude(call, b, ruling, nil)
	}))
}

func (o endOptions) ruling(call *slash.Call, b *turns.Battle) (aftermath.Ruling, error) {
	ruling := aftermath.Ruling{Salvage: o.salvage.Get(call), Captor: o.captor.Get(call), Hits: o.hits.Get(call), Kills: o.kills.Get(call)}
	if o.winner.Given(call) {
		ruling.Result = &battle.Result{Winner: sideOrNone(o.winner.Get(call))}
	}
	if o.field.Given(call) {
		ruling.Holder = new(sideOrNone(o.field.Get(call)))
	}
	if o.xp.Given(call) {
		ruling.XP = new(o.xp.Get(call))
	}
	var err error
	switch {
	case o.findings.Given(call):
		err = json.Unmarshal([]byte(o.findings.Get(call)), &ruling.Findings)
	case o.file.Given(call):
		ruling.Findings = &aftermath.Findings{}
		*ruling.Findings, err = b.Handle.Umpire().Examine(o.file.Get(call))
	}
	return ruling, err
}

func sideOrNone(chosen regiment.Role) regiment.Role {
	if chosen == draw || chosen == neither {
		return ""
	}
	return chosen
}

func (o endOptions) propose(call *slash.Call, b *turns.Battle, end referee.BattleEnd) (slash.Reply, error) {
	proposal, err := b.Handle.Umpire().ProposeEnd(end)
	if err != nil {
		return slash.Reply{}, err
	}
	confirm := call.Again("Confirm").With(o.confirm.Name, "true").With(o.key.Name, b.Key).With(o.proposed.Name, proposal.Digest)
	var remarks []words.Text
	if end.Findings != nil {
		// A button cannot carry the file, so it carries what the file said.
		delete(confirm.Action.Options, o.file.Name)
		packed, err := json.Marshal(end.Findings)
		if err != nil {
			return slash.Reply{}, err
		}
		confirm = confirm.With(o.findings.Name, string(packed))
		remarks = words.Lines(end.Findings.Remarks...)
	}
	reply := aftermathCard(call, b, proposal.Report)
	reply.Title = "Proposed aftermath of " + b.Name
	reply.Private = true
	reply.AddField("Before you confirm", append(remarks, advice(proposal.Caveats, call.Command)...)...)
	reply.Buttons = []slash.Button{confirm}
	return reply, nil
}

// alarm confirms the aftermath of a battle that has waited long enough for a gamemaster. Any other has a window to see to.
func alarm(call *slash.Call, id rules.SheetID) error {
	handle, err := referee.BattleByID(call.Session, id)
	if err != nil {
		return err
	}
	if handle.ConfirmsAt().IsZero() || handle.Blocked() {
		return turns.Alarm(call, id)
	}
	b := turns.Open(call, handle)
	reply, err := endBattle(call, b, referee.BattleEnd{Homecoming: b.RuleSet.Homecoming.Carry}, "", nil)
	if err != nil {
		return err
	}
	reply.Add(words.Plain("No gamemaster acted, so the aftermath has confirmed itself."))
	return call.Post(handle.Channel(), reply)
}

// endBattle ends a battle, and gives the public word of it.
func endBattle(call *slash.Call, b *turns.Battle, end referee.BattleEnd, proposed string, fromFile []string) (slash.Reply, error) {
	report, err := b.Handle.Umpire().End(end, proposed)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := b.Refresh(call); err != nil {
		return slash.Reply{}, err
	}
	reply := aftermathCard(call, b, report)
	reply.Title = battle.Ended{Name: b.Name}.Words(call.Names()).String()
	reply.News = true
	reply.Add(logOpening(b))
	reply.AddField("From the file", words.Lines(fromFile...)...)
	b.Illustrate(&reply)
	entries, err := b.Handle.PublicEntries()
	if err != nil {
		return slash.Reply{}, err
	}
	attachLog(call, &reply, entries)
	reply.Ping = b.Players()
	reply.Buttons = []slash.Button{slash.NewButton("What now?", "status"), detailsButton(b.Handle)}
	if err := call.Prompt(&reply); err != nil {
		return slash.Reply{}, err
	}
	return reply, b.PostReplay(call)
}

// logOpening says how much of an ended battle's log everyone can read.
func logOpening(b *turns.Battle) words.Text {
	if slices.ContainsFunc(battle.Roles(), b.WouldRepeat) {
		return words.Plain("The bot's secrets stay closed, since the fight can be started again with the same dice.")
	}
	var closed []string
	for _, role := range battle.Roles() {
		if b.Public.Withholds(role) {
			closed = append(closed, b.Side(role).Name)
		}
	}
	if len(closed) == 0 {
		return words.Plain("The full log is open, secrets included.")
	}
	return words.Plain("The log is open, but for the secrets of %s: not every unit was seen.", rules.AllOf(closed))
}

// aftermathCard tells how a battle ends, and what that does to the campaign.
func aftermathCard(call *slash.Call, b *turns.Battle, report aftermath.Report) slash.Reply {
	names := call.Names()
	worded := func(lines []aftermath.Line) (texts []words.Text) {
		for _, line := range lines {
			texts = append(texts, line.Words(names))
		}
		return texts
	}
	reply := slash.Say(words.Bold("%s", report.Verdict), report.Lasted.Words(names))
	reply.Add(worded(report.Refits)...)
	reply.AddField("Objectives", worded(report.Objectives)...)
	for _, role := range battle.Roles() {
		side := report.Side(role)
		reply.AddField(side.Toll.Side, append(words.Lines(side.Toll.Lines()...), worded(side.Units)...)...)
	}
	reply.AddField("Salvage", worded(report.Salvage)...)
	reply.AddField("Characters", worded(report.Characters)...)
	reply.AddField("The contract", worded(report.Contract)...)
	if lines := worded(report.Homecoming); len(lines) > 0 {
		homecoming := b.RuleSet.Homecoming
		reply.AddField(homecoming.Heading, append(lines, homecoming.Advice...)...)
	}
	reply.Footer = cards.HouseFooter(call, report.House...)
	return reply
}

// advice says what the gamemaster may want to put right first.
func advice(caveats aftermath.Caveats, command string) []words.Text {
	var lines []words.Text
	if caveats.UnnamedLosses {
		lines = append(lines, words.Plain("Losses that are not named do not reach a roster. Name each with ").
			Code("/battle correct what:state value:destroyed").Plain("."))
	}
	for _, death := range caveats.Deaths {
		line := words.Plain("To have %s survive, add ", death.Name)
		lines = append(lines, line.Code(`hits:"%s %d"`, death.Unit, force.FatalHits-1).Plain("."))
	}
	for _, death := range caveats.DeathsOnFoot {
		line := words.Plain("To have %s survive, first use ", death.Name)
		lines = append(lines, line.Code("/battle correct unit:%s what:spared value:yes", death.Unit).Plain("."))
	}
	if caveats.WrecksLeft {
		lines = append(lines, words.Plain("Nobody holds the field, so each side keeps its wrecks."))
	}
	return append(lines, words.Plain("Nothing has changed yet. Confirm, or use ").Code("/%s", command).Plain(" again with other options."))
}
