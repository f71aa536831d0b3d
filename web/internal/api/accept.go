package api

import (
	"net/http"
	"slices"
	"strings"

	"github.com/elnormous/contenttype"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

const inUTF8 = "; charset=utf-8"

// offers are the types of reply, the default first. Text and JSON name their
// charset, or they would not match a client that asks for it.
var offers = []contenttype.MediaType{
	contenttype.NewMediaType(job.JSONType + inUTF8),
	contenttype.NewMediaType(job.TextType + inUTF8),
	contenttype.NewMediaType(job.JPEGType),
	contenttype.NewMediaType(job.PNGType),
}

// acceptedType returns the type of reply that a request prefers, and JSON if it accepts none.
func acceptedType(request *http.Request) string {
	// Of equal weights the library takes the first, and a type by name should beat a wildcard.
	ranges := strings.Split(strings.Join(request.Header.Values("Accept"), ","), ",")
	slices.SortStableFunc(ranges, func(a, b string) int { return strings.Count(a, "*") - strings.Count(b, "*") })
	preferred, _, err := contenttype.GetAcceptableMediaTypeFromHeader(strings.TrimSpace(strings.Join(ranges, ",")), offers)
	if err != nil {
		return job.JSONType
	}
	return preferred.MIME()
}
