package rules_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
)

func TestWhatIsUnusedIsNamedOnceUnderItsCause(t *testing.T) {
	var u rules.Unused
	for _, pair := range [][2]string{{"Columns", "BV"}, {"Rows", "a, b"}, {"Columns", "unit\ncost"}, {"Columns", "BV"}, {"Rows", "c"}} {
		u.Add(pair[0], pair[1])
	}
	if want := []string{"Columns: BV and unit cost.", "Rows: a, b; c."}; !slices.Equal(u.Lines(), want) {
		t.Errorf("got %q", u.Lines())
	}
	for n := range 203 {
		u.Add("Units", strconv.Itoa(n+1))
	}
	if last := u.Lines()[2]; !strings.HasSuffix(last, "199, 200 and 3 others.") {
		t.Errorf("got %q", last)
	}
}
