package character

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Limits on a character file, and on the sheet that it describes.
const (
	MaxFileSize = 64 << 10
	maxXP       = 1_000_000
	mostLines   = 200
	longestText = 100
	// mostPilotHits is one more than a pilot survives, since an earlier version left that many on a living character's seat.
	mostPilotHits = 6
)

var sectionKey = regexp.MustCompile(`(?m)^[A-Za-z-]+ *:`)

// ownName matches a character's name, which alone is not indented. Those of traits and items stand under their keys.
var ownName = regexp.MustCompile(`(?im)^name *:(.*)$`)

// RequireOne refuses a file with several characters in it, and names the first two.
func RequireOne(text string) error {
	found := ownName.FindAllStringSubmatchIndex(text, 2)
	if len(found) < 2 {
		return nil
	}
	name := func(match []int) string { return rules.Excerpt(oneLine(text[match[2]:match[3]]), 40) }
	return rules.Refuse("Line %d: A file holds one character, and this one names both “%s” and “%s”. Give each a file of their own.",
		1+strings.Count(text[:found[1][0]], "\n"), name(found[0]), name(found[1]))
}

// Import replaces the whole sheet with a file's, keeping the player, and books the difference in XP.
func (u *Update) Import(content []byte) error {
	if len(content) > MaxFileSize {
		return rules.Refuse("A character file can be at most %d KB.", MaxFileSize>>10)
	}
	text := sectionKey.ReplaceAllStringFunc(rules.TypedText(content), strings.ToLower)
	if err := RequireOne(text); err != nil {
		return err
	}
	f, err := datafile.Decode[file]([]byte(text))
	if err != nil {
		return err
	}
	if oneLine(f.Name) == "" {
		return rules.Refuse("The file names no character. It needs a line like “name: Fox”; %s shows the rest.", rules.ExportCharacter)
	}
	if longest := max(len(f.Skills.order), len(f.SkillPoints.order), len(f.HeldXP.order), grantsIn(f.Traits), len(f.WaitingXP),
		len(f.Used), len(f.Standing), len(f.Service), len(f.Paths)); longest > mostLines {
		return rules.Refuse("A list in the file has %d entries, and the most is %d.", longest, mostLines)
	}
	r := reader{Update: New("", u.Player, u.Settings).Update(u.Terms), file: f, text: text}
	r.PilotHits = u.PilotHits // unless the file gives them
	for _, part := range []func() error{r.person, r.attributes, r.skills, r.experience, r.condition, r.service, r.traits} {
		if err := part(); err != nil {
			return err
		}
	}
	r.Events = nil
	r.tellDefaults()
	r.Career().settleTraits()
	r.Creating, r.Bought = u.Creating, u.Bought
	if !r.Creating {
		r.FinishCreation()
	}
	before, after := u.balances(), r.balances()
	*u.Character = *r.Character
	u.Events = append(u.Events, r.Events...)
	for account, xp := range before {
		after[account] -= xp
	}
	for _, account := range slices.Sorted(maps.Keys(after)) {
		u.book(account, after[account], "imported sheet")
	}
	return nil
}

// reader fills a new sheet from a file, through the same checks as the commands.
type reader struct {
	*Update
	file file
	text string
}

// at adds to a refusal the line where the quoted words first stand in their section.
func (r reader) at(section, quoted string, err error) error {
	if err == nil {
		return nil
	}
	start := max(0, strings.Index("\n"+r.text, "\n"+section))
	start += max(0, strings.Index(r.text[start:], quoted))
	return rules.Refuse("Line %d: %v", 1+strings.Count(r.text[:start], "\n"), err)
}

// tidy makes one line of each text, and refuses a long one.
func tidy(texts ...*string) error {
	for _, text := range texts {
		*text = oneLine(*text)
		if utf8.RuneCountInString(*text) > longestText {
			return rules.Refuse("“%s” is longer than %d characters.", rules.Excerpt(*text, 30), longestText)
		}
	}
	return nil
}

