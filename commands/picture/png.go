package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// pngFile is a PNG that is written a row at a time. The standard encoder needs the
// whole picture in memory, and its compression would take most of a large map's time.
type pngFile struct {
	width, height int
	// row is the one in hand. Its first byte says that it is not filtered.
	row    []byte
	rows   bytes.Buffer
	packer *zlib.Writer
}

func newPNG(width, height int) *pngFile {
	f := &pngFile{width: width, height: height, row: make([]byte, 1+width)}
	f.packer, _ = zlib.NewWriterLevel(&f.rows, zlib.BestSpeed) // fails only on an unknown level
	return f
}

func (f *pngFile) addRow(pixels []shade, p *palette) {
	p.index(f.row[1:], pixels)
	_, _ = f.packer.Write(f.row) // Close reports any failure
}

func (f *pngFile) finish(p *palette) ([]byte, error) {
	if err := f.packer.Close(); err != nil {
		return nil, err
	}
	const bitsAPixel, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(f.width))
	header = binary.BigEndian.AppendUint32(header, uint32(f.height))
	header = append(header, bitsAPixel, paletted, 0, 0, 0)
	var colours []byte
	for _, ink := range p.colours {
		colours = append(colours, ink.R, ink.G, ink.B)
	}
	file := slices.Grow([]byte("\x89PNG\r\n\x1a\n"), f.rows.Len()+len(colours)+64)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", colours)
	file = appendChunk(file, "IDAT", f.rows.Bytes())
	return appendChunk(file, "IEND", nil), nil
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
