// Package characters has the commands for characters, their XP, checks and Life Paths.
package characters

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func Feature() slash.Feature {
	return slash.Feature{
		Name: "Characters",
		Commands: []*slash.Command{
			slash.Group("character", "MechWarrior characters",
				characterCreate(), characterShow(), characterList(), characterAssign(), characterGraduate(), characterFollow(),
				characterSet(), characterTrait(), characterRank(), characterRide(), characterEquip(), characterWound(),
				characterRename(), characterRetire(), characterHandOver(), characterDelete(), characterImport(), characterExport()),
			slash.Group("xp", "Experience points", xpAward(), xpSpend(), xpChoose(), xpRefund(), xpLedger()),
			slash.Group("check", "Skill and attribute checks on 2D10", checkSkill(), checkAttribute(), checkOpposed(), checkShot()),
			slash.Group("rules", "The rules at a glance", rulesLookup()),
		},
		Owed: choicesOwed,
	}
}

func characterCreate() *slash.Command {
	c := slash.NewOrder("create", "Make a character", slash.Visitors).Public()
	name := c.Text("name", "The character's name", slash.NameLength).Required()
	player := c.Person("player", "Gamemaster: whose it is (default: yours)")
	regiment := c.Text("regiment", "The regiment they serve in", slash.SearchLength).CompletedBy(options.CompleteRegiment)
	detachment := detachmentOf(c, regiment)
	values := c.Text("values", "Gamemaster: starting figures, such as WIL 6, Gunnery/Laser 3", valuesLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		owner := player.Or(call, call.User)
		switch {
		case owner.ID != call.User.ID && !call.Viewer.Gamemaster:
			return slash.Reply{}, rules.Refuse("Only a gamemaster can make a character for someone else. Leave out player: to make your own.")
		case values.Given(call) && !call.Viewer.Gamemaster:
			return slash.Reply{}, rules.Refuse("Only a gamemaster can set figures. Leave out values:, and build the character with /lifepath next.")
		case detachment.Given(call) && !regiment.Given(call):
			return slash.Reply{}, rules.Refuse("A detachment is part of a regiment. Add regiment:.")
		}
		e, err := addCharacter(call, name.Get(call), owner)
		if err == nil && values.Given(call) {
			err = setValues(e, values.Get(call))
		}
		if err == nil && regiment.Given(call) {
			err = e.Assign(regiment.Get(call), detachment.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		e.Notes = slices.Insert(e.Notes, 0, rules.Note{Text: "enters the campaign, played by " + owner.Name})
		e.House = append(e.House, character.StartingAttribute)
		e.Remarks = append(postingAdvice(e), words.Plain("Next: ").Code("/lifepath next").Plain(" builds the sheet, or a gamemaster fills it in with ").Code("/character set").Plain("."))
		return e.Answer(call)
	})
}

// mostCharactersEach keeps one player from filling the campaign.
const mostCharactersEach = 10

// addCharacter makes a blank character, whose player joins the campaign.
func addCharacter(call *slash.Call, name string, owner game.Person) (*cards.CharacterEdit, error) {
	if !call.Viewer.Gamemaster {
		if own, err := game.CharactersOf(call.Session, owner.ID); err != nil || len(own) >= mostCharactersEach {
			return nil, cmp.Or(err, rules.Refuse("A player makes at most %d characters. Delete one, or ask a gamemaster to make it.", mostCharactersEach))
		}
	}
	if err := call.Campaign.Members.Join(owner.ID); err != nil {
		return nil, err
	}
	s, err := game.Characters().Add(call.Session, *character.New(name, owner.ID, call.Campaign.Settings))
	if err != nil {
		return nil, err
	}
	return cards.EditCharacter(call, s)
}

func characterRename() *slash.Command {
	c := slash.NewOrder("rename", "Change a character's name", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	name := c.Text("name", "The new name", slash.NameLength).Required()
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		if was := e.Name; was != name.Get(call) {
			e.Name = name.Get(call)
			e.Notes = append(e.Notes, rules.Note{Text: "is the new name of " + was})
		}
		return game.Characters().Rename(call.Session, e.AsSheet())
	})
}

func characterRetire() *slash.Command {
	c := slash.NewOrder("retire", "Take a character out of play, keeping the sheet", slash.Visitors).Public()
	who := options.Character(c, "Who retires").Required()
	back := c.Flag("return", "Gamemaster: bring a retired character back")
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		if back.Get(call) && !call.Viewer.Gamemaster {
			return rules.Refuse("Only a gamemaster can bring a character back from retirement.")
		}
		return e.Retire(!back.Get(call))
	})
}

