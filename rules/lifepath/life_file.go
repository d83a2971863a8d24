package lifepath

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/datafile"
	"adjutant/rules/regiment"
)

// longestChapter is a century, in months.
const longestChapter = 100 * year

// Export writes a character's file as a viewer may see it: the sheet, and then the life, which
// holds secrets throughout and so is only for the player and the gamemasters.
func Export(sheet *character.Character, life *Life, viewer rules.Viewer, names rules.Names) ([]byte, error) {
	file, err := sheet.SeenBy(viewer).Export(names)
	if err != nil || !sheet.AnswersTo(viewer) {
		return file, err
	}
	lived, err := marshal(life)
	if err != nil || strings.TrimSpace(string(lived)) == "{}" {
		return file, err
	}
	return slices.Concat(file, []byte("---\n# Life Paths: those taken, the one under way and the choices that wait.\n"), lived), nil
}

// Import reads what Export writes. A file that has only a sheet leaves the life as it is.
func (w *Walk) Import(file []byte) error {
	parts := split(rules.TypedText(file))
	if len(parts) < 2 || len(file) > character.MaxFileSize {
		return w.Sheet.Import(file)
	}
	if err := character.RequireOne(rules.TypedText(file)); err != nil {
		return err
	}
	if len(parts) > 2 {
		return rules.Refuse("Line %d: A file holds one character: the sheet, a line of ---, and their Life Paths.", parts[2].above+1)
	}
	life, err := datafile.Decode[Life](parts[1].inPlace())
	if err != nil {
		return err
	}
	if problem := w.Paths.checkLife(&life, w.Sheet.Terms); problem != nil {
		return parts[1].refuse(problem)
	}
	// Buttons from before the import must not answer its questions.
	life.Answered = w.Life.Answered + 1
	life.Second = nil
	*w.Life = life
	w.Sheet.Creating = life.Creation != nil
	return w.Sheet.Import(parts[0].inPlace())
}

// checkLife finds the first fault of a life from a file, and fills in what follows from the rest.
func (c Catalogue) checkLife(life *Life, terms character.Terms) *fault {
	if life.Modifier < -99 || life.Modifier > 99 {
		return faultAt(".modifier", "“modifier” must be from -99 to 99.")
	}
	problems := []*fault{
		checkNames(".opened", life.Opened...), checkNames(".barred", life.Barred...),
		checkNames(".questionable", life.Questionable...), life.Creation.check(),
	}
	for i := range life.Chapters {
		problems = append(problems, life.Chapters[i].check(life, c, terms.Today).under(fmt.Sprintf(".chapters[%d]", i)))
	}
	for i := range life.Waiting {
		problems = append(problems, c.checkQuestion(life, &life.Waiting[i], terms.Regiments).under(fmt.Sprintf(".waiting[%d]", i)))
	}
	return cmp.Or(problems...)
}

// under places a fault within the key that holds it.
func (f *fault) under(at string) *fault {
	if f != nil {
		f.at = at + f.at
	}
	return f
}

func checkNames(at string, names ...string) *fault {
	for _, name := range names {
		if name == "" || name != tidy(name) || utf8.RuneCountInString(name) > longestText {
			return faultAt(at, "A name here is missing, too long, or not on one line.")
		}
	}
	return nil
}

func checkSecrecy(at string, secrecy character.Secrecy) *fault {
	if secrecy != character.Open && secrecy != character.Secret {
		return faultAt(at, "Write “secret: player”, or leave it out.")
	}
	return nil
}

func (c *Creation) check() *fault {
	if c == nil {
		return nil
	}
	if c.Contacts < 0 || c.Contacts > characterPoints {
		return faultAt(".creation.contacts", "“contacts” must be from 0 to %d.", characterPoints)
	}
	for attribute, value := range c.Values {
		if !slices.Contains(character.Attributes(), attribute) || value < character.MinAttribute || value > character.MaxAttribute {
			return faultAt(".creation.values", "“values” takes attributes from %d to %d, like “STR: 5”.",
				character.MinAttribute, character.MaxAttribute)
		}
	}
	return nil
}

func (c *Chapter) check(life *Life, paths Catalogue, today campaign.Date) *fault {
	path, known := paths.named(c.Path)
	if known {
		c.Path, c.Stage = path.Name, cmp.Or(c.Stage, path.Stage)
	}
	c.Outcome = Outcome(strings.ToLower(string(c.Outcome)))
	c.Closed = c.Closed || c.Outcome == Completed || c.Outcome == Left
	switch creating := life.Creation != nil; {
	case !c.Closed && !known:
		return paths.checkPath(".path", c.Path)
	case !c.Closed && c != life.last():
		return faultAt(".path", "Only the last path can be under way. Give this one “outcome: completed”.")
	case !c.Closed && creating && len(life.Waiting) == 0:
		return faultAt(".path", "At creation a path is under way only while a choice waits. Give this one “outcome: completed”.")
	case c.Stage < EarlyChildhood || c.Stage > RealLife:
		return faultAt(".stage", "A path needs a “stage” from 1 to 4.")
	case c.Months < 1 || c.Months > longestChapter:
		return faultAt(".months", "“months” must be from 1 to %d.", longestChapter)
	case c.Served < 0 || c.Served > c.Months || c.Served == c.Months && !c.Closed:
		return faultAt(".served", "“served” must be from 0 to %d, and less than that while the path is under way.", c.Months)
	case !slices.Contains([]Outcome{"", Completed, Expelled, Left}, c.Outcome):
		return faultAt(".outcome", "“outcome” is %s, %s or %s.", Completed, Expelled, Left)
	case !c.Closed && !creating && c.Began.IsZero():
		c.Began = today.AddMonths(-c.Served)
	}
	// The years served have had their events, whatever an edited file says.
	c.Rolled = min(max(c.Rolled, c.Served/year), c.Served/year+1)
	problems := []*fault{checkNames(".path", c.Path)}
	for i, event := range c.Events {
		at := fmt.Sprintf(".events[%d]", i)
		problems = append(problems, checkNames(at+".title", event.Title), checkNames(at+".chose", event.Chose...),
			checkSecrecy(at+".secret", event.Secrecy))
	}
	return cmp.Or(problems...)
}

func (c Catalogue) checkQuestion(life *Life, q *Question, regiments regiment.Catalogue) *fault {
	from := q.From
	if from.Chapter < 0 || from.Chapter > len(life.Chapters) || from.Event < 0 ||
		from.Event > 0 && (from.Chapter == 0 || from.Event > len(life.Chapters[from.Chapter-1].Events)) {
		return faultAt(".from", "This choice comes from a chapter or an event that the file does not list.")
	}
	if problem := cmp.Or(checkNames(".from.name", from.Name), checkSecrecy(".from.secret", from.Secrecy)); problem != nil {
		return problem
	}
	switch {
	case q.Skill.undecided():
		return nil
	case q.Skill.Verb != "":
		return faultAt(".skill", "A skill that waits to be named reads like “skill Tactics/any +2”.")
	case len(q.Cadres) > 0:
		return respellCadres(q.Cadres, regiments)
	}
	// A waiting choice obeys the rules of one that is written in an event.
	holder := Path{Name: "waiting", Choices: []Choice{q.Choice}}
	problem := cmp.Or(holder.respellTexts(), c.checkChoices("", holder.Choices, true))
	q.Choice = holder.Choices[0]
	if problem != nil {
		problem.at = strings.Replace(problem.at, ".choices[0]", ".choice", 1)
	}
	return problem
}
