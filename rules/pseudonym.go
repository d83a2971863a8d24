package rules

import "reflect"

// Pseudonym puts one user's id in place of another's.
type Pseudonym struct {
	User, As UserID
	// Facts opens the stored facts that are met.
	Facts Catalogue
}

// Enclosure is a value that keeps other values out of its exported fields.
type Enclosure interface {
	// Enclosed gives a pointer to each of them.
	Enclosed() []any
}

// Personal is a value that holds something of one user's own, such as their speech, which goes when they are forgotten.
type Personal interface {
	// Erase drops it if it is that user's. The value must also hold their id in an exported field.
	Erase(UserID)
}

// Apply changes every UserID and Audience of the user that can be reached from a pointer,
// and reports whether there was any. It goes by type, so text that reads like the id is left alone.
func (p Pseudonym) Apply(pointer any) (changed bool, err error) {
	w := pseudonymWalk{Pseudonym: p}
	w.visit(reflect.ValueOf(pointer))
	return w.changed, w.err
}

type pseudonymWalk struct {
	Pseudonym
	changed bool
	err     error
}

func (w *pseudonymWalk) visit(value reflect.Value) {
	if value.CanAddr() && w.visitKnown(value.Addr().Interface()) {
		return
	}
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			w.visit(value.Elem())
		}
	case reflect.Interface:
		if !value.IsNil() {
			value.Set(w.visitCopy(value.Elem()))
		}
	case reflect.Struct:
		for field, fieldValue := range value.Fields() {
			if field.IsExported() {
				w.visit(fieldValue)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			w.visit(value.Index(i))
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			entry := w.visitCopy(value.MapIndex(key))
			value.SetMapIndex(key, reflect.Value{})
			value.SetMapIndex(w.visitCopy(key), entry)
		}
	}
}

// visitKnown deals with the types that need more than their fields visited. It reports whether nothing is left to visit.
func (w *pseudonymWalk) visitKnown(pointer any) bool {
	switch known := pointer.(type) {
	case *UserID:
		if *known == w.User {
			*known = w.As
			w.changed = true
		}
		return true
	case *Audience:
		if *known == Player(w.User) || *known == Commander(w.User) {
			known.who = string(w.As)
			w.changed = true
		}
		return true
	case *Event:
		fact, err := w.Facts.Open(known.Fact)
		if err != nil {
			w.err = err
			return true
		}
		known.Fact = fact
	case Personal:
		known.Erase(w.User)
	case Enclosure:
		for _, enclosed := range known.Enclosed() {
			w.visit(reflect.ValueOf(enclosed))
		}
	}
	return false
}

// visitCopy is visit for a value that cannot be changed where it is.
func (w *pseudonymWalk) visitCopy(value reflect.Value) reflect.Value {
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	w.visit(copied)
	return copied
}
