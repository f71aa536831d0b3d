package picture

import (
	"bytes"
	"context"
	"image"
)

// A format is a kind of file, and the way to read it.
type format struct {
	name    string
	matches func(head []byte) bool
	inspect func(data []byte) (header, error)
	// decode may divide the sides by a power of two up to factor, and says by which.
	decode func(ctx context.Context, data []byte, h header, factor int) (img image.Image, divided int, err error)
	// megapixels is the most that the file may declare.
	megapixels int
}

var formats = []*format{
	{name: "JPEG", matches: startsWith("\xff\xd8\xff"), inspect: inspectJPEG, decode: decodeJPEG, megapixels: maxJPEGMegapixels},
	{name: "PNG", matches: startsWith("\x89PNG"), inspect: inspectPNG, decode: decodePNG, megapixels: maxMegapixels},
}

// Recognised reports whether a file that starts with head, its first 512 bytes,
// is a picture or a PDF, supported or not. Any other file may be puzzle text.
func Recognised(head []byte) bool { return formatOf(head) != nil }

func formatOf(head []byte) *format {
	for _, f := range formats {
		if f.matches(head) {
			return f
		}
	}
	return nil
}

// identify returns the format of a file that is small enough and of a kind that is read.
func identify(data []byte) (*format, error) {
	f := formatOf(data)
	switch {
	case len(data) > MaxBytes:
		return nil, refuse(TooLarge, "the file is larger than %d MiB; save a smaller copy", MaxBytes>>20)
	case len(data) == 0:
		return nil, refuse(Corrupt, "the file is empty; copy or save it again")
	case f == nil:
		return nil, refuse(Unsupported, "the file is not a picture; use JPEG or PNG")
	}
	return f, nil
}

func startsWith(signatures ...string) func([]byte) bool {
	return func(head []byte) bool {
		for _, s := range signatures {
			if bytes.HasPrefix(head, []byte(s)) {
				return true
			}
		}
		return false
	}
}
