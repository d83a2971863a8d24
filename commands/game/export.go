package game

import (
	"errors"
	"fmt"
	"io"

	"adjutant/rules"
	"adjutant/store"
)

// Export writes all that the asker may see of the campaign.
// That is the whole of it for a gamemaster who commands no side of a battle that is on.
func Export(session *Session, to io.Writer) (store.Export, error) {
	whole := session.viewer.Gamemaster
	for side, who := range session.Campaign.Sides {
		if who.Withheld && session.viewer.Gamemaster { // or one who has fought the bot could never again move the campaign
			session.viewer.Sides = append(session.viewer.Sides, side)
		}
		whole = whole && session.viewer.Sees(rules.Side(side))
	}
	sheets := func(yield func(store.ExportedSheet, error) bool) {
		kinds, err := session.stored.Kinds()
		for _, kind := range kinds {
			if err == nil {
				err = exportSheets(session, kind, whole, yield)
			}
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(store.ExportedSheet{}, err)
		}
	}
	return session.stored.Export(to, session.viewer, session.Names(), whole, session.Campaign.Members, sheets)
}

var errEnough = errors.New("no more sheets are wanted")

// exportSheets reads one sheet at a time, since together they may be large.
func exportSheets(session *Session, kind store.Kind, whole bool, yield func(store.ExportedSheet, error) bool) error {
	exporter, known := session.host.Exporters[kind]
	if !known {
		return fmt.Errorf("sheets of kind %q have no exporter", kind)
	}
	titles, err := session.stored.Titles(kind)
	if err != nil {
		return err
	}
	packed := 0
	for _, title := range titles {
		sheet, err := session.stored.Sheet(kind, title.ID)
		if err != nil {
			return err
		}
		body, err := exporter.Pack(session, sheet, whole)
		if err != nil {
			return err
		}
		if body == nil {
			continue
		}
		packed++
		if exporter.overflows(packed) {
			return rules.Refuse("The campaign holds far more than %d sheets of the kind “%s”, so no import would take it. Delete some first.",
				exporter.limit, kind)
		}
		if !yield(store.ExportedSheet{Kind: kind, ID: sheet.ID, JSON: body}, nil) {
			return errEnough
		}
	}
	return nil
}
