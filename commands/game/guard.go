package game

import (
	"fmt"
	"runtime/debug"
)

// Guarded turns a panic into an error, so one broken order stops nothing else.
func Guarded(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return work()
}
