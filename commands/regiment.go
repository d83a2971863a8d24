package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

func regimentTopic() topic {
	return topic{name: "Regiments", owed: cupsOwed, commands: []*Command{
		group("regiment", "The regiments and their special rules",
			regimentShow(), regimentList(), regimentImport(), regimentExport(), regimentRemove()),
		cupCommand(),
	}}
}

func houseRegiments() shelf[regiment.Regiment] {
	return shelf[regiment.Regiment]{
		kind: "regiment", noun: "house regiment", limit: regiment.MostRegiments,
		cover: func(r regiment.Regiment) cover { return cover{name: r.Name} },
	}
}

// regimentsAsWritten lays the campaign's house regiments over the built-in ones.
func (o *order) regimentsAsWritten() (regiment.Catalogue, error) {
	sheets, err := houseRegiments().every(o)
	house := make([]regiment.Regiment, len(sheets))
	for i, s := range sheets {
		house[i] = s.value
	}
	return regiment.BuiltIn().With(house), err
}

// regiments gives the regiments as the campaign plays them: with no clauses while abilities are off.
func (o *order) regiments() (regiment.Catalogue, error) {
	all, err := o.regimentsAsWritten()
	if !o.campaign.Settings.Abilities {
		all = all.WithoutAbilities()
	}
	return all, err
}

// findRegiment returns the regiment that a typed name means, as the campaign plays it.
func findRegiment(o *order, typed string) (regiment.Regiment, error) {
	all, err := o.regiments()
	if err != nil {
		return regiment.Regiment{}, err
	}
	return all.Find(typed)
}

func completeRegiment(o *order, typed string) ([]string, error) {
	all, err := o.regimentsAsWritten()
	return all.Suggest(typed, maxSuggestions), err
}

func regimentShow() *Command {
	c := newLookUp("show", "A regiment's rating, supply and special rules", anyone)
	name := c.text("regiment", "Its name, or part of it", searchLength).required().completedBy(completeRegiment)
	return c.shows(func(o *order) (Reply, error) {
		all, err := o.regimentsAsWritten()
		if err != nil {
			return Reply{}, err
		}
		r, err := all.Find(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := regimentCard(r)
		if !o.campaign.Settings.Abilities {
			reply.add(bold("Regimental abilities are off in this campaign, so only rating and supply count."))
		}
		if all.IsHouse(r.Name) {
			reply.Footer = "A house regiment of this campaign."
		} else if r.Force.ColumnByDie {
			reply.Footer = fmt.Sprintf("The printed rating is Special. %s is a house figure for whatever the die does not decide.", r.Rating)
		}
		return reply, nil
	})
}

func regimentCard(r regiment.Regiment) Reply {
	reply := Reply{Title: r.Name}
	reply.add(
		plain("Rating ").bold("%s", r.Rating).plain(" (%s)", r.Rating.Meaning()),
		plain("Supply ").bold("%s", r.Supply).plain(" (%s table)", r.Supply.Table()),
	)
	if len(r.Detachments) > 0 {
		reply.add(plain("Detachments: %s", strings.Join(r.Detachments, ", ")))
	}
	lines := map[regiment.Area][]Text{}
	for _, d := range r.Describe() {
		line := plain("• %s", d.Text)
		if d.LeftToGamemaster {
			line = line.plain(" (Left to the gamemaster.)")
		}
		lines[d.Area] = append(lines[d.Area], line)
	}
	for _, area := range []regiment.Area{regiment.ForceArea, regiment.CharacterArea, regiment.BattleArea, regiment.CupArea} {
		reply.field(string(area), lines[area]...)
	}
	var meanings []Text
	for _, a := range r.Abilities() {
		if a.Meaning() != "" {
			meanings = append(meanings, plain("• ").bold("%s:", a.Name()).plain(" %s", a.Meaning()))
		}
	}
	reply.field("How the abilities work", meanings...)
	return reply
}

func regimentList() *Command {
	c := newLookUp("list", "Every regiment, with its rating and supply", anyone)
	with := c.text("with", "Only those with these words in their name or rules, such as overrun", searchLength)
	rating := choice(c, "rating", "Only those of this equipment rating", regiment.Ratings()...)
	return c.shows(func(o *order) (Reply, error) {
		all, err := o.regimentsAsWritten()
		if err != nil {
			return Reply{}, err
		}
		found := slices.DeleteFunc(all.All(), func(r regiment.Regiment) bool {
			return rating.or(o, r.Rating) != r.Rating || !regimentMentions(r, with.get(o))
		})
		if len(found) == 0 {
			return Reply{}, rules.Refuse("No regiment fits. Try fewer words, or /regiment list by itself.")
		}
		var groups []string
		lines := map[string][]Text{}
		for _, r := range found {
			heading, line := cmp.Or(r.Group, "House regiments"), plain("%s: %s, %s", r.Name, r.Rating, r.Supply)
			if all.IsHouse(r.Name) {
				line = line.plain(" (house)")
			} else if r.Force.ColumnByDie {
				line = plain("%s: Special, %s", r.Name, r.Supply)
			}
			if lines[heading] == nil {
				groups = append(groups, heading)
			}
			lines[heading] = append(lines[heading], line)
		}
		reply := Reply{Title: rules.Count(len(found), "regiment")}
		reply.add(plain("Each with its rating and supply. ").code("/regiment show").plain(" gives its rules."))
		for _, heading := range groups {
			reply.field(heading, lines[heading]...)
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
	return !slices.ContainsFunc(strings.Fields(names.Fold(typed)), func(word string) bool { return !strings.Contains(text, " "+word) })
}
