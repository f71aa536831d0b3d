package web

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/web/internal/api"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

const (
	solvePath = "/api/v1/solve"
	hintPath  = "/api/v1/hint"
)

// described makes a request and holds the reply against the OpenAPI file that
// the server serves. A status, a type or a field that the file lacks is an error.
func (s testServer) described(t *testing.T, request *http.Request) response {
	t.Helper()
	spec := must(openapi3.NewLoader().LoadFromData([]byte(do(s.get("/api/v1/openapi.yaml")).body)))
	if err := spec.Validate(t.Context()); err != nil {
		t.Fatalf("openapi.yaml: %v", err)
	}
	for _, schema := range spec.Components.Schemas {
		schema.Value.WithoutAdditionalProperties()
	}
	r := do(request)
	path := spec.Paths.Find(request.URL.Path)
	route := &routers.Route{Spec: spec, PathItem: path, Operation: path.GetOperation(request.Method)}
	err := openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
		Status:                 r.status,
		Header:                 r.header,
		Body:                   io.NopCloser(strings.NewReader(r.body)),
		Options:                &openapi3filter.Options{IncludeResponseStatus: true},
	})
	if err != nil {
		t.Errorf("the reply %d %.200q breaks openapi.yaml: %.500v", r.status, r.body, err)
	}
	return r
}

func init() {
	openapi3filter.RegisterBodyDecoder(job.JPEGType, openapi3filter.FileBodyDecoder)
	openapi3filter.RegisterBodyDecoder(job.PNGType, openapi3filter.FileBodyDecoder)
}

// declaring returns a JPEG whose header claims another size.
func declaring(jpeg string, width, height uint16) string {
	data := []byte(jpeg)
	frame := bytes.Index(data, []byte{0xff, 0xc0, 0})
	binary.BigEndian.PutUint16(data[frame+5:], height)
	binary.BigEndian.PutUint16(data[frame+7:], width)
	return string(data)
}

