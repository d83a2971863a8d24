package turn

import "slices"

// Clone copies the desk, so that a change to either leaves the other as it is.
func (d *Desk) Clone() Desk {
	c := *d
	c.Standing = slices.Clone(d.Standing)
	c.Absent = slices.Clone(d.Absent)
	if d.Window == nil {
		return c
	}
	w := *d.Window
	w.Duties = slices.Clone(w.Duties)
	for i := range w.Duties {
		w.Duties[i].Holders = slices.Clone(w.Duties[i].Holders)
	}
	w.Orders = slices.Clone(w.Orders)
	w.Ready = slices.Clone(w.Ready)
	w.Heard = slices.Clone(w.Heard)
	c.Window = &w
	return c
}
