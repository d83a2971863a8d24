package commands_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"strings"
	"testing"
)

func (tb *table) uploadPicture(name string, shade uint8) {
	tb.t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 30, 40))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(color.Gray{Y: shade}), image.Point{}, draw.Src)
	var file bytes.Buffer
	tb.must(png.Encode(&file, picture))
	tb.upload(name, file.Bytes())
}

// portraitWith gives the portrait that a line's answer shows, as an export has it. It is empty if there is none.
func (tb *table) portraitWith(line string) string {
	tb.t.Helper()
	outputs := tb.try(line)
	if refused(outputs) {
		tb.t.Fatalf("%s\nrefused: %s", line, textOf(outputs))
	}
	if len(outputs[0].Files) == 0 {
		return ""
	}
	file, err := os.ReadFile(outputs[0].Files[0])
	tb.must(err)
	return base64.StdEncoding.EncodeToString(file)
}

func portraitTable(t *testing.T) (tb *table, fox string) {
	t.Helper()
	tb = newTable(t, 1)
	tb.uploadPicture("dark.png", 0x20)
	tb.uploadPicture("light.png", 0xe0)
	tb.play("/campaign start name:Border", "as ann: /character create name:Fox")
	fox = tb.portraitWith("as ann: /character portrait file:dark.png")
	if fox == "" {
		t.Fatal("the answer shows no portrait")
	}
	return tb, fox
}

func TestAPortraitFollowsItsCharacterThroughANewNameAndAnExport(t *testing.T) {
	t.Parallel()
	tb, fox := portraitTable(t)
	if !refused(tb.try("as bob: /character portrait character:Fox file:light.png")) {
		t.Error("another player changed the portrait")
	}
	tb.play("/character rename character:Fox name:Vixen")
	tb.upload("all.json", tb.export("/campaign export"))
	tb.play("as gm in 200: /campaign import file:all.json")
	if tb.portraitWith("as ann in 200: /say text:Still here.") != fox {
		t.Error("the portrait did not travel")
	}
	if page := tb.attachedTo(tb.try("as ann in 200: /campaign chronicle")); strings.Count(page, "data:image/jpeg") != 1 {
		t.Error("the chronicle must hold the portrait once, for the speech and the sheet")
	}
	tb.play("as ann: /character portrait remove:true")
	if tb.portraitWith("as ann: /say text:Gone.") != "" {
		t.Error("a portrait that was removed is still shown")
	}
}

func TestAPortraitFromAPrivateThreadStaysThere(t *testing.T) {
	t.Parallel()
	tb, fox := portraitTable(t)
	tb.play("!thread 101 under 100 private")
	disguise := tb.portraitWith("as ann in 101: /say text:Hush. portrait:light.png")
	tb.play("as gm in 101: /say character:Canary text:Hush. portrait:light.png")
	if disguise == fox || tb.portraitWith("as ann: /say text:Hello.") != fox {
		t.Error("the thread and the channel must each have their own")
	}
	if seen := string(tb.export("as bob: /campaign export")); strings.Contains(seen, disguise) || strings.Contains(seen, "Canary") {
		t.Error("an outsider's export has the thread's portraits")
	}
}

func TestForgettingErasesAPersonsPortraitsBeyondUndo(t *testing.T) {
	t.Parallel()
	tb, fox := portraitTable(t)
	major := tb.portraitWith("/say character:Major text:Late. portrait:light.png")
	tb.uploadPicture("grey.png", 0x80)
	newer := tb.portraitWith("as ann: /character portrait file:grey.png")
	tb.play("as ann: /forget-me", "as ann: !click Forget me")
	seen := string(tb.export("/campaign export"))
	tb.play("/undo reason:Back")
	seen += string(tb.export("/campaign export"))
	if strings.Contains(seen, fox) || strings.Contains(seen, newer) || !strings.Contains(seen, major) {
		t.Error("ann's portraits, and no others, must be gone")
	}
}
