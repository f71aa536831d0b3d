// Package picture turns the bytes of a picture or PDF into upright, opaque
// pixels, and pixels back into JPEG or PNG.
//
// The bytes come from strangers. A few of them can declare billions of pixels
// or keep a decoder busy for minutes, so [Open] checks the declared size before
// anything is allocated for it, and every decoder stops with its context.
package picture

import (
	"context"
	"fmt"
	"image"
)

// MaxBytes is the size of the largest file that Open accepts.
const MaxBytes = 64 << 20

// A Page is a decoded picture, or one page of a PDF.
type Page struct {
	// Image is upright and opaque. Its origin is (0, 0) and its rows have no padding.
	Image *image.RGBA
	// Full is the upright size at full resolution.
	Full image.Point
}

// A Document is an opened file. It refers to the bytes given to Open, which
// must not change, and serves one goroutine at a time.
type Document struct {
	source source
	paged  bool
}

// A source holds the pages of a file of one format.
type source interface {
	pages() int
	decode(ctx context.Context, page, wantPixels int) (Page, error)
	close()
}

// Open tells the format from the content and checks the file against the
// limits, without decoding any pixels. A fault of the file is an [*Error].
func Open(ctx context.Context, data []byte, maxPages int) (*Document, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	f, err := identify(data)
	if err != nil {
		return nil, err
	}
	s, err := openStill(f, data)
	if err != nil {
		return nil, err
	}
	return &Document{source: s}, nil
}

// Pages returns the number of pages, which is 1 unless the file is a PDF.
func (d *Document) Pages() int { return d.source.pages() }

// Paged reports whether the file is a PDF.
func (d *Document) Paged() bool { return d.paged }

// Decode returns a page, counted from 0. Its sides are divided by the largest
// power of two that leaves at least wantPixels; 0 asks for the full size.
// A fault of the file is an [*Error], and the context's error comes back as it is.
func (d *Document) Decode(ctx context.Context, page, wantPixels int) (Page, error) {
	if page < 0 || page >= d.Pages() {
		return Page{}, fmt.Errorf("picture: no page %d among %d", page+1, d.Pages())
	}
	if err := ctx.Err(); err != nil {
		return Page{}, err
	}
	p, err := d.source.decode(ctx, page, wantPixels)
	if err != nil && ctx.Err() != nil {
		return Page{}, ctx.Err()
	}
	return p, err
}

// Close frees what the document holds. Decoded pages stay valid.
func (d *Document) Close() { d.source.close() }

// Memory returns an upper estimate of the bytes that Decode needs at its peak,
// judged from the header alone. It is 0 for a file that Open refuses.
func Memory(data []byte, wantPixels int) int64 {
	f, err := identify(data)
	if err != nil {
		return 0
	}
	s, err := openStill(f, data)
	if err != nil {
		return 0
	}
	return s.memory(wantPixels)
}
