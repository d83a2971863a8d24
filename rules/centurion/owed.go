package centurion

import (
	"fmt"
	"strconv"
	"strings"
)

// A battle that was stored before the bot had the charts may hold hits that were left for the gamemaster to mark.

// settleOwed applies the hits that the gamemaster has not entered. Any that cannot be read go on waiting.
func (d *damage) settleOwed() {
	for _, p := range d.everyone() {
		owed := p.Owed
		p.Owed = nil
		for _, stored := range owed {
			if hit, readable := stored.applicable(); readable {
				d.take(p, []Hit{hit}, p.HitBy)
			} else if d.inPlay(p) {
				p.Owed = append(p.Owed, stored)
			}
		}
	}
}

// applicable gives a stored hit in the terms of the charts.
func (h Hit) applicable() (_ Hit, readable bool) {
	switch {
	case h.Wound != nil:
		return h, true
	case h.OldRow != "":
		total, _, _ := strings.Cut(h.OldRoll, " ")
		roll, err := strconv.Atoi(total)
		return Hit{Wound: &wound{Row: readRow(h.OldRow), Face: roll}}, err == nil
	case h.Through > 0:
		// The weapon was not stored, so the points are taken row by row, which is the mildest reading.
		return Hit{Facing: h.Facing, Points: h.Through, Cut: scraped}, h.Facing != ""
	}
	// A Gauss cannon's template went by the gun's name, and a SAM's by its calibre alone.
	if calibre := strings.TrimSuffix(h.Template, " Gauss"); strings.HasSuffix(calibre, "mm") {
		h.Template = calibre + " " + string(apds)
	}
	return h, h.Facing != "" && h.Template != ""
}

// readRow undoes row.String.
func readRow(text string) (r row) {
	if boxes, err := strconv.Atoi(text); err == nil {
		return row{Boxes: boxes}
	}
	if _, err := fmt.Sscanf(text, "IWF %d", &r.IWF); err == nil {
		return r
	}
	strikes, template, found := strings.Cut(strings.TrimSuffix(text, " template"), "the boxes of the ")
	if !found {
		return row{Weapon: text}
	}
	r.Template = template
	r.Strikes, _ = strconv.Atoi(strings.TrimSuffix(strikes, " × ")) // a single strike has no count
	return r
}
