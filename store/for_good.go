package store

// PutForGood is Put with no record of the sheet's earlier state, so that no undo takes the change back.
// A kind of sheet is stored either this way or by Put, and never by both.
func (c *Campaign) PutForGood(s Sheet) error {
	changes := c.changes
	err := c.Put(s)
	c.changes = changes
	return err
}
