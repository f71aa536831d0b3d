package picture

import "context"

// A page is decoded with FirstPixels, and again with CloserPixels if its grid is
// small. A large HEIC takes seconds at any size, so twice could pass the time
// limit. A document of such a format decodes the closer page at once, and keeps it.

// keepsCloser reports whether a request for wantPixels is served by shrinking the closer page.
func (h header) keepsCloser(wantPixels int) bool {
	return h.slow && wantPixels == FirstPixels && reduction(h.size, FirstPixels) > 1
}

// decodeOnce is decode, but for the closer page that it may keep or hand over.
func (d *Document) decodeOnce(ctx context.Context, j job) (Page, error) {
	if kept := d.closer; kept != nil && j.wantPixels == CloserPixels {
		d.closer = nil // the caller may draw on it
		return *kept, nil
	}
	if !d.keepsCloser(j.wantPixels) {
		return d.decode(ctx, j)
	}
	j.wantPixels = CloserPixels
	closer, err := d.decode(ctx, j)
	if err != nil {
		return Page{}, err
	}
	d.closer = &closer
	size := closer.Image.Rect.Size()
	first, err := flatten(ctx, rowsOf(closer.Image), size, reduction(size, FirstPixels))
	return Page{Image: first, Full: closer.Full}, err
}
