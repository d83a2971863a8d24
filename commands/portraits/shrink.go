package portraits

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	_ "image/gif" // a format that an upload may have
	"image/jpeg"
	_ "image/png" // likewise

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // likewise

	"adjutant/rules"
)

// The limits on an upload.
const (
	MostBytes = 4 << 20
	// MostPixels bounds both the width and the height.
	MostPixels = 3000
	// mostScans bounds the passes of a progressive JPEG, each of which costs a sweep of the whole picture. Real ones have about ten.
	mostScans = 200
)

// The measures of what is kept. Discord shows a portrait at 80 points, which is 160 pixels on a phone.
const (
	side      = 160
	quality   = 85
	mostStore = 48 << 10
)

// Shrink makes a small square JPEG of an upload. Only its pixels are kept, and none of what a camera notes, such as the place.
func Shrink(upload []byte) ([]byte, error) {
	unreadable := rules.Refuse("That file is not a picture that I can read. A portrait is a PNG, JPEG, WebP or GIF.")
	size, format, err := image.DecodeConfig(bytes.NewReader(upload))
	if err != nil {
		return nil, unreadable
	}
	if size.Width > MostPixels || size.Height > MostPixels {
		return nil, rules.Refuse("That picture is %d by %d pixels, and the limit is %d by %d. Crop it or make it smaller.",
			size.Width, size.Height, MostPixels, MostPixels)
	}
	if startOfScan := []byte{0xff, 0xda}; format == "jpeg" && bytes.Count(upload, startOfScan) > mostScans {
		return nil, unreadable
	}
	whole, _, err := image.Decode(bytes.NewReader(upload))
	if err != nil || whole.Bounds().Empty() {
		return nil, unreadable
	}
	small := image.NewRGBA(image.Rect(0, 0, side, side))
	backdrop := image.NewUniform(color.Gray{Y: 0x80}) // shows wherever the picture is transparent
	draw.Draw(small, small.Bounds(), backdrop, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Bounds(), whole, face(whole.Bounds()), draw.Over, nil)
	var file bytes.Buffer
	err = jpeg.Encode(&file, small, &jpeg.Options{Quality: quality})
	return file.Bytes(), err
}

// face is the square where a face is likeliest: the middle of a wide picture, and near the top of a tall one.
func face(whole image.Rectangle) image.Rectangle {
	length := min(whole.Dx(), whole.Dy())
	corner := whole.Min.Add(image.Pt((whole.Dx()-length)/2, (whole.Dy()-length)/8))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(length, length))}
}

// checkStored fails on an imported picture that Shrink could not have made.
func checkStored(file []byte) error {
	size, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err == nil && (size.Width != side || size.Height != side || len(file) > mostStore) {
		return errors.New("a portrait is not of the size that is kept")
	}
	return err
}
