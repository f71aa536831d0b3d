package notation

import "io"

// A Decoder reads puzzles from text of any length, in constant memory.
type Decoder struct{ reader *Reader }

// NewDecoder returns a Decoder of UTF-8, or of UTF-16 with a byte order mark.
func NewDecoder(r io.Reader) *Decoder { return &Decoder{NewReader(r)} }

// Decode returns the next puzzle. Its errors are those of [Reader.Read].
func (d *Decoder) Decode() (Sheet, error) {
	p, err := d.reader.Read()
	var sheet Sheet
	if err == nil {
		sheet = classicSheet(&p.Grid)
	}
	sheet.Format, sheet.Line = p.Format, p.Line
	return sheet, err
}
