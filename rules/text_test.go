package rules_test

import (
	"strings"
	"testing"

	"adjutant/rules"
)

func TestANameThatIsNotValidTextIsRefused(t *testing.T) {
	if err := rules.Legible(3, "", rules.Text([]byte("Götterdämmerung"))); err != nil {
		t.Error(err)
	}
	err := rules.Legible(3, "Atlas", rules.Text([]byte("G\xf6tter")))
	if err == nil || !strings.HasPrefix(err.Error(), "Line 3: “G?tter” has a character that cannot be read. Save the file as UTF-8") {
		t.Errorf("got %v", err)
	}
}
