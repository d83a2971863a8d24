package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
)

func characterTopic() topic {
	return topic{
		name: "Characters",
		commands: []*Command{
			group("character", "MechWarrior characters",
				characterCreate(), characterShow(), characterList(), characterAssign(), characterGraduate(), characterFollow(),
				characterSet(), characterTrait(), characterRank(), characterRide(), characterEquip(), characterWound(),
				characterRename(), characterRetire(), characterHandOver(), characterDelete(), characterImport(), characterExport()),
			group("xp", "Experience points", xpAward(), xpSpend(), xpChoose(), xpRefund(), xpLedger()),
			group("check", "Skill and attribute checks on 2D10", checkSkill(), checkAttribute(), checkOpposed(), checkShot()),
			group("rules", "The rules at a glance", rulesLookup()),
		},
		monthly: charactersMonth,
		owed:    choicesOwed,
	}
}

func characterCreate() *Command {
	c := newOrder("create", "Make a character", visitors)
	name := c.text("name", "The character's name", nameLength).required()
	player := c.person("player", "Gamemaster: whose it is (default: yours)")
	regiment := c.text("regiment", "The regiment they serve in", searchLength).completedBy(completeRegiment)
	detachment := c.detachmentOf(regiment)
	values := c.text("values", "Gamemaster: starting figures, such as WIL 6, Gunnery/Laser 3", valuesLength)
	return c.does(func(o *order) (Reply, error) {
		owner := player.or(o, o.user)
		switch {
		case owner.ID != o.user.ID && !o.viewer.Gamemaster:
			return Reply{}, rules.Refuse("Only a gamemaster can make a character for someone else. Leave out player: to make your own.")
		case values.given(o) && !o.viewer.Gamemaster:
			return Reply{}, rules.Refuse("Only a gamemaster can set figures. Leave out values:, and build the character with /lifepath next.")
		case detachment.given(o) && !regiment.given(o):
			return Reply{}, rules.Refuse("A detachment is part of a regiment. Add regiment:.")
		}
		e, err := addCharacter(o, name.get(o), owner)
		if err == nil && values.given(o) {
			err = setValues(e, values.get(o))
		}
		if err == nil && regiment.given(o) {
			err = e.Assign(regiment.get(o), detachment.get(o))
		}
		if err != nil {
			return Reply{}, err
		}
		e.Notes = slices.Insert(e.Notes, 0, rules.Note{Text: "enters the campaign, played by " + owner.Name})
		e.House = append(e.House, character.StartingAttribute)
		e.remarks = append(postingAdvice(e), plain("Next: ").code("/lifepath next").plain(" builds the sheet, or a gamemaster fills it in with ").code("/character set").plain("."))
		return e.answer(o)
	})
}

// mostCharactersEach keeps one player from filling the campaign.
const mostCharactersEach = 10

// addCharacter makes a blank character, whose player joins the campaign.
func addCharacter(o *order, name string, owner Person) (*characterEdit, error) {
	if !o.viewer.Gamemaster {
		if own, err := charactersOf(o, owner.ID); err != nil || len(own) >= mostCharactersEach {
			return nil, cmp.Or(err, rules.Refuse("A player makes at most %d characters. Delete one, or ask a gamemaster to make it.", mostCharactersEach))
		}
	}
	if err := o.campaign.Members.Join(owner.ID); err != nil {
		return nil, err
	}
	s, err := characters().add(o, *character.New(name, owner.ID, o.campaign.Settings))
	if err != nil {
		return nil, err
	}
	return editCharacter(o, s)
}

func characterRename() *Command {
	c := newOrder("rename", "Change a character's name", visitors)
	who := c.character("Who (default: yours)")
	name := c.text("name", "The new name", nameLength).required()
	return c.changes(who, func(o *order, e *characterEdit) error {
		if was := e.Name; was != name.get(o) {
			e.Name = name.get(o)
			e.Notes = append(e.Notes, rules.Note{Text: "is the new name of " + was})
		}
		return characters().rename(o, e.sheet())
	})
}

func characterRetire() *Command {
	c := newOrder("retire", "Take a character out of play, keeping the sheet", visitors)
	who := c.character("Who retires").required()
	back := c.flag("return", "Gamemaster: bring a retired character back")
	return c.changes(who, func(o *order, e *characterEdit) error {
		if back.get(o) && !o.viewer.Gamemaster {
			return rules.Refuse("Only a gamemaster can bring a character back from retirement.")
		}
		return e.Retire(!back.get(o))
	})
}

