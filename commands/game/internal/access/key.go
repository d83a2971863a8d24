// Package access holds the key to a session's whole state. Go lets only game and the packages below it import this one.
package access

// Key is what game.Unlock asks for. Its field is unexported, so no other package can make one of the same type.
type Key struct{ _ struct{} }
