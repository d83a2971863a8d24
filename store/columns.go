package store

import (
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"adjutant/rules/dice"
)

// unixTime stores a time as seconds, and the zero time as null.
type unixTime struct{ *time.Time }

func (u unixTime) Value() (driver.Value, error) {
	if u.IsZero() {
		return nil, nil
	}
	return u.Unix(), nil
}

func (u unixTime) Scan(column any) error {
	if seconds, ok := column.(int64); ok {
		*u.Time = time.Unix(seconds, 0).UTC()
	}
	return nil
}

// asText stores a value in its text form.
type asText struct {
	value interface {
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	}
}

func (t asText) Value() (driver.Value, error) {
	text, err := t.value.MarshalText()
	return string(text), err
}

func (t asText) Scan(column any) error { return t.value.UnmarshalText(fmt.Append(nil, column)) }

// asJSON stores a value as JSON text.
type asJSON[T any] struct{ value *T }

func jsonOf[T any](value *T) asJSON[T] { return asJSON[T]{value} }

func (j asJSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j asJSON[T]) Scan(column any) error { return json.Unmarshal(fmt.Append(nil, column), j.value) }

// asChains stores both hash chains in one column.
type asChains struct{ *dice.Chains }

func (c asChains) Value() (driver.Value, error) { return slices.Concat(c.Public[:], c.Secret[:]), nil }

func (c asChains) Scan(column any) error {
	both, _ := column.([]byte)
	copy(c.Secret[:], both[copy(c.Public[:], both):])
	return nil
}
