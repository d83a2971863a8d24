package megamek

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// maxEntries is the most units that a force list may hold.
const maxEntries = 1000

// Entry is one unit of a force list. A list holds no designs: only each
// unit's name, its pilot, and how it differs from a fresh one.
type Entry struct {
	Chassis, Model string
	// Motive is empty if the file gives none that is played here.
	Motive    unit.Motive
	Pilot     Pilot
	Commander bool
	Lance     string
	ID        string // kept through a battle in MegaMek
	Line      int    // where the file has it

	// Fate comes from an after-battle record.
	Fate Fate

	marks marks
	// fittings are what is built into the named design.
	fittings string
	// unplayed is the file's word for a way of moving that has no rules here.
	unplayed string
	// unrated is true if the file leaves out a skill.
	unrated bool
}

// Pilot is a unit's pilot or crew.
type Pilot struct {
	Name, Callsign          string
	Gunnery, Piloting, Hits int
	Dead, Ejected           bool
}

// Fate is the part of an after-battle record that lists a unit.
type Fate string

// The fates. Salvage holds the wrecks of both sides, and enemies left on the field.
const (
	Survived   Fate = "survivors"
	Allied     Fate = "allies"
	Salvage    Fate = "salvage"
	Retreated  Fate = "retreated"
	Devastated Fate = "devastated"
)

// Name is the unit's name, for looking up its design.
func (e Entry) Name() string { return strings.TrimSpace(e.Chassis + " " + e.Model) }

// OnFoot reports whether the entry is no unit, but a pilot or crew who has left one.
func (e Entry) OnFoot() bool {
	return slices.Contains([]string{"mechwarrior", "mekwarrior", "vehiclecrew", "pilot"}, unit.Squeeze(e.Chassis))
}

type entityXML struct {
	XMLName   xml.Name   `xml:"entity"`
	Chassis   string     `xml:"chassis,attr"`
	Model     string     `xml:"model,attr"`
	Type      string     `xml:"type,attr,omitempty"`
	Commander string     `xml:"commander,attr,omitempty"`
	ID        string     `xml:"externalId,attr,omitempty"`
	Fittings  string     `xml:"fittings,attr,omitempty"` // this program's own; MegaMek passes over it
	Pilots    []pilotXML `xml:"pilot"`
	Crews     []pilotXML `xml:"crew"`
	marks
	Force *forceXML `xml:"Force"`
	unread
}

type pilotXML struct {
	Name     string     `xml:"name,attr"`
	Nick     string     `xml:"nick,attr"`
	Gunnery  string     `xml:"gunnery,attr"`
	Piloting string     `xml:"piloting,attr"`
	Hits     string     `xml:"hits,attr,omitempty"`
	Ejected  string     `xml:"ejected,attr,omitempty"`
	Members  []pilotXML `xml:"crewMember"`
	unread
}

type forceXML struct {
	Path string `xml:"force,attr"`
}

// motiveWords are MegaMek's names for the motive types.
func motiveWords() map[unit.Motive]string {
	return map[unit.Motive]string{
		unit.Biped: "Biped", unit.Quad: "Quad", unit.Tracked: "Tracked", unit.Wheeled: "Wheeled", unit.Hover: "Hover",
		unit.Flying: "VTOL", unit.Foot: "Leg", unit.Jumping: "Jump", unit.Motorized: "Motorized",
	}
}

// ReadRecord reads a force list or an after-battle record.
func ReadRecord(file []byte) (Record, error) {
	text, err := textOf(file)
	if err != nil {
		return Record{}, err
	}
	if !strings.Contains(text, "<unit") && !strings.Contains(text, "<record") && !strings.Contains(text, "<entity") {
		return Record{}, rules.Refuse("That is not a MegaMek force list. Save one from MegaMek's lobby as a .mul file.")
	}
	text = rules.TypedText(file) // the decoder counts only one kind of line end
	r := mulReader{decoder: xml.NewDecoder(strings.NewReader(text))}
	r.decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // already decoded
	for err == nil {
		err = r.next()
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return Record{}, rules.Refuse("Line %d: the force list is damaged or cut off (%s).", syntax.Line, rules.Excerpt(syntax.Msg, 100))
	}
	if _, refused := errors.AsType[rules.Refusal](err); refused {
		return Record{}, err
	}
	if !errors.Is(err, io.EOF) {
		return Record{}, rules.Refuse("The force list cannot be read: %s.", rules.Excerpt(err.Error(), 100))
	}
	if len(r.Entries) == 0 {
		return Record{}, rules.Refuse("The force list has no units in it.")
	}
	return r.Record, nil
}

type mulReader struct {
	decoder *xml.Decoder
	fate    Fate
	Record
}

func (r *mulReader) next() error {
	token, err := r.decoder.Token()
	start, ok := token.(xml.StartElement)
	if !ok {
		return err
	}
	switch name := start.Name.Local; name {
	case string(Survived), string(Allied), string(Salvage), string(Retreated), string(Devastated):
		r.fate = Fate(name)
	case "kill":
		var kill Kill
		if len(r.Kills) == maxEntries {
			return rules.Refuse("The record has more than the limit of %d kills.", maxEntries)
		}
		err = r.decoder.DecodeElement(&kill, &start)
		r.Kills = append(r.Kills, kill)
	case "entity":
		err = r.entity(start)
	case "unit", "record", "kills":
	default:
		r.passOver(markName(name))
	}
	return err
}

