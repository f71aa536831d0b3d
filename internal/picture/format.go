package picture

import (
	"bytes"
	"context"
	"image"
	"slices"
)

// A format is a kind of file, and the way to read it.
type format struct {
	name    string
	matches func(head []byte) bool
	inspect func(data []byte) (header, error) // nil for a format that is only named
	decode  func(ctx context.Context, j job) (image.Image, error)
	// megapixels is the most that a file may declare.
	megapixels int
}

// A header is what a file declares about its picture.
type header struct {
	size        image.Point // as stored, before the orientation is applied
	orientation orientation
	// workspace is the memory that the decoder needs, whatever size is asked for.
	workspace int64
	// freedEarly is the part of it that is given back before the result needs any.
	freedEarly int64
	// slow is set if decoding costs much more than reading the grid, whatever size is asked for.
	slow bool
	// directories are where the pages of a TIFF start.
	directories []uint32
}

// A job is what a decoder is asked to do.
type job struct {
	header
	data             []byte
	page, wantPixels int
}

const readable = "JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, AVIF or PDF"

// formats is searched in order. The last rows let a refusal name what it saw.
var formats = []*format{
	{name: "JPEG", matches: startsWith("\xff\xd8\xff"), inspect: inspectJPEG, decode: decodeJPEG, megapixels: maxJPEGMegapixels},
	{name: "PNG", matches: startsWith("\x89PNG"), inspect: inspectPNG, decode: decodePNG, megapixels: maxMegapixels},
	{name: "WebP", matches: isRIFF("WEBP"), inspect: inspectWebP, decode: decodeWebP, megapixels: maxMegapixels},
	{name: "GIF", matches: startsWith("GIF87a", "GIF89a"), inspect: inspectGIF, decode: decodeGIF, megapixels: maxMegapixels},
	{name: "BMP", matches: isBMP, inspect: inspectBMP, decode: decodeBMP, megapixels: maxMegapixels},
	{name: "TIFF", matches: startsWith("II*\x00", "MM\x00*"), inspect: inspectTIFF, decode: decodeTIFF, megapixels: maxMegapixels},
	{name: "AVIF", matches: hasBrand("avif", "avis"), inspect: inspectHEIF, decode: decodeHEIF, megapixels: maxMegapixels},
	{name: "HEIC", matches: hasBrand("heic", "heix", "mif1"), inspect: inspectHEIF, decode: decodeHEIF, megapixels: maxMegapixels},
	{name: "PDF", matches: isPDF, inspect: inspectPDF, decode: decodePDF, megapixels: maxMegapixels},

	{name: "JPEG XL", matches: startsWith("\xff\x0a", "\x00\x00\x00\x0cJXL ")},
	{name: "JPEG 2000", matches: startsWith("\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  ")},
	{name: "BigTIFF", matches: startsWith("II+\x00", "MM\x00+")},
	{name: "Photoshop", matches: startsWith("8BPS\x00")},
	{name: "OpenEXR", matches: startsWith("\x76\x2f\x31\x01")},
	{name: "DjVu", matches: startsWith("AT&TFORM")},
	{name: "PostScript", matches: startsWith("%!PS")},
	{name: "icon", matches: startsWith("\x00\x00\x01\x00")},
	{name: "Netpbm", matches: isNetpbm},
	{name: "SVG", matches: isSVG},
	{name: "camera raw", matches: hasBrand("crx ")},
	{name: "video", matches: isVideo},
}

// Recognised reports whether a file that starts with head, its first 512 bytes,
// is a picture or a PDF, supported or not. Any other file may be puzzle text.
func Recognised(head []byte) bool { return formatOf(head) != nil }

func formatOf(data []byte) *format {
	for _, f := range formats {
		if f.matches(take(data, 512)) {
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
		return nil, refuse(Unsupported, "the file is not a picture; use %s", readable)
	case f.inspect == nil:
		return nil, refuse(Unsupported, "%s files are not supported; use %s", f.name, readable)
	}
	return f, nil
}

func startsWith(signatures ...string) func([]byte) bool {
	return func(head []byte) bool {
		return slices.ContainsFunc(signatures, func(s string) bool { return has(head, 0, s) })
	}
}

func isRIFF(kind string) func([]byte) bool {
	return func(head []byte) bool { return has(head, 0, "RIFF") && has(head, 8, kind) }
}

// isNetpbm wants the largest sample too, because "P5" may be a puzzle's title.
func isNetpbm(head []byte) bool {
	return startsWith("P5\n", "P6\n")(head) && bytes.Contains(head, []byte("\n255\n"))
}

func isSVG(head []byte) bool {
	return has(bytes.TrimLeft(head, "\ufeff \t\r\n"), 0, "<") && bytes.Contains(head, []byte("<svg"))
}

func isVideo(head []byte) bool {
	const matroska = "\x1a\x45\xdf\xa3"
	return has(head, 0, matroska) || isRIFF("AVI ")(head) || isBoxFile(head)
}
