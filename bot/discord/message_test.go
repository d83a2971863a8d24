package discord

import (
	"slices"
	"testing"

	"adjutant/commands/slash"
)

func TestHeavyFilesAreSpreadOverMessages(t *testing.T) {
	part := slash.File{Data: make([]byte, 10_000_000)}
	var counts []int
	for _, piece := range inMessages(slash.Reply{Files: slices.Repeat([]slash.File{part}, 5), Private: true}) {
		counts = append(counts, len(piece.Files))
		if !piece.Private {
			t.Error("a piece of a private reply is public")
		}
	}
	if !slices.Equal(counts, []int{2, 2, 1}) {
		t.Errorf("the messages hold %v files, and each may weigh 25 MiB", counts)
	}
}
