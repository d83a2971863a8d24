package game

import (
	"fmt"

	"adjutant/rules"
	"adjutant/store"
)

// Export gathers all that the asker may see of the campaign. That is the whole of it for a gamemaster who commands no side.
func Export(session *Session) (store.Export, error) {
	whole := session.viewer.Gamemaster
	for side := range session.Campaign.Sides {
		whole = whole && session.viewer.Sees(rules.Side(side))
	}
	kinds, err := session.stored.Kinds()
	if err != nil {
		return store.Export{}, err
	}
	var sheets []store.ExportedSheet
	for _, kind := range kinds {
		ofKind, err := exportSheets(session, kind, whole)
		if err != nil {
			return store.Export{}, err
		}
		sheets = append(sheets, ofKind...)
	}
	return session.stored.Export(session.viewer, session.Names(), whole, sheets)
}

func exportSheets(session *Session, kind store.Kind, whole bool) ([]store.ExportedSheet, error) {
	exporter, known := session.host.Exporters[kind]
	if !known {
		return nil, fmt.Errorf("sheets of kind %q have no exporter", kind)
	}
	sheets, err := session.stored.Sheets(kind)
	if err != nil {
		return nil, err
	}
	var exported []store.ExportedSheet
	for _, sheet := range sheets {
		body, err := exporter.Pack(session, sheet, whole)
		if err != nil {
			return nil, err
		}
		if body != nil {
			exported = append(exported, store.ExportedSheet{Kind: kind, ID: sheet.ID, JSON: body})
		}
	}
	return exported, nil
}