func (r *mulReader) entity(start xml.StartElement) error {
	if len(r.Entries) == maxEntries {
		return rules.Refuse("The force list has more than the limit of %d units.", maxEntries)
	}
	number, _ := r.decoder.InputPos()
	var x entityXML
	if err := r.decoder.DecodeElement(&x, &start); err != nil {
		return err
	}
	e := Entry{
		Chassis: strings.TrimSpace(x.Chassis), Model: strings.TrimSpace(x.Model), Commander: isTrue(x.Commander),
		ID: x.ID, Line: number, Fate: r.fate, marks: x.marks, fittings: x.Fittings,
	}
	if e.Chassis == "" {
		return rules.Refuse("Line %d: the unit has no chassis name.", number)
	}
	for motive, word := range motiveWords() {
		if strings.EqualFold(word, x.Type) {
			e.Motive = motive
		}
	}
	if e.Motive == "" {
		e.unplayed = x.Type
	}
	if x.Force != nil {
		// The path runs from the top down: "Company|1||Lance|2||".
		steps := strings.Split(strings.TrimRight(x.Force.Path, "|"), "||")
		e.Lance, _, _ = strings.Cut(steps[len(steps)-1], "|")
	}
	crew := r.crew(slices.Concat(x.Pilots, x.Crews))
	var check fields
	e.Pilot, e.unrated = check.pilot(crew, number), crew.Gunnery == "" || crew.Piloting == ""
	check.marks(x.marks, number)
	r.passOver(x.names()...)
	for _, l := range x.Locations {
		if slices.ContainsFunc(l.Slots, func(s slotXML) bool { return s.Quirks != "" }) {
			r.passOver("quirks")
		}
	}
	r.Entries = append(r.Entries, e)
	return cmp.Or(rules.Legible(number, e.Name(), e.Pilot.Name, e.Pilot.Callsign, e.Lance), check.fault)
}

// crew gives the one who stands for a crew: its first member.
func (r *mulReader) crew(listed []pilotXML) *pilotXML {
	if len(listed) == 0 {
		return &pilotXML{}
	}
	x := &listed[0]
	for _, other := range slices.Concat(x.Members[min(1, len(x.Members)):], listed[1:]) {
		r.Unused.Add("Crew left out, since a unit has one pilot here", cmp.Or(other.Name, "one with no name"))
	}
	if len(x.Members) > 0 {
		r.passOver(x.names()...)
		first := x.Members[0]
		first.Hits = cmp.Or(first.Hits, x.Hits)
		if isTrue(x.Ejected) {
			first.Ejected = x.Ejected
		}
		x = &first
	}
	// An optional rule splits Gunnery by type of weapon. With it off, MegaMek repeats the one skill.
	x.Attributes = slices.DeleteFunc(x.Attributes, func(a xml.Attr) bool {
		return strings.HasPrefix(a.Name.Local, "gunnery") && a.Value == x.Gunnery
	})
	r.passOver(x.names()...)
	return x
}

// settingsNotUsed heads what a file says of its units that is neither damage nor ammunition.
const settingsNotUsed = "Settings in the file that are not used"

func (r *mulReader) passOver(names ...string) {
	for _, name := range names {
		r.Unused.Add(settingsNotUsed, name)
	}
}

func isTrue(attribute string) bool { return strings.EqualFold(attribute, "true") || attribute == "1" }

func (f *fields) pilot(x *pilotXML, number int) Pilot {
	p := Pilot{Ejected: isTrue(x.Ejected)}
	p.Name, p.Callsign = strings.TrimSpace(x.Name), strings.TrimSpace(x.Nick)
	if p.Name == "Unnamed" {
		p.Name = ""
	}
	p.Gunnery = f.parse(line{number, cmp.Or(x.Gunnery, "4")}, "the pilot's gunnery", 0, 8)
	p.Piloting = f.parse(line{number, cmp.Or(x.Piloting, "5")}, "the pilot's piloting", 0, 8)
	const fatal = 6
	p.Hits = fatal
	if !strings.EqualFold(x.Hits, "dead") {
		p.Hits = f.parse(line{number, cmp.Or(x.Hits, "0")}, "the pilot's hits", 0, fatal)
	}
	p.Dead = p.Hits == fatal
	return p
}

// writeMUL writes a force list.
func writeMUL(entries []Entry) []byte {
	list := struct {
		XMLName  xml.Name `xml:"unit"`
		Version  string   `xml:"version,attr"`
		Entities []entityXML
	}{Version: "0.49.19"} // the release whose layout this follows
	var lances []string
	for _, e := range entries {
		x := entityXML{
			Chassis: e.Chassis, Model: e.Model, Type: motiveWords()[e.Motive], Commander: strconv.FormatBool(e.Commander),
			ID: e.ID, Fittings: e.fittings, Pilots: []pilotXML{*e.Pilot.xml()}, marks: e.marks,
		}
		if e.Lance != "" {
			if !slices.Contains(lances, e.Lance) {
				lances = append(lances, e.Lance)
			}
			x.Force = &forceXML{strings.ReplaceAll(e.Lance, "|", "/") + "|" + strconv.Itoa(slices.Index(lances, e.Lance)+1) + "||"}
		}
		list.Entities = append(list.Entities, x)
	}
	body, _ := xml.MarshalIndent(list, "", "\t") // only a type that XML cannot hold fails
	return slices.Concat([]byte(xml.Header), body, []byte("\n"))
}

func (p Pilot) xml() *pilotXML {
	x := &pilotXML{
		Name: cmp.Or(p.Name, "Unnamed"), Nick: p.Callsign, Gunnery: strconv.Itoa(p.Gunnery), Piloting: strconv.Itoa(p.Piloting),
		Ejected: strconv.FormatBool(p.Ejected),
	}
	if p.Dead {
		x.Hits = "Dead"
	} else if p.Hits > 0 {
		x.Hits = strconv.Itoa(p.Hits)
	}
	return x
}