func TestAPIReplies(t *testing.T) {
	s := start(t, Config{MaxUpload: 2 << 20})
	photo := testFile("newspaper.jpg")
	_, solved := labels("newspaper")
	clashing, sparse := "11"+strings.Repeat(".", 79), "1"+strings.Repeat(".", 80)
	unannounced := s.raw(solvePath, strings.Repeat(" ", 3<<20))
	unannounced.ContentLength = -1
	onePart := func(disposition, end string) *http.Request {
		request := s.raw(solvePath, "--b\r\nContent-Disposition: form-data; "+disposition+"\r\n\r\n"+photo+end)
		request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
		return request
	}

	for _, c := range []struct {
		name    string
		request *http.Request
		status  int
		phrase  string
	}{
		{"text", s.raw(solvePath, puzzle), 200, `"solution":"` + solution},
		{"text in a form", s.form(solvePath, "p.sdm", puzzle), 200, `"file":"p.sdm"`},
		{"raw photo", s.raw(solvePath, photo), 200, `"solution":"` + solved.String()},
		{"photo in a form", s.form(solvePath, "<b>.jpg", photo), 200, `"file":"\u003cb\u003e.jpg"`},
		{"unsolvable", s.raw(solvePath, clashing), 200, `"clashes":["r1c1","r1c2"]`},
		{"ambiguous", s.raw(solvePath, sparse), 200, `"status":"ambiguous"`},
		{"unknown Accept", accepting("application/xml", s.raw(solvePath, puzzle)), 200, `"status":"solved"`},
		{"as text", accepting("image/png;q=0.5, text/*", s.raw(solvePath, puzzle)), 200, solution + "\n"},
		{"as text in a layout", accepting(job.TextType, s.raw(solvePath+"?format=sdk", puzzle)), 200, solution[:9] + "\n"},
		{"ambiguous as text", accepting(job.TextType, s.raw(solvePath, sparse)), 200, "# ambiguous"},
		{"as a printed grid", accepting(job.PNGType, s.raw(solvePath, puzzle)), 200, "\x89PNG"},
		{"hint", s.raw(hintPath, puzzle), 200, `"kind":"place"`},
		{"hint for a mistake", s.raw(hintPath, testFile("pencil.jpg")), 200, `"kind":"mistake"`},
		{"hint as text", accepting(job.TextType, s.raw(hintPath, puzzle)), 200, "Write "},
		{"hint as a picture", accepting(job.JPEGType, s.raw(hintPath, photo)), 200, "\xff\xd8"},

		{"empty", s.raw(solvePath, ""), 400, "nothing was sent"},
		{"short line", s.raw(solvePath, puzzle+"\n"+puzzle[1:]), 400, "line 2"},
		{"cut-off photo", s.raw(solvePath, photo[:len(photo)/3]), 400, `"corrupt_input"`},
		{"cut-off form", onePart("name=image", ""), 400, `"corrupt_input"`},
		{"misnamed field", onePart("name=photo; filename=a.jpg", "\r\n--b--\r\n"), 400, "is in the field"},
		{"two files", s.form(solvePath, "a", puzzle, "image", puzzle), 400, "several files"},
		{"three corners", s.raw(solvePath+"?corners=1,2,3,4,5,6", photo), 400, `"bad_puzzle"`},
		{"unknown layout", accepting(job.TextType, s.raw(solvePath+"?format=xml", puzzle)), 400, "the formats are"},
		{"too many bytes", s.raw(solvePath, strings.Repeat(" ", 2<<20+1)), 413, "over 2 MiB"},
		{"too many bytes in a form", s.form(solvePath, "a", strings.Repeat(" ", 2<<20+1)), 413, "over 2 MiB"},
		{"too many bytes, unannounced", unannounced, 413, "over 2 MiB"},
		{"too long a field", s.form(solvePath, "a", puzzle, "photo", strings.Repeat(" ", 1<<20)), 413, "other fields"},
		{"too many pixels", s.raw(solvePath, declaring(photo, 20000, 20000)), 413, "megapixels"},
		{"too many puzzles", s.raw(solvePath, strings.Repeat(puzzle+"\n", 1001)), 413, "1000 puzzles"},
		{"archive", s.raw(solvePath, "PK\x03\x04\x00\x00\x08\x00\x00\x00\x00\x01"), 415, `"unsupported_format"`},
		{"no grid", s.raw(hintPath, testFile("no-grid.jpg")), 422, `"no_grid"`},
		{"no such page", accepting(job.PNGType, s.raw(solvePath+"?page=2", photo)), 422, "page"},

		{"alive", s.get("/healthz"), 200, "ok"},
		{"ready", s.get("/readyz"), 200, "ready"},
		{"metrics", s.get("/metrics"), 200, "sudokuscan_queue_depth 0"},
		{"description", s.get("/api/v1/openapi.yaml"), 200, "openapi: 3"},
	} {
		t.Run(c.name, func(t *testing.T) { s.described(t, c.request).want(t, c.status, c.phrase) })
	}
	eventually(t, "all memory is given back", func() bool { return s.runner.Memory.Transfers.Lent()+s.runner.Memory.Pixels.Lent() == 0 })
}

func TestTimeoutIs503(t *testing.T) {
	s := start(t, Config{Timeout: time.Nanosecond})
	s.described(t, s.raw(solvePath, testFile("newspaper.jpg"))).want(t, 503, `"timeout"`)
}

func TestStatusHeaderNamesThePuzzleInDoubt(t *testing.T) {
	s := start(t, Config{})
	r := do(accepting(job.PNGType, s.raw(solvePath, puzzle+"\n1"+strings.Repeat(".", 80))))
	if got := r.header.Get(api.StatusHeader); got != "ambiguous" {
		t.Errorf("%s = %q, want ambiguous", api.StatusHeader, got)
	}
}