// tellDefaults names what every sheet has and the file did not give.
func (r reader) tellDefaults() {
	var given []Attribute
	for _, name := range r.file.Attributes.order {
		a, _ := ParseAttribute(string(name)) // they have been checked
		given = append(given, a)
	}
	supplied := DefaultsGiven{Attributes: map[Attribute]int{}}
	for _, a := range Attributes() {
		if !slices.Contains(given, a) {
			supplied.Attributes[a] = r.Value(a)
		}
	}
	if r.file.Affiliation == "" {
		supplied.Affiliation = r.Affiliation
	}
	if len(supplied.Attributes) > 0 || supplied.Affiliation != "" {
		r.Tell(supplied)
	}
}

func (r reader) person() error {
	f := r.file
	r.Name = f.Name
	r.Affiliation = cmp.Or(f.Affiliation, defaultAffiliation)
	r.Ride = f.Ride
	r.Paths = f.Paths
	r.AgeMonths = 12*f.Age + f.AgeMonths
	r.Retired, r.Dead = f.Retired || f.Dead, f.Dead
	r.Kills = f.Kills
	r.Prisoner = f.Prisoner
	var err error
	if f.Army != "" {
		r.Army, err = names.Among("army", Armies()).Find(string(f.Army))
	}
	err = cmp.Or(r.at("army", "", err), r.at("name", "", tidy(&r.Name)),
		r.at("affiliation", "", tidy(&r.Affiliation)), r.at("ride", "", tidy(&r.Ride)),
		r.at("age:", "", within("Age", f.Age, 0, oldest)),
		r.at("age-months", "", within("The months past a birthday", f.AgeMonths, 0, 11)),
		r.at("prisoner", "", within("The months as a prisoner", f.Prisoner, 0, LongestCaptivity)),
		r.at("kills", "", within("Kills", f.Kills, 0, mostKills)))
	for i := range r.Paths {
		err = cmp.Or(err, r.at("paths", "", tidy(&r.Paths[i])))
	}
	return err
}

// each reads a section of named numbers, refusing a name that comes twice or a number out of bounds.
func each[K ~string](r reader, section string, f figures[K], parse func(string) (K, error), least, most int, set func(K, int)) error {
	seen := map[[2]string]bool{}
	for _, typed := range f.order {
		name, err := parse(string(typed))
		family, subject, _ := strings.Cut(string(name), "/")
		key := [2]string{family, names.Fold(subject)} // as the sheet tells its lines apart
		if err == nil && seen[key] {
			err = rules.Refuse("%s is listed twice.", name)
		}
		value := f.values[typed]
		err = cmp.Or(err, within(string(name), value, least, most))
		if err != nil {
			return r.at(section, string(typed), err)
		}
		seen[key] = true
		set(name, value)
	}
	return nil
}

func (r reader) attributes() error {
	f := r.file
	setValue := func(a Attribute, n int) { r.ShiftAttribute(a, n-r.Value(a)) }
	setThreshold := func(a Attribute, n int) { r.ShiftThreshold(a, n-r.Attributes[a].Threshold) }
	return cmp.Or(
		each(r, "attributes", f.Attributes, ParseAttribute, MinAttribute, MaxAttribute, setValue),
		each(r, "thresholds", f.Thresholds, ParseAttribute, MinAttribute, MaxAttribute, setThreshold),
		each(r, "minimums", f.Minimums, ParseAttribute, 0, MaxAttribute, r.RequireMinimum))
}

func (r reader) skills() error {
	edit := func(change func(*Skill, int)) func(SkillName, int) {
		return func(name SkillName, n int) {
			skill := r.Skill(name)
			change(&skill, n)
			r.put(skill)
		}
	}
	f := r.file
	err := cmp.Or(
		each(r, "skills", f.Skills, ParseSkill, 0, MaxBonus, edit(func(s *Skill, n int) { s.Trained, s.Bonus = true, n })),
		each(r, "skill-points", f.SkillPoints, ParseSkill, 0, 999, edit(func(s *Skill, n int) { s.Points = n })),
		each(r, "held-xp", f.HeldXP, ParseSkill, 0, maxXP, edit(func(s *Skill, n int) { s.Held = n })))
	for _, typed := range f.Used {
		name, unknown := ParseSkill(string(typed))
		err = cmp.Or(err, r.at("used-skills", string(typed), unknown))
		r.NoteUse(name)
	}
	if direct := f.BattleTech; direct != nil {
		r.Direct = *direct
		for _, rating := range []*int{direct.Gunnery, direct.Piloting} {
			if rating != nil {
				err = cmp.Or(err, r.at("battletech", "", within("A BattleTech skill", *rating, 0, worstRating)))
			}
		}
	}
	return err
}

