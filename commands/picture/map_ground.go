package picture

import (
	"strconv"

	"adjutant/rules/hex"
)

// covering is ice, snow or mud, which a hex shows by its colour and by a word, so that it still reads in grey.
func covering(t hex.Terrain) (word string, ink colour) {
	switch {
	case t.Ice:
		return "ice", "#e3f6fb"
	case t.Snow == hex.DeepSnow:
		return "drift", "#ffffff"
	case t.Snow == hex.ThinSnow:
		return "snow", "#f4f6f8"
	case t.Mud:
		return "mud", "#bfa58a"
	}
	return "", ""
}

// drawBridge lays an edge along a deck, for its road to be drawn over.
func (s *mapSheet) drawBridge(t hex.Terrain) {
	for f := range hex.Facing(6) {
		if t.Underpass.Has(f) {
			s.line(pen{Stroke: roadInk, Width: 14}, point{}, point{}.toward(float64(f), hexHeight/2-4))
		}
	}
	for f := range hex.Facing(6) {
		if t.Bridge && t.Road.Has(f) {
			s.line(pen{Stroke: gridInk, Width: 20}, point{}, point{}.toward(float64(f), hexHeight/2-7))
		}
	}
}

// buildingLabel is a building's class or, once that no longer tells its strength, its CF.
func buildingLabel(t hex.Terrain) string {
	if t.Strength > 0 {
		return strconv.Itoa(t.Strength)
	}
	return [...]string{"Lt", "Md", "Hv", "Hd"}[t.Building-1]
}

// groundKey explains the words and figures of this file.
func (s *mapSheet) groundKey() (entries []string) {
	add := func(entry string, shown func(hex.Terrain) bool) {
		if s.has(shown) {
			entries = append(entries, entry)
		}
	}
	add("number in a box: CF", func(t hex.Terrain) bool { return t.Bridge || t.Strength > 0 })
	add("b: bridge height", func(t hex.Terrain) bool { return t.Deck > 0 })
	add("u: ultra-rough", func(t hex.Terrain) bool { return t.Ultra })
	add("drift: deep snow", func(t hex.Terrain) bool { return t.Snow == hex.DeepSnow && !t.Ice })
	return entries
}
