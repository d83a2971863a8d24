package property_test

import (
	"slices"

	"adjutant/commands/slash"
)

// errandsOf gives the commands that a sequence looks for a chance to use. One that fits only a rare scene would hardly
// ever be drawn there by luck, so all that need a scene take turns, under each rule set.
func (book *examples) errandsOf(seed int) (errands []*slash.Command) {
	const errandsInSequence = 12
	fitsAnyScene := func(s section) bool { return len(s.needs) == 0 }
	choosy := slices.DeleteFunc(slices.Clone(book.commands), func(c *slash.Command) bool {
		return len(book.uses[c]) == 0 || slices.ContainsFunc(book.uses[c], fitsAnyScene)
	})
	first := seed / len(ruleSets()) * errandsInSequence
	for i := range errandsInSequence {
		errands = append(errands, choosy[(first+i)%len(choosy)])
	}
	return errands
}

// runErrand often tries an errand whose scene this is. Each gets one try.
func (d *drawer) runErrand() {
	d.chooseScene()
	i := slices.IndexFunc(d.errands, func(c *slash.Command) bool { return slices.ContainsFunc(d.book.uses[c], d.fits) })
	if i < 0 || !d.chance(50) {
		return
	}
	command := d.errands[i]
	d.errands = slices.Delete(d.errands, i, i+1)
	d.leaveToGamemaster(command)
	d.playCommand(command)
}
