package megamek

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// The causes for which a table file is skipped.
const (
	otherTable   Cause = "a table of something other than 'Mechs or vehicles"
	undatedTable Cause = "a table that is in no dated book's folder"
	strayTable   Cause = "a table in another faction's folder"
)

// MegaMek keeps a column in a file such as data/rat/(3059) - FM Mercenaries/Mechs/Heavy/3059 Merc Heavy Mechs B.txt.
// No two books are laid out alike, so each fact is looked for in the folders, the file's name and its title.
var (
	bookFolder  = regexp.MustCompile(`^\((\d{4})[^)]*\)[ -]*(.+)$`)
	yearInName  = regexp.MustCompile(`\b(2[3-9]|3[0-2])\d\d\b`)
	otherUnits  = regexp.MustCompile(`(?i)aero|fighter|drop ?ship|jump ?ship|warship|craft\b|proto|battle ?armor|infantry|naval`)
	vehicleWord = regexp.MustCompile(`(?i)vehicle|tank|vtol`)
	mechWord    = regexp.MustCompile(`(?i)(battle|omni)?me(ch|k)`)
	// sortingFolder is one that names no faction.
	sortingFolder = regexp.MustCompile(`(?i)^(clans?|inner sphere|(light|medium|heavy|assault|me(ch|k)s?|vehicles?|tanks?|vtols?| )+)$`)
	generalFolder = regexp.MustCompile(`(?i)^general$|\(generic\)$`)
)

// tablePath is a table file's place within its book.
type tablePath struct {
	force.Source
	folders []string
	stem    string
}

func parseTablePath(name string) (p tablePath, dated bool) {
	for folder := range strings.SplitSeq(path.Dir(name), "/") {
		p.folders = append(p.folders, folder)
		if book := bookFolder.FindStringSubmatch(strings.TrimSuffix(folder, ".zip")); book != nil {
			p.Book, p.folders = rules.Excerpt(book[2], 60), nil
			p.Year, _ = strconv.Atoi(book[1]) // the pattern admits only digits
		}
	}
	p.stem = strings.TrimSuffix(path.Base(name), path.Ext(name))
	if year := yearInName.FindString(p.stem); year != "" {
		p.Year, _ = strconv.Atoi(year) // likewise
	}
	return p, p.Book != ""
}

// faction is the first folder that names one. A book with no such folder is one faction's Field Manual.
func (p tablePath) faction() regiment.Table {
	name := strings.TrimPrefix(p.Book, "FM ")
	if i := slices.IndexFunc(p.folders, func(folder string) bool { return !sortingFolder.MatchString(folder) }); i >= 0 {
		name = strings.TrimPrefix(p.folders[i], "Federated Commonwealth - ")
	}
	clan := slices.Contains(p.folders, "Clan") || strings.HasSuffix(p.Book, "Clans")
	switch general := generalFolder.MatchString(name); {
	case general && clan:
		name = "Clan General"
	case general:
		name = "Inner Sphere General"
	case clan:
		name = "Clan " + strings.TrimPrefix(name, "Clan ")
	}
	return force.FactionNamed(rules.Excerpt(name, 60))
}

// heading reports false for a table of neither 'Mechs nor vehicles.
func (p tablePath) heading(title string) (h force.Heading, played bool) {
	place := path.Join(path.Join(p.folders...), p.stem)
	h.Vehicle = vehicleWord.MatchString(place)
	apart := strings.NewReplacer("Mech", " Mech", "Vehicle", " Vehicle") // as in "Wolf_AssaultVehicle"
	h.Class = cmp.Or(force.ClassIn(apart.Replace(p.stem)), force.ClassIn(path.Base(path.Dir(place))), force.ClassIn(title))
	h.Rating = ratingIn(p.stem, title)
	return h, !otherUnits.MatchString(place) && (h.Vehicle || h.Class != "" || mechWord.MatchString(place))
}

// ratingIn finds the letter that ends a file's name. The Clans' grades take the letters' places, as a house rule.
func ratingIn(stem, title string) regiment.Rating {
	words := strings.Fields(names.Fold(stem))
	if len(words) > 0 {
		if letter := regiment.Rating(strings.ToUpper(words[len(words)-1])); slices.Contains(regiment.Ratings(), letter) {
			return letter
		}
	}
	both := names.Fold(stem + " " + title)
	switch {
	case strings.Contains(both, "keshik"):
		return regiment.RatingA
	case strings.Contains(both, "front line"):
		return regiment.RatingB
	case strings.Contains(both, "2 line"): // folding turns both "second" and "2nd" into 2
		return regiment.RatingD
	case strings.Contains(both, "solahma"), strings.Contains(both, "garrison"):
		return regiment.RatingF
	}
	return ""
}

func (c *Collector) table(name string, file []byte) error {
	if err := c.countFile(); err != nil {
		return err
	}
	place, dated := parseTablePath(name)
	if unofficial(name) {
		c.skip(name, Unofficial, "")
		return nil
	}
	if !dated {
		c.skip(name, undatedTable, "")
		return nil
	}
	column, err := force.ReadColumn(file)
	heading, played := place.heading(column.Title)
	faction := place.faction()
	switch {
	case !played:
		c.skip(name, otherTable, "")
	case err != nil:
		c.skip(name, Unreadable, err.Error())
	case faction == "Periphery" && !strings.Contains(place.stem, "Periphery"):
		c.skip(name, strayTable, "") // one book repeats each realm's columns here
	default:
		column.Heading, column.Source = heading, place.Source
		c.library.Tables = append(c.library.Tables, force.InstalledColumn{Faction: faction, Column: column})
	}
	return nil
}
