package megamek

import "adjutant/rules/unit"

// These are the parts of reading and writing that the tests try by themselves.

func ReadDesign(file []byte) (unit.Design, error) { return readDesign(file) }

func NewEntry(d *unit.Design, damage unit.Damage) Entry { return newEntry(d, damage) }

func WriteMUL(entries []Entry) []byte { return writeMUL(entries) }

func SplitName(name string) (chassis, model string) { return splitName(name) }
