package forces

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// RegimentsFeature has the printed regiments, and a campaign's own.
func RegimentsFeature() slash.Feature {
	return slash.Feature{Name: "Regiments", Commands: []*slash.Command{
		slash.Group("regiment", "The regiments and their special rules",
			regimentShow(), regimentList(), regimentImport(), regimentExport(), regimentRemove()),
	}, Facts: []rules.Fact{RegimentsImported{}, RegimentKept{}, RegimentRemoved{}}}
}

func regimentShow() *slash.Command {
	c := slash.NewLookUp("show", "A regiment's rating, supply and special rules", slash.Anyone)
	name := c.Text("regiment", "Its name, or part of it", slash.SearchLength).Required().CompletedBy(options.CompleteRegiment)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := call.RegimentsAsWritten()
		if err != nil {
			return slash.Reply{}, err
		}
		r, err := all.Find(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := regimentCard(r)
		if !call.Campaign.Settings.Abilities {
			reply.Add(words.Bold("Regimental abilities are off in this campaign, so only rating and supply count."))
		}
		if all.IsHouse(r.Name) {
			reply.Footer = "A house regiment of this campaign."
		} else if r.Force.ColumnByDie {
			reply.Footer = fmt.Sprintf("The printed rating is Special. %s is a house figure for whatever the die does not decide.",
				r.Rating)
		}
		return reply, nil
	})
}

func regimentCard(r regiment.Regiment) slash.Reply {
	reply := slash.Reply{Title: r.Name}
	reply.Add(
		words.Plain("Rating ").Bold("%s", r.Rating).Plain(" (%s)", r.Rating.Meaning()),
		words.Plain("Supply ").Bold("%s", r.Supply).Plain(" (%s table)", r.Supply.Table()),
	)
	if len(r.Detachments) > 0 {
		reply.Add(words.Plain("Detachments: %s", strings.Join(r.Detachments, ", ")))
	}
	lines := map[regiment.Area][]words.Text{}
	for _, d := range r.Describe() {
		line := words.Plain("• %s", d.Text)
		if d.LeftToGamemaster {
			line = line.Plain(" (Left to the gamemaster.)")
		}
		lines[d.Area] = append(lines[d.Area], line)
	}
	for _, area := range []regiment.Area{regiment.ForceArea, regiment.CharacterArea, regiment.BattleArea, regiment.CupArea} {
		reply.AddField(string(area), lines[area]...)
	}
	var meanings []words.Text
	for _, a := range r.Abilities() {
		if a.Meaning() != "" {
			meanings = append(meanings, words.Plain("• ").Bold("%s:", a.Name()).Plain(" %s", a.Meaning()))
		}
	}
	reply.AddField("How the abilities work", meanings...)
	return reply
}

func regimentList() *slash.Command {
	c := slash.NewLookUp("list", "Every regiment, with its rating and supply", slash.Anyone)
	with := c.Text("with", "Only those with these words in their name or rules, such as overrun", slash.SearchLength)
	rating := slash.Choice(c, "rating", "Only those of this equipment rating", regiment.Ratings()...)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := call.RegimentsAsWritten()
		if err != nil {
			return slash.Reply{}, err
		}
		found := slices.DeleteFunc(all.All(), func(r regiment.Regiment) bool {
			return rating.Or(call, r.Rating) != r.Rating || !regimentMentions(r, with.Get(call))
		})
		if len(found) == 0 {
			return slash.Reply{}, rules.Refuse("No regiment fits. Try fewer words, or /regiment list by itself.")
		}
		var groups []string
		lines := map[string][]words.Text{}
		for _, r := range found {
			heading := cmp.Or(r.Group, "House regiments")
			line := words.Plain("%s: %s, %s", r.Name, r.Rating, r.Supply)
			if all.IsHouse(r.Name) {
				line = line.Plain(" (house)")
			} else if r.Force.ColumnByDie {
				line = words.Plain("%s: Special, %s", r.Name, r.Supply)
			}
			if lines[heading] == nil {
				groups = append(groups, heading)
			}
			lines[heading] = append(lines[heading], line)
		}
		reply := slash.Reply{Title: rules.Count(len(found), "regiment")}
		reply.Add(words.Plain("Each with its rating and supply. ").Code("/regiment show").Plain(" gives its rules."))
		for _, heading := range groups {
			reply.AddField(heading, lines[heading]...)
		}
		return reply, nil
	})
}

// regimentMentions reports whether each typed word begins a word of the regiment's names or rules.
func regimentMentions(r regiment.Regiment, typed string) bool {
	if typed == "" {
		return true
	}
	texts := append([]string{r.Name, r.Group, string(r.Supply)}, r.Aliases...)
	for _, d := range r.Describe() {
		texts = append(texts, string(d.Area), d.Text)
	}
	for _, a := range r.Abilities() {
		texts = append(texts, a.Name())
	}
	text := " " + names.Fold(strings.Join(texts, " "))
	absent := func(word string) bool { return !strings.Contains(text, " "+word) }
	return !slices.ContainsFunc(strings.Fields(names.Fold(typed)), absent)
}
