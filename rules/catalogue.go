package rules

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Catalogue knows the type of each kind of fact, so that a stored one can be read.
type Catalogue map[FactKind]reflect.Type

// NewCatalogue takes an empty fact of each kind.
func NewCatalogue(facts ...Fact) Catalogue {
	catalogue := Catalogue{}
	for _, fact := range facts {
		if _, taken := catalogue[fact.Kind()]; taken {
			panic("two facts have the kind " + fact.Kind())
		}
		catalogue[fact.Kind()] = reflect.TypeOf(fact)
	}
	return catalogue
}

// Open gives a stored fact its own type. Any other fact has that already.
func (c Catalogue) Open(fact Fact) (Fact, error) {
	stored, wasRead := fact.(storedFact)
	if !wasRead {
		return fact, nil
	}
	factType, known := c[stored.kind]
	if !known {
		return nil, fmt.Errorf("no fact has the kind %q", stored.kind)
	}
	opened := reflect.New(factType)
	if err := json.Unmarshal(stored.fields, opened.Interface()); err != nil {
		return nil, fmt.Errorf("a fact of kind %q: %w", stored.kind, err)
	}
	return opened.Elem().Interface().(Fact), nil
}
