package centurion

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

func forceShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "A force's sheets, or the list of forces", slash.Visitors)
	force := forceOption(c, "The force")
	tag := forceUnitOption(c, force, "One unit, with its picture")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if !force.Given(call) {
			return forceList(call)
		}
		s, err := findForce(call, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if !call.Viewer().Sees(s.Value.Readers()) {
			return slash.Say(words.Plain("%s", closedSheets(call, s))), nil
		}
		if tag.Given(call) {
			return showUnit(call, s, tag.Get(call))
		}
		reply := slash.Reply{Title: s.Value.Name + ": " + rules.Count(len(s.Value.Units), "unit"), Footer: sampleFooter(s.Value.Units...)}
		for _, unit := range s.Value.Units {
			reply.AddField(unit.Ref().String(), words.Lines(sheetLines(unit)...)...)
		}
		return reply, nil
	})
}

func showUnit(call *slash.Call, s *storedForce, typed string) (slash.Reply, error) {
	unit, err := s.Value.Index().Find(typed)
	if err != nil {
		return slash.Reply{}, err
	}
	charts, err := chartsHere(call)
	reply := slash.Reply{Title: unit.Ref().String(), Lines: words.Lines(sheetLines(unit)...), Footer: sampleFooter(unit)}
	reply.Pictures = armorSheet(unit, unit.Grids(), charts)
	return reply, err
}

func forceList(call *slash.Call) (slash.Reply, error) {
	all, err := forceSheets().Visible(call.Session)
	reply := slash.Reply{Title: "Centurion forces"}
	for _, s := range all {
		what := rules.Count(len(s.Value.Units), "unit")
		if !call.Viewer().Sees(s.Value.Readers()) {
			what = "played by " + call.NameOf(s.Value.Owner)
		}
		reply.Add(words.Bold("%s", s.Value.Name).Plain(": %s", what))
	}
	if len(all) == 0 {
		reply.Add(words.Plain("None yet. Begin one with ").Code("/centurion force add").Plain("."))
	}
	return reply, err
}
