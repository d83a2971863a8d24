package downtime_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/downtime"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

func offDuty(t *testing.T, secrecy character.Secrecy, traits ...string) downtime.OffDuty {
	t.Helper()
	settings := campaign.DefaultSettings()
	settings.House = house.Figures{"people-events": 1}
	c := character.New("Fox", "ann", settings)
	for _, typed := range traits {
		trait, err := character.ParseTrait(typed)
		if err != nil {
			t.Fatal(err)
		}
		trait.Secrecy = secrecy
		c.Traits = append(c.Traits, trait)
	}
	u := c.Update(character.Terms{Settings: settings})
	u.ID = 7
	return downtime.OffDuty{Sheet: u, Diary: &downtime.Diary{}}
}

func roller(label string, faces ...int) dice.Roller {
	return dice.NewTray(dice.Keys{}, faces).Roller(label)
}

func everyone() []string {
	return []string{
		"Enemy 2/A staff officer", "Contact/Your landlady", "Dependents/A foundling", "Dependents/Your old master", "Dependents/Your betrothed",
	}
}

func TestEventsComeRoundOnlyWhenAllAreUsed(t *testing.T) {
	if len(downtime.Events()) < 40 {
		t.Fatal("there are too few events")
	}
	for _, secrecy := range downtime.Secrecies() {
		unused, recurs := map[string]bool{}, map[string]bool{}
		for _, e := range downtime.Events() {
			if e.Secret == (secrecy == character.Secret) {
				unused[e.Title], recurs[e.Title] = true, e.Recurs
			}
		}
		o, last := offDuty(t, secrecy, everyone()...), ""
		for month := range 120 {
			arose, drawn := o.Draw(secrecy, month, true, roller(fmt.Sprint(month)))
			switch title := arose.Title; {
			case !drawn:
				t.Fatalf("month %d brings nothing", month)
			case len(unused) > 0 && !unused[title]:
				t.Fatalf("%s repeats while these are unused: %v", title, unused)
			case len(unused) == 0 && (!recurs[title] || title == last):
				t.Fatalf("%s comes again in month %d, after %s", title, month, last)
			}
			delete(unused, arose.Title)
			last = arose.Title
			o.TakeDefault(secrecy)
		}
	}
}

func TestNoOnePersonGoesQuiet(t *testing.T) {
	for _, secrecy := range downtime.Secrecies() {
		for _, trait := range everyone() {
			o := offDuty(t, secrecy, trait)
			for month := range 30 {
				if _, drawn := o.Draw(secrecy, month, true, roller(fmt.Sprint(month))); !drawn {
					t.Fatalf("%s brings nothing in month %d", trait, month)
				}
			}
		}
	}
}

// facing gives a character for whom the event waits.
func facing(t *testing.T, e downtime.Event) (downtime.OffDuty, downtime.Scene) {
	t.Helper()
	secrecy := map[bool]character.Secrecy{true: character.Secret}[e.Secret]
	o := offDuty(t, secrecy, everyone()...)
	o.Diary.Favours = 1
	for _, other := range downtime.Events() {
		if other.Title != e.Title {
			o.Diary.Open.Seen = append(o.Diary.Open.Seen, other.Title)
		}
	}
	o.Diary.Secret.Seen = slices.Clone(o.Diary.Open.Seen)
	o.Draw(secrecy, 0, true, roller("draw")) // with no month, as earlier versions stored it
	scene, waits := o.Waiting(secrecy)
	if !waits {
		t.Fatalf("%s never came", e.Title)
	}
	return o, scene
}

func TestEveryAnswerCanBeGivenAndIsToldWhole(t *testing.T) {
	names := rules.Names{Facts: rules.NewCatalogue(slices.Concat(character.Facts(), downtime.Facts())...)}
	for _, e := range downtime.Events() {
		for _, option := range e.Options {
			for _, face := range []int{1, 9} {
				checkAnswer(t, names, e, option, face)
			}
		}
	}
}