func (r reader) experience() error {
	r.XP = r.file.XP
	for _, choice := range r.file.WaitingXP {
		err := cmp.Or(tidy(&choice.Source), within("Waiting XP", choice.XP, 1, maxXP), choice.Options.check())
		if err != nil {
			return r.at("waiting-xp", "", err)
		}
		r.Experience().offer(choice)
	}
	for _, split := range r.file.Standing {
		err := cmp.Or(split.Options.check(), within("The number of shares", len(split.Shares), 1, mostShares))
		for i, share := range split.Shares {
			skill, unknown := ParseSkill(string(share.Skill))
			err = cmp.Or(err, unknown, within("A share", share.Parts, 1, mostParts))
			if err == nil && !split.Options.admit(skill) {
				err = rules.Refuse("That XP can go only to %s.", split.Options)
			}
			split.Shares[i].Skill = skill
		}
		if err != nil {
			return r.at("standing-choices", "", err)
		}
		r.Standing = append(r.Standing, split)
	}
	return r.at("xp", "", within("XP", r.XP, -maxXP, maxXP))
}

func (o Options) check() error {
	err := within("The number of options", len(o), 1, mostShares)
	for i := range o {
		_, unknown := ParseSkill(strings.ReplaceAll(o[i], "*", ""))
		err = cmp.Or(err, tidy(&o[i]), unknown)
	}
	return err
}

func (r reader) condition() error {
	r.EdgeSpent, r.Fatigue = r.file.EdgeSpent, r.file.Fatigue
	if hits := r.file.PilotHits; hits != nil {
		if err := within("Pilot hits", *hits, 0, mostPilotHits); err != nil {
			return r.at("pilot-hits", "", err)
		}
		r.PilotHits = *hits
	}
	for _, typed := range r.file.Wounds {
		wound, err := names.Among("wound", Wounds()).Find(string(typed))
		err = cmp.Or(err, r.hurt(wound))
		if err != nil {
			return r.at("wounds", string(typed), err)
		}
	}
	for _, line := range r.file.Equipment {
		item := line.full
		item.Name = cmp.Or(line.name, item.Name)
		if name, count := typed.CutCount(line.name); typed.Digits(count) > 0 {
			item.Name, item.Count = name, typed.Digits(count)
		}
		if err := r.item(item, line.name == ""); err != nil {
			return r.at("equipment", item.Name, err)
		}
	}
	return cmp.Or(r.at("edge-spent", "", within("Edge spent", r.EdgeSpent, 0, r.Value(EDG))),
		r.at("fatigue", "", within("Fatigue", r.Fatigue, 0, mostFatigue)))
}

func (r reader) item(item Item, full bool) error {
	if err := tidy(&item.Name); err != nil || item.Name == "" {
		return cmp.Or(err, rules.Refuse("An item needs a name."))
	}
	if r.itemAt(item.Name) >= 0 {
		return rules.Refuse("%s is listed twice. List it once, with a count.", item.Name)
	}
	if err := r.Equip(item.Name, cmp.Or(item.Count, 1)); err != nil || !full {
		return err
	}
	held := &r.Equipment[len(r.Equipment)-1]
	if gear := held.Gear(); gear.IsGun() {
		held.Shots, held.Power, held.Reloads = item.Shots, item.Power, item.Reloads
		err := cmp.Or(within("Shots", item.Shots, 0, gear.Weapon.Shots), within("Power", item.Power, 0, mostOfAKind),
			within("Reloads", item.Reloads, 0, mostReloads))
		if err != nil {
			return err
		}
	} else if item.Shots != 0 || item.Power != 0 || item.Reloads != 0 {
		return rules.Refuse("%s is not a weapon with rules here, so it takes no shots or power. Leave them out.", item.Name)
	}
	return r.wear(held.Name, item.Worn)
}
