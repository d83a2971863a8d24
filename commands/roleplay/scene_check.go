package roleplay

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
)

// checkOptions say what a scene asks everyone to roll.
type checkOptions struct {
	skill, attribute slash.Input[string]
	target, modifier slash.Input[int]
}

func declareCheck(c *slash.Command) checkOptions {
	skills := func(_ *slash.Call, typed string) ([]string, error) {
		return names.Among("", new(character.Character).SkillNames()).Suggest(typed, slash.MaxSuggestions), nil
	}
	attributes := func(_ *slash.Call, typed string) ([]string, error) { return character.SuggestAttributes(typed), nil }
	return checkOptions{
		skill:     c.Text("skill", "A skill for each player to roll, by a button", slash.SearchLength).CompletedBy(skills),
		attribute: c.Text("attribute", "Or an attribute", slash.NameLength).CompletedBy(attributes),
		target:    c.Number("tn", "The check's target number (default: the campaign's)", 1, 99),
		modifier:  c.Number("modifier", "Added to each roll: above 0 helps, below 0 hinders", -50, 50),
	}
}

// read gives the zero check if none is asked for.
func (o checkOptions) read(call *slash.Call) (check roleplay.Check, err error) {
	check = roleplay.Check{Target: o.target.Get(call), Modifier: o.modifier.Get(call)}
	switch {
	case o.skill.Given(call) && o.attribute.Given(call):
		err = rules.Refuse("A check is of a skill: or an attribute:, not both. /scene check asks for a second one.")
	case o.skill.Given(call):
		check.Skill, err = character.ParseSkill(o.skill.Get(call))
	case o.attribute.Given(call):
		check.Attribute, err = character.ParseAttribute(o.attribute.Get(call))
	case check != roleplay.Check{}:
		err = refuseBareCheck()
	}
	return check, err
}

func refuseBareCheck() error { return rules.Refuse("Say what is rolled, with skill: or attribute:.") }

func sceneCheck() *slash.Command {
	c := slash.NewOrder("check", "Ask each player in the scene for a check, by a button", slash.Visitors).Public()
	options := declareCheck(c)
	text := c.Text("text", "What the check is for", slash.ReasonLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		check, err := options.read(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if check.Of() == "" {
			return slash.Reply{}, refuseBareCheck()
		}
		scene, err := directedScene(call, "")
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Footer: scene.Value.Title}
		asked := roleplay.CheckAsked{Scene: refOf(scene), Check: check, Text: text.Get(call)}
		if err := ask(call, scene, asked, &reply); err != nil {
			return slash.Reply{}, err
		}
		return reply, call.Record(asked)
	})
}

// ask adds a check to the scene, and its line and button to the reply. The scene counts who has rolled, so the button need not.
func ask(call *slash.Call, scene *sceneSheet, asked roleplay.CheckAsked, reply *slash.Reply) error {
	key := string(call.ID)
	if err := scene.Value.Ask(key, asked.Check); err != nil {
		return err
	}
	reply.Add(asked.Words(call.Names()))
	roll := slash.NewButton("Roll "+asked.Check.Of(), "scene roll").With("check", key)
	reply.Buttons = append(reply.Buttons, roll.InPlace().Highlighted())
	return scenes().Put(call.Session, scene)
}

func sceneRoll() *slash.Command {
	c := slash.NewOrder("roll", "Roll the check that a scene asks for", slash.Visitors).Public()
	key := c.Text("check", "", slash.SearchLength).Required()
	who := c.Text("character", "", slash.SearchLength)
	edge := c.Flag("edge", "")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		scene, err := sceneHere(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if scene == nil || scene.Value.Asked(key.Get(call)) == nil {
			return slash.Reply{}, rules.Refuse("That scene is over, and nothing was rolled.")
		}
		asked := scene.Value.Asked(key.Get(call))
		own, err := rollers(call, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if len(own) > 1 {
			return whichCharacter(call, own), asked.MayRoll(roleplay.Roller{Player: call.User.ID})
		}
		if !edge.Get(call) {
			if err := takeTurn(call, scene, asked, own[0].ID); err != nil {
				return slash.Reply{}, err
			}
		}
		call.Detail(rules.Event{Fact: roleplay.CheckAnswered{Scene: refOf(scene), Edge: edge.Get(call)}})
		result, err := roll(call, asked.Check, own[0], edge.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := checkReply(call, result)
		if result.MayRepeat {
			again := call.Again("Spend Edge").With(who.Name, own[0].Value.Name).With(edge.Name, "true")
			reply.Buttons = []slash.Button{again.Only(call.User.ID)}
		}
		return reply, nil
	})
}

// rollers lists the asker's characters in play, or only the one that is named. It refuses an asker who has none.
func rollers(call *slash.Call, named string) ([]*game.CharacterSheet, error) {
	own, err := game.OwnCharactersInPlay(call.Session)
	own = slices.DeleteFunc(own, func(s *game.CharacterSheet) bool { return s.Value.Dead || named != "" && s.Value.Name != named })
	if err == nil && len(own) == 0 {
		err = rules.Refuse("You have no character in play here to roll with. /character create makes one.")
	}
	return own, err
}

func whichCharacter(call *slash.Call, own []*game.CharacterSheet) slash.Reply {
	var entries []slash.Entry
	for _, s := range own[:min(len(own), slash.MaxEntries)] {
		entries = append(entries, call.Again(s.Value.Name).With("character", s.Value.Name).InPlace().Entry(""))
	}
	return slash.Reply{
		Private: true, Lines: words.Lines("You roll once, with one of your characters."),
		Menus: []slash.Menu{slash.NewMenu("Who rolls", entries...)},
	}
}

// takeTurn uses up the asker's one roll.
func takeTurn(call *slash.Call, scene *sceneSheet, asked *roleplay.Asked, who rules.SheetID) error {
	roller := roleplay.Roller{Player: call.User.ID, Character: who}
	if err := asked.MayRoll(roller); err != nil {
		return err
	}
	asked.Rolled = append(asked.Rolled, roller)
	return scenes().Put(call.Session, scene)
}

// roll takes the character's best subskill of a bare family such as Gunnery, since a button cannot ask which is meant.
func roll(call *slash.Call, asked roleplay.Check, who *game.CharacterSheet, withEdge bool) (personnel.CheckResult, error) {
	check := personnel.Check{Character: who.ID, Target: asked.Target, Modifier: asked.Modifier, Repeat: withEdge}
	if asked.Skill != "" {
		return check.OfSkill(call.Session, string(who.Value.Best(asked.Skill).Name))
	}
	return check.OfAttribute(call.Session, string(asked.Attribute))
}

func checkReply(call *slash.Call, result personnel.CheckResult) slash.Reply {
	if result.Verdict == nil {
		return slash.Say(words.Plain("Rolled. Only the gamemaster sees the result."))
	}
	reply := slash.Reply{Title: result.Verdict.Words(call.Names()).String(), Footer: cards.HouseFooter(call, result.House...)}
	for _, fact := range result.Working {
		reply.Add(fact.Words(call.Names()))
	}
	if result.Secret {
		reply.Add(words.Plain("A secret trait shapes these dice, so the channel does not see them."))
	}
	return reply
}