// checkAnswer answers an event with every die showing one face.
func checkAnswer(t *testing.T, names rules.Names, e downtime.Event, option downtime.Option, face int) {
	t.Helper()
	o, scene := facing(t, e)
	settled, err := o.Answer(scene, option.Label, roller("answer", face, face, face, face))
	if err != nil {
		t.Fatalf("%s, %s: %v", e.Title, option.Label, err)
	}
	want := option.Text
	if option.Check != "" && face == 1 {
		want = option.Failure.Text
	}
	told := settled.Words(names).String()
	if want == "" || !strings.Contains(told, scene.Person.Into(want)) || strings.Contains(told+scene.Person.Into(e.Text), "{") {
		t.Errorf("%s, %s is told as %q", e.Title, option.Label, told)
	}
	if !option.Silence && len(settled.Changes) == 0 && settled.Gained == 0 {
		t.Errorf("%s, %s changes nothing", e.Title, option.Label)
	}
	if e.Secret && (settled.Paid+settled.Gained != 0 || shows(t, o)) {
		t.Errorf("%s, %s can be seen by anyone", e.Title, option.Label)
	}
	if len(o.Scenes()) > 0 {
		t.Errorf("%s still waits", e.Title)
	}
}

// shows reports whether an outsider can tell the character from one who has no secrets.
func shows(t *testing.T, o downtime.OffDuty) bool {
	t.Helper()
	seen := o.Sheet.SeenBy(rules.Viewer{})
	if len(seen.Traits) == 0 {
		seen.Traits = nil
	}
	return o.Diary.Favours != 1 || !reflect.DeepEqual(seen, offDuty(t, character.Open).Sheet.Character)
}

func TestEventsNameOnlyWhatExists(t *testing.T) {
	const longestLabel = 40 // what a button shows on a phone
	for _, e := range downtime.Events() {
		for _, option := range e.Options {
			if utf8.RuneCountInString(option.Label) > longestLabel {
				t.Errorf("%s: %q is too long for a button", e.Title, option.Label)
			}
			for _, gives := range []downtime.Consequence{option.Gives, option.Failure.Gives} {
				trait, _ := character.ParseTrait(string(gives.Trait))
				skill, _ := character.ParseSkill(string(gives.Skill))
				known := trait.Name == gives.Trait && skill == gives.Skill &&
					slices.Contains(append(character.Wounds(), ""), gives.Wound) &&
					slices.Contains([]downtime.Shift{"", "deeper", "looser", "ended"}, gives.Tie) &&
					slices.Contains([]downtime.Tie{"", downtime.Enemy, downtime.Contact, downtime.Dependent}, gives.Becomes)
				if !known {
					t.Errorf("%s, %s gives %+v", e.Title, option.Label, gives)
				}
			}
		}
	}
}

func TestSilenceCostsLittle(t *testing.T) {
	for _, e := range downtime.Events() {
		o, scene := facing(t, e)
		before := o.Sheet.Clone()
		settled, _ := o.TakeDefault(scene.Person.Secrecy())
		hurt := slices.ContainsFunc(o.Sheet.Wounds, func(w character.Wound) bool { return w != character.Grazing })
		if d := e.Default(); d.Check != "" || d.Favours > 0 || settled.Paid > 0 || hurt || !slices.Equal(before.Traits, o.Sheet.Traits) {
			t.Errorf("%s: silence brings %+v", e.Title, settled)
		}
	}
}

func TestASecretPersonHasNoBearingOnOpenEvents(t *testing.T) {
	plain, haunted := offDuty(t, character.Open, "Enemy/A rival"), offDuty(t, character.Open, "Enemy/A rival")
	haunted.Sheet.Traits = append(haunted.Sheet.Traits, offDuty(t, character.Secret, everyone()...).Sheet.Traits...)
	for month := range 15 {
		haunted.Draw(character.Secret, 1, true, roller("secret"))
		a, _ := plain.Draw(character.Open, month, true, roller(fmt.Sprint(month)))
		b, _ := haunted.Draw(character.Open, month, true, roller(fmt.Sprint(month)))
		if !reflect.DeepEqual(a, b) {
			t.Fatalf("month %d brings %v, and with secrets %v", month, a, b)
		}
	}
}

