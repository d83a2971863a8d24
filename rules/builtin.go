package rules

import "fmt"

// BuiltIn unwraps data that ships in the binary. A fault there is the
// program's own, which any test run finds.
func BuiltIn[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("built-in data: %v", err))
	}
	return value
}