// puzzlesIn returns the puzzles that the API finds in a picture, which must be so many.
func (s testServer) puzzlesIn(t *testing.T, picture string, count int) []jsoncodec.Puzzle {
	t.Helper()
	var line struct{ Puzzles []jsoncodec.Puzzle }
	r := do(s.raw(solvePath, picture))
	if err := json.Unmarshal([]byte(r.body), &line); err != nil || len(line.Puzzles) != count {
		t.Fatalf("want %d puzzles in %.300q (%v)", count, r.body, err)
	}
	return line.Puzzles
}

func TestCornersChooseThePuzzle(t *testing.T) {
	s := start(t, Config{})
	photo := testFile("two-puzzles.jpg")
	both := s.puzzlesIn(t, photo, 2)
	r := do(s.form(solvePath, "two.jpg", photo, "corners", fmt.Sprint(*both[1].Corners)))
	r.want(t, 200, both[1].Solution.String())
	if strings.Contains(r.body, both[0].Solution.String()) {
		t.Error("the puzzle outside the corners was read too")
	}
}

func TestReturnedPictureHasItsSizeAndNoMetadata(t *testing.T) {
	s := start(t, Config{})
	const secret = "GPS 48.8584 N 2.2945 E"
	photo := testFile("newspaper.jpg")
	exif := "Exif\x00\x00II*\x00\x08\x00\x00\x00\x00\x00\x00\x00\x00\x00" + secret
	tagged := photo[:2] + "\xff\xe1\x00" + string(rune(len(exif)+2)) + exif + photo[2:]
	sent, _, _ := image.DecodeConfig(strings.NewReader(photo))

	for _, mediaType := range []string{job.JPEGType, job.PNGType} {
		r := s.described(t, accepting(mediaType, s.raw(solvePath, tagged)))
		got, format, err := image.DecodeConfig(strings.NewReader(r.body))
		if err != nil || "image/"+format != mediaType || got.Width != sent.Width || got.Height != sent.Height {
			t.Errorf("got a %s of %d×%d (%v), want %s of %d×%d", format, got.Width, got.Height, err, mediaType, sent.Width, sent.Height)
		}
		if strings.Contains(r.body, secret) || strings.Contains(r.body, "Exif") {
			t.Errorf("the %s carries the upload's metadata", mediaType)
		}
	}
}

func TestAPITakesVariantsInEveryMode(t *testing.T) {
	const killer = `{"rules":{"size":4,"cages":[{"sum":3,"cells":["r1c1","r1c2"]}]},"givens":"1..4.4.22.4..3.1","read":"13.4.4.22.4..3.1","marks":{"r1c3":"23"}}`
	s := start(t, Config{})
	for route, text := range map[string]string{
		"solve": "1234341221434321 # 1 mistake: r1c2\n", "read": `"sum":3,"cells":["r1c1","r1c2"]}]},"read":"13.4.4.22.4..3.1"`, "check": "1 mistake: r1c2.\n", "hint": "The entry in r1c2 is wrong",
	} {
		path := "/api/v1/" + route
		s.described(t, accepting(job.TextType, s.raw(path, killer))).want(t, 200, text)
		s.described(t, accepting(job.PNGType, s.raw(path, killer))).want(t, 200, "PNG")
		r := s.described(t, s.raw(path, killer))
		r.want(t, 200, `"cages":[{"sum":3`, `"mistakes":["r1c2"]`, `"marks":{"r1c3":"23"}`)
		if told, may := strings.Contains(r.body, `"solution"`), route == "solve" || route == "read"; told != may {
			t.Errorf("%s: the solution is told: %v", route, told)
		}
	}
	s.described(t, s.raw(solvePath+"?rules=diagonal", puzzle)).want(t, 200, `"diagonals":true`, "unsolvable")
	s.described(t, s.raw(solvePath+"?rules=xyz", puzzle)).want(t, 400, "the rules are")
	s.described(t, accepting(job.TextType, s.raw(solvePath+"?format=poj", killer))).want(t, 400, "9×9")
	do(s.form("/", "killer.json", killer)).want(t, 200, "4×4 Killer Sudoku")
}
