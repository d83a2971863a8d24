package turn

import "adjutant/rules"

// Attendance is who has been heard from. Unlike the rest of a desk, it changes with nearly every order.
type Attendance struct {
	Ready    []rules.UserID `json:"ready,omitempty"`
	Heard    []rules.UserID `json:"heard,omitempty"`
	Attended bool           `json:"attended,omitempty"`
	Absent   []rules.UserID `json:"absent,omitempty"`
}

// Intake is all that players hand in at a desk. It can be kept apart from the rest, which stays as it is while they do.
type Intake struct {
	Attendance       Attendance
	Sealed, Standing Orders
}

// Split gives a copy of the desk without its intake, and the intake.
func (d *Desk) Split() (Desk, Intake) {
	intake := Intake{Attendance: Attendance{Absent: d.Absent}, Standing: d.Standing}
	if w := d.Window; w != nil {
		intake.Sealed = w.Orders
		intake.Attendance = Attendance{Ready: w.Ready, Heard: w.Heard, Attended: w.Attended, Absent: d.Absent}
	}
	bare := d.Clone()
	bare.Rejoin(Intake{})
	return bare, intake
}

// Rejoin undoes Split.
func (d *Desk) Rejoin(intake Intake) {
	d.Absent = intake.Attendance.Absent
	d.Standing = intake.Standing
	if w := d.Window; w != nil {
		w.Orders = intake.Sealed
		w.Ready = intake.Attendance.Ready
		w.Heard = intake.Attendance.Heard
		w.Attended = intake.Attendance.Attended
	}
}
