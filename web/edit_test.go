package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/draw"
)

// BenchmarkEdit compares an edit on the page with reading a 12 megapixel photo, both as the page's
// upload and as a bare scan by the API, which sends no picture back. The three take turns, so that
// a busy machine slows them alike. Its ns/op is the server's time for the edit.
func BenchmarkEdit(b *testing.B) {
	const mostBytes, mostPercent = 10_000, 10
	s := testServer{server: must(newServer(Config{Log: slog.New(slog.DiscardHandler), Timeout: patience})), url: "http://localhost:8080"}
	defer s.close()
	handler := s.routes()
	photo := string(twelveMegapixels("pencil.jpg", 92))
	scan := func() *http.Request { return s.raw("/api/v1/solve", photo) }
	upload := func() *http.Request { return asScript(s.form("/", "photo.jpg", photo, "do", "take")) }

	var game taken
	reply, _ := timedReply(b, handler, upload(), `"puzzles"`)
	if err := json.Unmarshal(reply, &game); err != nil {
		b.Fatal(err)
	}
	sheet := game.Puzzles[0].Sheet
	_, solved := labels("pencil")
	for cell := range solved {
		if sheet.Clues[cell] == '0' && sheet.Entries[cell] == '0' {
			sheet.Entries = fmt.Sprint(sheet.Entries[:cell], solved[cell], sheet.Entries[cell+1:])
			break
		}
	}

	for _, mode := range []string{"solve", "hint", "check"} {
		b.Run(mode, func(b *testing.B) {
			var scans, uploads, edits time.Duration
			add := func(total *time.Duration, request *http.Request, phrase string) {
				_, took := timedReply(b, handler, request, phrase)
				*total += took
			}
			for b.Loop() {
				add(&scans, scan(), `"solution"`)
				add(&uploads, upload(), `"puzzles"`)
				add(&edits, editRequest(s, sheet, mode), "data-unique")
			}
			sent := len(must(httputil.DumpRequestOut(editRequest(s, sheet, mode), true)))
			percent := 100 * edits.Seconds() / scans.Seconds()
			b.ReportMetric(float64(edits)/float64(b.N), "ns/op")
			b.ReportMetric(float64(sent), "B-sent/op")
			b.ReportMetric(1000*scans.Seconds()/float64(b.N), "ms/scan")
			b.ReportMetric(percent, "%-of-scan")
			b.ReportMetric(100*edits.Seconds()/uploads.Seconds(), "%-of-upload")
			if sent >= mostBytes || percent >= mostPercent {
				b.Errorf("an edit sends %d bytes and costs %.1f%% of a scan, want under %d and %d%%", sent, percent, mostBytes, mostPercent)
			}
		})
	}
}

// timedReply returns the body of a reply, which must hold a phrase, and the time that the server took over it.
func timedReply(b *testing.B, handler http.Handler, request *http.Request, phrase string) ([]byte, time.Duration) {
	b.Helper()
	reply, began := httptest.NewRecorder(), time.Now()
	handler.ServeHTTP(reply, request)
	took := time.Since(began)
	if reply.Code != http.StatusOK || !strings.Contains(reply.Body.String(), phrase) {
		b.Fatalf("%s: status %d, want 200 and %q in the body: %.600q", request.URL.Path, reply.Code, phrase, reply.Body)
	}
	return reply.Body.Bytes(), took
}

// editRequest is what Session.ask in assets/session.js posts.
func editRequest(s testServer, sheet storedSheet, mode string) *http.Request {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	for name, value := range map[string]string{
		"do": "update", "mode": mode, "clues": sheet.Clues, "entries": sheet.Entries,
		"doubts": strings.Trim(fmt.Sprint(sheet.Doubts), "[]"), "revealed": strings.Trim(fmt.Sprint(sheet.Revealed), "[]"),
	} {
		_ = writer.WriteField(name, value) // a buffer takes everything
	}
	_ = writer.Close()
	request := s.raw("/", body.String())
	request.Header.Set("Content-Type", writer.FormDataContentType())
	return asScript(request)
}

// asScript gives a request the script's header, and those that a browser adds.
func asScript(request *http.Request) *http.Request {
	for name, value := range map[string]string{
		"X-Requested-With": "XMLHttpRequest",
		"Accept":           "*/*",
		"Accept-Encoding":  "gzip, deflate, br, zstd",
		"Accept-Language":  "en-US,en;q=0.9",
		"Connection":       "keep-alive",
		"Cookie":           "mode=check",
		"Origin":           "http://" + request.Host,
		"Sec-Fetch-Dest":   "empty",
		"Sec-Fetch-Mode":   "cors",
		"Sec-Fetch-Site":   "same-origin",
		"User-Agent":       "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0",
	} {
		request.Header.Set(name, value)
	}
	return request
}

// twelveMegapixels returns a JPEG of a test photo, stretched to 4000×3000.
func twelveMegapixels(name string, quality int) []byte {
	small := must(jpeg.Decode(strings.NewReader(testFile(name))))
	large := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
	draw.ApproxBiLinear.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, large, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	return file.Bytes()
}
