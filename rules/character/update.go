package character

// Update changes a character in place, and reports what must be told and booked.
// After a refusal the character may be half changed, and is not to be saved.
type Update struct {
	*Character
	Terms
	Report
	// outOfPlay is set if the character was dead or retired when the change began.
	outOfPlay bool
}

// Update begins changing the character.
func (c *Character) Update(terms Terms) *Update {
	terms.House = nil
	return &Update{Character: c, Terms: terms, Report: Report{about: c}, outOfPlay: c.Retired}
}

// LeftPlay reports whether the character has died or retired in this change.
func (u *Update) LeftPlay() bool { return u.Retired && !u.outOfPlay }

// Permitted refuses whatever a dead or retired character has done. Their sheet can only be renamed, handed over or replaced.
func (u *Update) Permitted() error {
	if !u.outOfPlay {
		return nil
	}
	clerical := len(u.Events) > 0
	for _, change := range u.Events {
		switch change.Fact.(type) {
		case Imported:
			return nil
		case Renamed, HandedOver:
		default:
			clerical = false
		}
	}
	if clerical {
		return nil
	}
	return u.MayAct()
}

// Experience gives the changes that move XP.
func (u *Update) Experience() Experience {
	return Experience{sheet: u.Character, terms: &u.Terms, report: &u.Report}
}

// Career gives the changes that postings and months bring.
func (u *Update) Career() Career { return Career{sheet: u} }

// Checker prepares the character's checks.
func (u *Update) Checker() Checker { return Checker{sheet: u.Character, terms: &u.Terms} }

// Outlook tells what is open to the character as the sheet now stands.
func (u *Update) Outlook() Outlook { return Outlook{Sheet: u.Character, Terms: &u.Terms} }

// AddAge makes the character older by months.
func (u *Update) AddAge(months int) { u.AgeMonths = max(0, u.AgeMonths+months) }

// CompletePath records a finished Life Path.
func (u *Update) CompletePath(name string) { u.Paths = append(u.Paths, name) }