func characterHandOver() *slash.Command {
	c := slash.NewOrder("hand-over", "Give a character, secrets and all, to another player", slash.Visitors).Public()
	who := options.Character(c, "Which character").Required()
	player := c.Person("player", "The new player").Required()
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		to := player.Get(call)
		if !call.Viewer.Gamemaster && !call.Campaign.Members.Has(to.ID) {
			return rules.Refuse("%s is not in the campaign. They can use /campaign join first.", to.Name)
		}
		if to.ID != e.Player {
			e.Notes = append(e.Notes, rules.Note{Text: "passes from " + call.NameOf(e.Player) + " to " + to.Name})
			e.Player = to.ID
		}
		return call.Campaign.Members.Join(to.ID)
	})
}

func characterDelete() *slash.Command {
	c := slash.NewOrder("delete", "Remove a character altogether", slash.Visitors).Public()
	who := options.Character(c, "Which character").Required()
	confirmed := c.Number("confirmed", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		if confirmed.Get(call) != int(e.ID) {
			reply := slash.Say(words.Plain("Delete %s and their whole sheet? ", e.Name).Code("/character retire").Plain(" would keep it."))
			reply.Buttons = []slash.Button{call.Again("Delete "+e.Name).With(who.Name, e.Name).With(confirmed.Name, strconv.Itoa(int(e.ID))).Only(call.User.ID).Dangerous()}
			reply.Private = true
			money, err := game.CharacterAccount(e.ID, e.Name).Closing(call.Session)
			reply.Add(money...)
			return reply, err
		}
		return slash.Say(words.Bold("%s", e.Name).Plain(" is deleted. A gamemaster can ").Code("/undo").Plain(" this.")), game.Characters().Remove(call.Session, e.ID)
	})
}

func characterImport() *slash.Command {
	c := slash.NewOrder("import", "Load a character from a file", slash.Gamemasters).Public()
	file := c.File("file", "A YAML file, as /character export writes", character.MaxFileSize).Secret().Required()
	who := options.Character(c, "The character whose sheet it replaces (default: a new one)")
	player := c.Person("player", "Whose it is (default: yours, or the present player's)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := importTarget(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		if player.Given(call) {
			e.Player = player.Get(call).ID
		}
		before := e.Clone()
		w, err := lifeWalkOf(call, e)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := w.Import(file.Get(call).Data); err != nil {
			return slash.Reply{}, err
		}
		if e.Name = game.Tidy(e.Name); e.Name == "" || utf8.RuneCountInString(e.Name) > slash.NameLength {
			return slash.Reply{}, rules.Refuse("A character's name takes from 1 to %d characters.", slash.NameLength)
		}
		if who.Given(call) {
			e.KeepHidden(before)
			err = game.Characters().Rename(call.Session, e.AsSheet())
		} else {
			err = shelveImport(call, e)
		}
		if err = cmp.Or(err, call.Campaign.Members.Join(e.Player)); err != nil {
			return slash.Reply{}, err
		}
		if err := w.saveLife(call); err != nil {
			return slash.Reply{}, err
		}
		e.Notes = slices.Insert(e.Notes, 0, rules.Note{Text: "is loaded from a file, and played by " + call.NameOf(e.Player)})
		e.Remarks = []words.Text{words.Plain("%s, %s and %d XP.", rules.Count(len(e.Skills), "skill"), rules.Count(len(e.SeenBy(call.Everyone()).Traits), "trait"), e.TotalXP())}
		return e.Answer(call)
	})
}

func importTarget(call *slash.Call, who slash.Input[string]) (*cards.CharacterEdit, error) {
	if who.Given(call) {
		return options.OwnCharacter(call, who)
	}
	return cards.EditCharacter(call, &game.CharacterSheet{Value: character.Character{Player: call.User.ID}})
}

func shelveImport(call *slash.Call, e *cards.CharacterEdit) error {
	index, err := game.Characters().Index(call.Session)
	if err != nil {
		return err
	}
	if taken, ok := index.Exact(e.Name); ok && names.Same(taken.Name, e.Name) {
		return rules.Refuse("There is already a character called %s. Add character: to replace that sheet, or change the name in the file.", taken.Name)
	}
	added, err := game.Characters().Add(call.Session, *e.Character)
	if err == nil {
		e.ID = added.ID
	}
	return err
}

func characterExport() *slash.Command {
	c := slash.NewLookUp("export", "Get a character as a file that you can edit", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, w, err := anyLifeWalk(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		data, err := w.Export(call.Viewer)
		reply := slash.Say(words.Bold("%s", s.Value.Name).Plain(", with all that you may see. A gamemaster loads it with ").Code("/character import").Plain("."))
		reply.Files = []slash.File{{Name: strings.ReplaceAll(names.Fold(s.Value.Name), " ", "-") + ".yaml", Data: data}}
		return reply, err
	})
}
