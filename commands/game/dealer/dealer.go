// Package dealer is the part of game that keeps the month's market.
package dealer

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/internal/access"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/regiment"
)

// stocks holds the one sheet of what the latest market offers. Dice cannot be unseen, so no undo touches it.
func stocks() game.Collection[market.Stock] {
	return game.Collection[market.Stock]{Kind: "market-stock", Describe: func(market.Stock) game.Title { return game.Title{} }}
}

// takings holds the one sheet of what has been bought. It is undone with the purchase.
func takings() game.Collection[market.Taken] {
	return game.Collection[market.Taken]{Kind: "market-taken", Describe: func(market.Taken) game.Title { return game.Title{} }}
}

// Exporters has one for each kind of sheet that this package keeps.
func Exporters() []game.Exporter {
	trial := func(stock market.Stock) (err error) {
		for _, m := range stock.Machines {
			err = errors.Join(err, game.TryDesign(m.Design))
		}
		return err
	}
	shown := func(stock market.Stock, _ rules.Viewer) market.Stock { return stock }
	handling := game.Handling[market.Stock]{Shown: shown, Trial: trial}
	return []game.Exporter{game.NewExporter(stocks(), handling), game.OpenExporter(takings())}
}

// Open gives what is still on offer this month to a force of that rating. The month's first look rolls the stock,
// in a journal entry of its own, on dice that are labelled by the month.
func Open(session *game.Session, rating regiment.Rating) (market.Stock, error) {
	last, err := stocks().Get(session, 0)
	if err == nil && (last == nil || last.Value.Month != session.Campaign.Calendar.Months) {
		err = restock(session)
	}
	if err != nil {
		return market.Stock{}, err
	}
	return Peek(session, rating)
}

// Peek is Open for a look-up, which rolls nothing. The stock is empty until the market has opened.
func Peek(session *game.Session, rating regiment.Rating) (market.Stock, error) {
	month := session.Campaign.Calendar.Months
	stock, err := stocks().Get(session, 0)
	if stock == nil || stock.Value.Month != month {
		return market.Stock{}, err
	}
	gone, err := taken(session)
	return stock.Value.OpenTo(rating, gone[month]), err
}

// Take strikes a lot off this month's market.
func Take(session *game.Session, lot market.Lot) error {
	gone, err := taken(session)
	if err != nil {
		return err
	}
	return takings().Put(session, &game.Sheet[market.Taken]{Value: gone.With(session.Campaign.Calendar.Months, lot)})
}

func taken(session *game.Session) (market.Taken, error) {
	sheet, err := takings().Get(session, 0)
	if sheet == nil {
		return nil, err
	}
	return sheet.Value, nil
}

func restock(session *game.Session) error {
	month := session.Campaign.Calendar.Months
	g, err := game.ForceGenerator(session)
	if err != nil {
		return err
	}
	g.Dice = session.DiceFor("market %d", month)
	table, err := homeTable(session, g.Depot.Tables)
	if err != nil {
		return err
	}
	stock, err := market.Roll(g, table, month)
	if err != nil {
		return err
	}
	stored, err := stocks().Encode(&game.Sheet[market.Stock]{Value: stock})
	if err != nil {
		return err
	}
	if err := game.Unlock(session, access.Key{}).Stored().PutForGood(stored); err != nil {
		return err
	}
	return session.RecordForGood(market.Stocked{Date: session.Today()})
}

// homeTable is the table of the oldest force that has a player, or else that of the Federated Suns.
func homeTable(session *game.Session, tables force.Tables) (regiment.Table, error) {
	all, err := game.Forces().Visible(session)
	played := slices.IndexFunc(all, func(s *game.ForceSheet) bool { return !s.Value.Secret && len(s.Value.Players()) > 0 })
	if played >= 0 {
		if table, known := tables.Named(all[played].Value.Faction); known {
			return table.Name, err
		}
	}
	return regiment.FederatedSuns, err
}
