// Package characters has the commands for characters, their XP, checks and Life Paths.
package characters

import (
	"strconv"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// Feature is characters, with their XP and their checks.
func Feature() slash.Feature {
	return slash.Feature{
		Name: "Characters",
		Commands: []*slash.Command{
			slash.Group("character", "MechWarrior characters",
				characterCreate(), characterShow(), characterList(), characterAssign(), characterGraduate(), characterFollow(),
				characterSet(), characterTrait(), characterRank(), characterRide(), characterDice(),
				characterEquip(), characterBuy(), characterShop(), characterWound(),
				characterRename(), characterRetire(), characterHandOver(), characterDelete(), characterImport(), characterExport()),
			slash.Group("xp", "Experience points", xpAward(), xpSpend(), xpAllow(), xpChoose(), xpRefund(), xpLedger()),
			slash.Group("check", "Skill and attribute checks on 2D10",
				checkSkill(), checkAttribute(), checkOpposed(), checkShot(), checkInitiative()),
			slash.Group("rules", "The rules at a glance", rulesLookup()),
		},
		Facts: character.Facts(),
		Owed:  choicesOwed,
	}
}

func characterCreate() *slash.Command {
	c := slash.NewOrder("create", "Make a character", slash.Visitors).Public()
	name := c.Text("name", "The character's name", slash.NameLength).Required()
	player := c.Person("player", "Gamemaster: who plays it. Name yourself for a player character of your own")
	regiment := c.Text("regiment", "The regiment they serve in", slash.SearchLength).CompletedBy(options.CompleteRegiment)
	detachment := detachmentOf(c, regiment)
	values := c.Text("values", "Gamemaster: starting figures, such as WIL 6, Gunnery/Laser 3", valuesLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		owner := player.Or(call, call.User)
		switch {
		case owner.ID != call.User.ID && !call.Viewer().Gamemaster:
			return slash.Reply{}, rules.Refuse(
				"Only a gamemaster can make a character for someone else. Leave out player: to make your own.")
		case values.Given(call) && !call.Viewer().Gamemaster:
			return slash.Reply{}, rules.Refuse(
				"Only a gamemaster can set figures. Leave out values:, and build the character with /lifepath next.")
		case detachment.Given(call) && !regiment.Given(call):
			return slash.Reply{}, rules.Refuse("A detachment is part of a regiment. Add regiment:.")
		}
		var orders []character.Order
		if values.Given(call) {
			orders = append(orders, character.SetValues{List: values.Get(call)})
		}
		if regiment.Given(call) {
			orders = append(orders, character.Assign{Regiment: regiment.Get(call), Detachment: detachment.Get(call)})
		}
		change, err := personnel.CreateCharacter(call.Session, name.Get(call), player.Get(call).ID, orders...)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := changeReply(call, change, postingAdvice(change.Now)...)
		reply.Add(words.Plain("Next: ").Code("/lifepath next").
			Plain(" builds the sheet, or a gamemaster fills it in with ").Code("/character set").Plain("."))
		if !values.Given(call) {
			build := slash.NewButton(rules.Excerpt("Build "+change.Now.Sheet.Name, 80), "lifepath next")
			reply.Buttons = append(reply.Buttons, build.With("character", change.Now.Sheet.Name).InPlace().Highlighted())
		}
		return reply, nil
	})
}

func characterRename() *slash.Command {
	c := slash.NewOrder("rename", "Change a character's name", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	name := c.Text("name", "The new name", slash.NameLength).Required()
	return gives(c, who, func(call *slash.Call) character.Order {
		return character.Rename{To: name.Get(call)}
	})
}

func characterRetire() *slash.Command {
	c := slash.NewOrder("retire", "Take a character out of play, keeping the sheet", slash.Visitors).Public()
	who := options.Character(c, "Who retires").Required()
	back := c.Flag("return", "Gamemaster: bring a retired character back")
	return gives(c, who, func(call *slash.Call) character.Order {
		return character.Retire{Return: back.Get(call)}
	})
}

func characterHandOver() *slash.Command {
	c := slash.NewOrder("hand-over", "Give a character, secrets and all, to another player", slash.Visitors).Public()
	who := options.Character(c, "Which character").Required()
	player := c.Person("player", "The new player").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		to := player.Get(call)
		if !call.Viewer().Gamemaster && !call.Campaign.Members.Has(to.ID) {
			return slash.Reply{}, rules.Refuse("%s is not in the campaign. They can use /campaign join first.", to.Name)
		}
		change, err := personnel.ChangeCharacter(call.Session, s.ID, character.HandOver{To: to.ID})
		if err != nil {
			return slash.Reply{}, err
		}
		return changeReply(call, change), nil
	})
}

func characterDelete() *slash.Command {
	c := slash.NewOrder("delete", "Remove a character altogether", slash.Visitors).Public()
	who := options.Character(c, "Which character").Required()
	confirmed := c.Number("confirmed", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if name := s.Value.Name; confirmed.Get(call) != int(s.ID) {
			reply := slash.Say(words.Plain("Delete %s and their whole sheet? ", name).Code("/character retire").Plain(" would keep it."))
			confirm := call.Again("Delete "+name).With(who.Name, name).With(confirmed.Name, strconv.Itoa(int(s.ID)))
			reply.Buttons = []slash.Button{confirm.Only(call.User.ID).Dangerous()}
			reply.Private = true
			money, err := game.CharacterAccount(s.ID, name).Closing(call.Session)
			reply.Add(money...)
			return reply, err
		}
		deleted, money, err := personnel.DeleteCharacter(call.Session, s.ID)
		reply := slash.Say(deleted.Words(call.Names()).Plain(" A gamemaster can ").Code("/undo").Plain(" this."))
		for _, fact := range money {
			reply.Add(fact.Words(call.Names()))
		}
		return reply, err
	})
}

func characterImport() *slash.Command {
	c := slash.NewOrder("import", "Load a character from a file", slash.Gamemasters).Public()
	file := c.File("file", "A YAML file, as /character export writes", character.MaxFileSize).Secret().Required()
	who := options.Character(c, "The character whose sheet it replaces (default: a new one)")
	player := c.Person("player", "Whose it is (default: yours, or the present player's)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		order := personnel.CharacterImport{File: file.Get(call).Data, Player: player.Get(call).ID, LongestName: slash.NameLength}
		if who.Given(call) {
			s, err := game.FindCharacter(call.Session, who.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			order.Replaces = s.ID
		}
		change, err := personnel.ImportCharacter(call.Session, order)
		if err != nil {
			return slash.Reply{}, err
		}
		sheet := change.Now.Sheet
		skills, traits := rules.Count(len(sheet.Skills), "skill"), rules.Count(len(sheet.TraitLines()), "trait")
		return changeReply(call, change, words.Plain("%s, %s and %d XP.", skills, traits, sheet.TotalXP())), nil
	})
}

func characterExport() *slash.Command {
	c := slash.NewLookUp("export", "Get a character as a file that you can edit", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, life, err := findLife(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		data, err := lifepath.Export(&s.Value, life, call.Viewer(), call.Names())
		reply := slash.Say(words.Bold("%s", s.Value.Name).
			Plain(", with all that you may see. A gamemaster loads it with ").Code("/character import").Plain("."))
		reply.Files = []slash.File{{Name: yamlName(s.Value.Name), Data: data}}
		return reply, err
	})
}

// yamlName is what the file of a character or a path is called: "mara-venn.yaml".
func yamlName(of string) string {
	return strings.ReplaceAll(names.Fold(of), " ", "-") + ".yaml"
}
