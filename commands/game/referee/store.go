package referee

import (
	"encoding/json"
	"errors"
	"fmt"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/store"
)

// attendanceSheet is who has been heard from in a battle.
type attendanceSheet struct {
	turn.Attendance
	// Changes counts those to any part of the battle. Every entry that changes the battle thus
	// changes this sheet, so that an undo knows which later entries stand in its way.
	Changes int `json:"changes"`
}

func attendances() game.Collection[attendanceSheet] {
	return sealedParts[attendanceSheet]("battle-attendance")
}

func sealedOrders() game.Collection[turn.Order] { return sealedParts[turn.Order]("battle-order") }

func standingOrders() game.Collection[turn.Order] {
	return sealedParts[turn.Order]("battle-standing-order")
}

func sealedParts[T any](kind store.Kind) game.Collection[T] {
	return game.Collection[T]{Kind: kind, Describe: func(T) game.Title { return game.Title{Audience: game.SealedFromAll()} }}
}

// orderIDsPerBattle is the run of ids that a battle's orders take, by their place in its list.
// Ids drawn from the campaign's counter would let a later battle's key show how many orders had been sealed.
const orderIDsPerBattle = 1 << 20

// battleParts reads and writes the sheets of one battle.
type battleParts struct {
	session *game.Session
	id      rules.SheetID
}

// load gives the battle whole, with no rule set attached. It is nil for one that is gone.
func (p battleParts) load(kind store.Kind) (*game.Sheet[game.BattleSheet], error) {
	sheet, err := decodeIfStored(p, game.Battles(), kind)
	if sheet == nil || !sheet.Value.InParts {
		return sheet, err
	}
	attendance, err := p.attendance()
	if err != nil {
		return nil, err
	}
	intake := turn.Intake{Attendance: attendance.Attendance}
	intake.Sealed, err = p.loadOrders(sealedOrders())
	if err != nil {
		return nil, err
	}
	intake.Standing, err = p.loadOrders(standingOrders())
	if err != nil {
		return nil, err
	}
	sheet.Value.Battle.Desk.Rejoin(intake)
	return sheet, nil
}

func decodeIfStored[T any](p battleParts, collection game.Collection[T], kind store.Kind) (*game.Sheet[T], error) {
	stored, err := unlock(p.session).Stored().Sheet(kind, p.id)
	if stored.JSON == "" {
		return nil, err
	}
	return collection.Decode(stored)
}

func (p battleParts) attendance() (attendanceSheet, error) {
	sheet, err := decodeIfStored(p, attendances(), attendances().Kind)
	if sheet == nil {
		return attendanceSheet{}, err
	}
	return sheet.Value, nil
}

func (p battleParts) firstOrderID() rules.SheetID { return p.id * orderIDsPerBattle }

func (p battleParts) storedOrders(list game.Collection[turn.Order]) ([]store.Sheet, error) {
	return unlock(p.session).Stored().SheetsFrom(list.Kind, p.firstOrderID(), orderIDsPerBattle)
}

func (p battleParts) loadOrders(list game.Collection[turn.Order]) (turn.Orders, error) {
	sheets, err := p.storedOrders(list)
	var orders turn.Orders
	for _, stored := range sheets {
		order, err := list.Decode(stored)
		if err != nil {
			return nil, err
		}
		orders = append(orders, order.Value)
	}
	return orders, err
}

// mainSheet encodes the battle's own sheet, and gives what is kept apart from it.
func mainSheet(sheet game.Sheet[game.BattleSheet]) (store.Sheet, turn.Intake, error) {
	var intake turn.Intake
	if sheet.Value.InParts {
		bare := *sheet.Value.Battle
		bare.Desk, intake = bare.Desk.Split()
		sheet.Value.Battle = &bare
	}
	stored, err := game.Battles().Encode(&sheet)
	return stored, intake, err
}