func characterHandOver() *Command {
	c := newOrder("hand-over", "Give a character, secrets and all, to another player", visitors)
	who := c.character("Which character").required()
	player := c.person("player", "The new player").required()
	return c.changes(who, func(o *order, e *characterEdit) error {
		to := player.get(o)
		if !o.viewer.Gamemaster && !o.campaign.Members.Has(to.ID) {
			return rules.Refuse("%s is not in the campaign. They can use /campaign join first.", to.Name)
		}
		if to.ID != e.Player {
			e.Notes = append(e.Notes, rules.Note{Text: "passes from " + o.nameOf(e.Player) + " to " + to.Name})
			e.Player = to.ID
		}
		return o.campaign.Members.Join(to.ID)
	})
}

func characterDelete() *Command {
	c := newOrder("delete", "Remove a character altogether", visitors)
	who := c.character("Which character").required()
	confirmed := c.number("confirmed", "", 1, 1<<31-1).hidden()
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		if confirmed.get(o) != int(e.id) {
			reply := say(plain("Delete %s and their whole sheet? ", e.Name).code("/character retire").plain(" would keep it."))
			reply.Buttons = []Button{o.again("Delete "+e.Name).with(who.Name, e.Name).with(confirmed.Name, strconv.Itoa(int(e.id))).only(o.user.ID).dangerous()}
			reply.Private = true
			money, err := characterAccount(e.id, e.Name).closing(o)
			reply.add(money...)
			return reply, err
		}
		return say(bold("%s", e.Name).plain(" is deleted. A gamemaster can ").code("/undo").plain(" this.")), characters().remove(o, e.id)
	})
}

func characterImport() *Command {
	c := newOrder("import", "Load a character from a file", gamemasters)
	file := c.file("file", "A YAML file, as /character export writes", character.MaxFileSize).secret().required()
	who := c.character("The character whose sheet it replaces (default: a new one)")
	player := c.person("player", "Whose it is (default: yours, or the present player's)")
	return c.does(func(o *order) (Reply, error) {
		e, err := importTarget(o, who)
		if err != nil {
			return Reply{}, err
		}
		if player.given(o) {
			e.Player = player.get(o).ID
		}
		before := e.Clone()
		w, err := lifeWalkOf(o, e)
		if err != nil {
			return Reply{}, err
		}
		if err := w.Import(file.get(o).Data); err != nil {
			return Reply{}, err
		}
		if e.Name = tidy(e.Name); e.Name == "" || utf8.RuneCountInString(e.Name) > nameLength {
			return Reply{}, rules.Refuse("A character's name takes from 1 to %d characters.", nameLength)
		}
		if who.given(o) {
			e.KeepHidden(before)
			err = characters().rename(o, e.sheet())
		} else {
			err = shelveImport(o, e)
		}
		if err = cmp.Or(err, o.campaign.Members.Join(e.Player)); err != nil {
			return Reply{}, err
		}
		if err := w.saveLife(o); err != nil {
			return Reply{}, err
		}
		e.Notes = slices.Insert(e.Notes, 0, rules.Note{Text: "is loaded from a file, and played by " + o.nameOf(e.Player)})
		e.remarks = []Text{plain("%s, %s and %d XP.", rules.Count(len(e.Skills), "skill"), rules.Count(len(e.SeenBy(o.everyone()).Traits), "trait"), e.TotalXP())}
		return e.answer(o)
	})
}

func importTarget(o *order, who option[string]) (*characterEdit, error) {
	if who.given(o) {
		return ownCharacter(o, who)
	}
	return editCharacter(o, &characterSheet{value: character.Character{Player: o.user.ID}})
}

func shelveImport(o *order, e *characterEdit) error {
	index, err := characters().index(o)
	if err != nil {
		return err
	}
	if taken, ok := index.Exact(e.Name); ok && names.Same(taken.Name, e.Name) {
		return rules.Refuse("There is already a character called %s. Add character: to replace that sheet, or change the name in the file.", taken.Name)
	}
	added, err := characters().add(o, *e.Character)
	if err == nil {
		e.id = added.id
	}
	return err
}

func characterExport() *Command {
	c := newLookUp("export", "Get a character as a file that you can edit", visitors)
	who := c.character("Who (default: yours)")
	return c.does(func(o *order) (Reply, error) {
		s, w, err := anyLifeWalk(o, who)
		if err != nil {
			return Reply{}, err
		}
		data, err := w.Export(o.viewer)
		reply := say(bold("%s", s.value.Name).plain(", with all that you may see. A gamemaster loads it with ").code("/character import").plain("."))
		reply.Files = []File{{Name: strings.ReplaceAll(names.Fold(s.value.Name), " ", "-") + ".yaml", Data: data}}
		return reply, err
	})
}
