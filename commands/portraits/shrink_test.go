package portraits

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"
)

func pngOf(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAnyUploadWithinTheLimitsIsKeptSmall(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, side, side))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var asJPEG, asGIF bytes.Buffer
	_ = jpeg.Encode(&asJPEG, noise, nil)
	_ = gif.Encode(&asGIF, noise, nil)
	for name, upload := range map[string][]byte{
		"noise": pngOf(t, noise), "GIF": asGIF.Bytes(), "JPEG with a rider": append(asJPEG.Bytes(), "latitude 51"...),
		"one pixel": pngOf(t, image.NewGray(image.Rect(0, 0, 1, 1))), "a strip": pngOf(t, image.NewGray(image.Rect(0, 0, 3000, 2))),
	} {
		kept, err := Shrink(upload)
		if err != nil || checkStored(kept) != nil || bytes.Contains(kept, []byte("latitude")) {
			t.Errorf("%s is kept as %d bytes: %v, %v", name, len(kept), err, checkStored(kept))
		}
	}
}

func TestWhatIsNoPortraitIsRefused(t *testing.T) {
	const header = 33 // a PNG's signature and its first chunk, which has the size
	var small bytes.Buffer
	_ = jpeg.Encode(&small, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	for _, c := range []struct {
		name   string
		upload []byte
		want   string
	}{
		// These have no pixels to decode, so the size can only have come from the header.
		{"too wide", pngOf(t, image.NewGray(image.Rect(0, 0, 3001, 1)))[:header], "3001 by 1 pixels, and the limit is 3000 by 3000"},
		{"too tall", pngOf(t, image.NewGray(image.Rect(0, 0, 1, 3001)))[:header], "1 by 3001 pixels"},
		{"cut short", pngOf(t, image.NewGray(image.Rect(0, 0, 9, 9)))[:header], "not a picture"},
		{"endless scans", append(small.Bytes(), bytes.Repeat([]byte{0xff, 0xda}, 300)...), "not a picture"},
		{"a drawing", []byte("<svg/>"), "not a picture"},
		{"empty", nil, "not a picture"},
	} {
		if _, err := Shrink(c.upload); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	if checkStored(small.Bytes()) == nil {
		t.Error("an import may hold a picture of another size")
	}
}