// put stores a battle that is on, whole or in parts as its sheet says. It touches only the parts that have changed.
func (p battleParts) put(sheet *game.Sheet[game.BattleSheet]) error {
	main, intake, err := mainSheet(*sheet)
	if err != nil {
		return err
	}
	if !sheet.Value.InParts {
		return errors.Join(unlock(p.session).Stored().Put(main), p.removeIntake())
	}
	writes := unlock(p.session).Stored().Writes()
	if err := unlock(p.session).Stored().Put(main); err != nil {
		return err
	}
	return p.putIntake(intake, unlock(p.session).Stored().Writes() != writes)
}

func (p battleParts) putIntake(intake turn.Intake, mainChanged bool) error {
	attendance, err := p.attendance()
	if err != nil {
		return err
	}
	writes := unlock(p.session).Stored().Writes()
	attendance.Attendance = intake.Attendance
	err = errors.Join(p.putAttendance(attendance),
		p.putOrders(sealedOrders(), intake.Sealed), p.putOrders(standingOrders(), intake.Standing))
	if err != nil || !mainChanged && unlock(p.session).Stored().Writes() == writes {
		return err
	}
	attendance.Changes++
	return p.putAttendance(attendance)
}

func (p battleParts) putAttendance(attendance attendanceSheet) error {
	return attendances().Put(p.session, &game.Sheet[attendanceSheet]{ID: p.id, Value: attendance})
}

func (p battleParts) putOrders(list game.Collection[turn.Order], orders turn.Orders) error {
	if len(orders) > orderIDsPerBattle {
		return fmt.Errorf("battle %d has %d orders, which is more than can be stored", p.id, len(orders))
	}
	before, err := p.storedOrders(list)
	if err != nil {
		return err
	}
	for i, order := range orders {
		stored, err := list.Encode(&game.Sheet[turn.Order]{ID: p.firstOrderID() + rules.SheetID(i), Value: order})
		if err != nil {
			return err
		}
		if i < len(before) && before[i].JSON == stored.JSON {
			continue
		}
		if err := unlock(p.session).Stored().Put(stored); err != nil {
			return err
		}
	}
	for _, surplus := range before[min(len(orders), len(before)):] {
		err = errors.Join(err, list.Remove(p.session, surplus.ID))
	}
	return err
}

func (p battleParts) removeIntake() error {
	return errors.Join(attendances().Remove(p.session, p.id), p.putOrders(sealedOrders(), nil), p.putOrders(standingOrders(), nil))
}

func (b *Battle) parts() battleParts { return battleParts{b.session, b.sheet.ID} }

// write stores the battle: whole among the past ones if it has ended, and otherwise in parts.
func (b *Battle) write() error {
	if b.whole.Ended {
		b.sheet.Value.InParts = false
		return errors.Join(game.Battles().Remove(b.session, b.sheet.ID), b.parts().removeIntake(), pastBattles().Put(b.session, b.sheet))
	}
	if !b.sheet.Value.InParts {
		// Splitting is a change that undo would show, so it must not come of an order that changed nothing here.
		if same, err := b.isAsStored(); same || err != nil {
			return err
		}
		b.sheet.Value.InParts = true
	}
	return b.parts().put(b.sheet)
}

// isAsStored compares values and not stored text, which an earlier version wrote differently.
func (b *Battle) isAsStored() (bool, error) {
	stored, err := b.parts().load(game.BattleKind)
	if stored == nil {
		return false, err
	}
	if err := unlock(b.session).RuleSets().Attach(stored.Value.Battle); err != nil {
		return false, err
	}
	was, wasErr := json.Marshal(stored)
	is, isErr := json.Marshal(b.sheet)
	return string(was) == string(is), errors.Join(wasErr, isErr)
}

// reschedule stores a new deadline with no record of the old one.
func (b *Battle) reschedule() error {
	main, _, err := mainSheet(*b.sheet)
	if err != nil {
		return err
	}
	return unlock(b.session).Stored().Reschedule(main)
}
