package api

import (
	"net/http"
	"testing"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

func TestAcceptPicksTheReply(t *testing.T) {
	for accept, want := range map[string]string{
		"":                                  job.JSONType,
		"*/*":                               job.JSONType,
		"text/html":                         job.JSONType,
		"not a type":                        job.JSONType,
		"text/plain;q=0":                    job.JSONType,
		"application/json, text/plain, */*": job.JSONType,
		"*/*, text/plain":                   job.TextType,
		"application/json; charset=utf-8, text/plain;q=0.5": job.JSONType,
		"application/json;q=0, */*":                         job.TextType,
		"TEXT/Plain; Charset=UTF-8":                         job.TextType,
		"image/*":                                           job.JPEGType,
		"image/*, IMAGE/JPEG;Q=0":                           job.PNGType,
		"text/plain;q=0.2, image/png;q=0.8":                 job.PNGType,
	} {
		if got := acceptedType(&http.Request{Header: http.Header{"Accept": {accept}}}); got != want {
			t.Errorf("Accept: %s gives %s, want %s", accept, got, want)
		}
	}
}