func TestPeopleAreNamed(t *testing.T) {
	o := offDuty(t, character.Open, "Enemy/Major Thackeray", "Dependents/Adeyemi's son", "Enemy/House Liao", "Contact",
		"Contact/Your old instructor", "Enemy/Your old instructor", "Wealth")
	people := downtime.People(o.Sheet.ID, o.Sheet.Character)
	switch {
	case len(people) != 6:
		t.Fatalf("got %v", people)
	case people[0].String() != "Major Thackeray", !strings.HasSuffix(people[1].String(), " Adeyemi (Adeyemi's son)"):
		t.Errorf("a name that the trait gives is lost: %v", people[:2])
	case people[2].Who != "House Liao", len(strings.Fields(people[3].Name)) != 2:
		t.Errorf("nobody is named in %v", people[2:4])
	case people[4].Name != people[5].Name:
		t.Errorf("one person has two names: %v", people[4:])
	}
}

func TestALesserEnemyLosesOneLevel(t *testing.T) {
	i := slices.IndexFunc(downtime.Events(), func(e downtime.Event) bool { return e.Title == "The complete set" })
	o, scene := facing(t, downtime.Events()[i])
	settled, err := o.Answer(scene, "Pay them all", roller("answer"))
	if err != nil || settled.Paid != 900 || o.Sheet.TraitLevel("Enemy") != 1 {
		t.Errorf("paid %d, and has Enemy %d: %v", settled.Paid, o.Sheet.TraitLevel("Enemy"), err)
	}
}

func TestHelpInTheBaySavesWagesAndTime(t *testing.T) {
	c := campaign.Campaign{Settings: campaign.DefaultSettings(), Calendar: campaign.Calendar{Start: campaign.DefaultStart(), Months: 1}}
	o := offDuty(t, character.Open)
	o.Sheet.Skills = []character.Skill{{Name: "Technician/Mechanics", Trained: true, Bonus: 1}}
	short := &force.Unit{Repair: &force.Repair{Cost: 5000, Minutes: 60, Begun: c.Calendar.Start, Ready: c.Calendar.Today()}}
	long := &force.Unit{Repair: &force.Repair{Cost: 100_000, Minutes: 200 * 60, Begun: c.Calendar.Start, Ready: c.Calendar.In(1)}}

	// 40 + 2 × 20 hours at 250 C-bills leave 120 hours, which the month just gone had room for.
	helped, _ := o.Help(rules.Ref{}, []*force.Unit{short, long}, c)
	if helped.Saved != 20_000 || helped.MonthsSooner != 1 || long.Repair.Cost != 80_000 || long.Repair.Ready != c.Calendar.Today() {
		t.Errorf("got %+v, leaving %+v", helped, long.Repair)
	}
	if helped, _ := o.Help(rules.Ref{}, []*force.Unit{short}, c); helped.Saved != 250 {
		t.Errorf("an hour's job saves %d", helped.Saved)
	}
}

func TestCoursesPutWhatMattersFirst(t *testing.T) {
	o := offDuty(t, character.Open)
	o.Sheet.Skills = []character.Skill{{Name: "Acting", Trained: true}, {Name: "Piloting/Mech", Trained: true}}
	courses := o.Courses()
	if !slices.Equal(courses[:3], []character.SkillName{"Piloting/Mech", "Acting", "Gunnery/Ballistic"}) {
		t.Errorf("got %v", courses)
	}
	for i, name := range courses {
		if parsed, _ := character.ParseSkill(string(name)); parsed != name || slices.Index(courses, name) != i {
			t.Errorf("%s is no skill, or is listed twice", name)
		}
	}
}
