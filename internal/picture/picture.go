// Package picture turns the bytes of a picture or PDF into upright, opaque
// pixels, and pixels back into JPEG or PNG.
//
// The bytes come from strangers. A few of them can declare billions of pixels
// or keep a decoder busy for minutes, so [Open] checks the declared size before
// anything is allocated for it, and every decoder stops with its context.
//
// JPEG, PNG, GIF and BMP are decoded in this process. WebP, TIFF, HEIC, AVIF
// and PDF need large native libraries that cannot be interrupted, so each is
// decoded in a short-lived child process, which can be killed and which may
// crash without harm.
package picture

import (
	"context"
	"fmt"
	"image"
)

// A Page is a decoded picture, or one page of a PDF.
type Page struct {
	// Image is upright and opaque. Its origin is (0, 0) and its rows have no padding.
	Image *image.RGBA
	// Full is the upright size at full resolution.
	Full image.Point
}

// Scale returns the pixels of Image per full-size pixel.
func (p Page) Scale() float64 {
	size := p.Image.Rect.Size()
	return float64(size.X+size.Y) / float64(p.Full.X+p.Full.Y)
}

// A Document is an opened file. It refers to the bytes given to Open, which
// must not change. It is safe for concurrent use.
type Document struct {
	header
	format *format
	data   []byte
	pages  int
	closer *Page // kept by decodeOnce
}

// Open tells the format from the content and checks the file against the
// limits, without decoding any pixels. A fault of the file is an [*Error].
func Open(ctx context.Context, data []byte, maxPages int) (*Document, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	d, err := inspect(data)
	if err != nil {
		return nil, err
	}
	if d.IsPDF() {
		if d.pages, err = countPages(ctx, data); err != nil {
			return nil, d.failure(ctx, err)
		}
	}
	if d.pages > maxPages && d.Paged() {
		return nil, d.failure(ctx, refuse(TooLarge, "the %s has %d pages, and the limit is %d; split it, or read only some of its pages", d.format.name, d.pages, maxPages))
	}
	return d, nil
}

// OfImage returns a picture that is decoded already as a document of one page.
// Its pages are copies, so img is never drawn on.
func OfImage(img image.Image) (*Document, error) {
	f := &format{
		name: "picture", megapixels: maxJPEGMegapixels,
		decode: func(context.Context, job) (image.Image, error) { return img, nil },
	}
	size := img.Bounds().Size()
	if err := checkSize(size, f.megapixels); err != nil {
		return nil, explain(f.name, err)
	}
	return &Document{header: header{size: size}, format: f, pages: 1}, nil
}

func inspect(data []byte) (*Document, error) {
	f, err := identify(data)
	if err != nil {
		return nil, err
	}
	h, err := guarded(func() (header, error) { return f.inspect(data) })
	if err == nil {
		err = checkSize(h.size, f.megapixels)
	}
	if err != nil {
		return nil, explain(f.name, err)
	}
	return &Document{header: h, format: f, data: data, pages: max(1, len(h.directories))}, nil
}

// Pages returns the number of pages, which is 1 unless the file is a PDF or a TIFF.
func (d *Document) Pages() int { return d.pages }

// IsPDF reports whether the file is a PDF.
func (d *Document) IsPDF() bool { return d.format.name == "PDF" }

// Paged reports whether its pages have numbers, as in a PDF or a TIFF of several.
func (d *Document) Paged() bool { return d.IsPDF() || d.pages > 1 }

// Decode returns a page, counted from 0. Its sides are divided by the largest
// power of two that leaves at least wantPixels; 0 asks for the full size.
// A fault of the file is an [*Error], and the context's error comes back as it is.
func (d *Document) Decode(ctx context.Context, page, wantPixels int) (Page, error) {
	if page < 0 || page >= d.pages {
		return Page{}, fmt.Errorf("picture: no page %d among %d", page+1, d.pages)
	}
	j := job{header: d.header, data: d.data, page: page, wantPixels: wantPixels}
	if len(d.directories) > 1 {
		j.data = tiffPage(d.data, d.directories[page])
		j.size, j.orientation = image.Pt(tiffTag(j.data, widthTag), tiffTag(j.data, heightTag)), exifOrientation(j.data)
	}
	p, err := guarded(func() (Page, error) {
		return d.decodeOnce(ctx, j)
	})
	if err != nil {
		return Page{}, d.failure(ctx, err)
	}
	return p, nil
}

func (d *Document) decode(ctx context.Context, j job) (Page, error) {
	if err := ctx.Err(); err != nil {
		return Page{}, err
	}
	decoded, err := d.format.decode(ctx, j)
	if err != nil {
		return Page{}, err
	}
	size := decoded.Bounds().Size()
	full, factor := size, reduction(size, j.wantPixels)
	var flat *image.RGBA
	if early, ok := decoded.(shrunk); ok {
		decoded, flat, full = early.RGBA, early.RGBA, early.full
	}
	if err := checkSize(full, d.format.megapixels); err != nil {
		return Page{}, err
	}
	if flat == nil || factor > 1 {
		if flat, err = flatten(ctx, rowsOf(decoded), size, factor); err != nil {
			return Page{}, err
		}
	}
	return Page{Image: j.orientation.apply(flat), Full: j.orientation.size(full)}, nil
}

// failure blames the file, unless the decoder failed because it was stopped.
func (d *Document) failure(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return explain(d.format.name, err)
}

// Close lets go of the file's bytes. Decoded pages stay valid.
func (d *Document) Close() { d.data, d.pages = nil, 0 }

// Memory returns an upper estimate of the bytes that Decode needs at its peak,
// a child process included. It reads only the header, and is 0 for a file that
// is refused from its header.
func Memory(data []byte, wantPixels int) int64 {
	d, err := inspect(data)
	if err != nil {
		return 0
	}
	const slack = 8 << 20 // tables, row buffers and the like
	result := 4 * area(divide(d.size, reduction(d.size, wantPixels)))
	if d.keepsCloser(wantPixels) {
		result += 4 * area(divide(d.size, reduction(d.size, CloserPixels)))
	}
	if d.orientation.transpose {
		result *= 2 // a quarter turn makes a copy
	}
	return d.workspace + max(0, result-d.freedEarly) + slack
}

// guarded turns a decoder's panic into an error about the file that caused it.
func guarded[T any](decode func() (T, error)) (result T, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the decoder failed: %v", r)
		}
	}()
	return decode()
}
