package picture

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"
)

func TestPDFPages(t *testing.T) {
	d, err := Open(t.Context(), fixture(t, "pages.pdf"), 2)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	if !d.Paged() || d.Pages() != 2 {
		t.Fatalf("paged %t with %d pages, want 2", d.Paged(), d.Pages())
	}
	for page, full := range []image.Point{{2400, 1800}, {2400, 1200}} {
		p, err := d.Decode(t.Context(), page, 500_000)
		if err != nil {
			t.Fatal(err)
		}
		if p.Full != full || p.Image.Rect.Max != full.Div(2) {
			t.Errorf("page %d is %v of %v, want half of %v", page, p.Image.Rect.Max, p.Full, full)
		}
		checkLayout(t, p.Image)
		checkQuarters(t, p.Image, cardColors)
	}
}

func TestPDFPageLimit(t *testing.T) {
	_, err := Open(t.Context(), fixture(t, "pages.pdf"), 1)
	if e, ok := errors.AsType[*Error](err); !ok || e.Kind != TooLarge || !strings.Contains(e.Message, "2 pages, and the limit is 1") {
		t.Errorf("got %v", err)
	}
}

func TestPDFWithAVastPage(t *testing.T) {
	data := bytes.Replace(fixture(t, "pages.pdf"), []byte("[ 0 0 128 96 ]"), []byte("[0 0 99999 99]"), 1)
	if got := mustDecode(t, data, 0).Full; got != image.Pt(pageSide, 3) {
		t.Errorf("got %v", got)
	}
}

func TestBadPDFs(t *testing.T) {
	checkRefusal(t, fixture(t, "encrypted.pdf"), Unreadable, "encrypted")
	checkRefusal(t, []byte("%PDF-1.7\nnothing\n%%EOF\n"), Corrupt, "damaged")
	checkRefusal(t, append(fixture(t, "pages.pdf"), "9 0 obj <</Type"...), Corrupt, "cut off")
}

func TestPDFWithoutPoppler(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	checkRefusal(t, fixture(t, "pages.pdf"), Unsupported, "poppler-utils")
}
