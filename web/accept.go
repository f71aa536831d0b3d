package web

import (
	"net/http"
	"slices"
	"strings"

	"github.com/elnormous/contenttype"
)

const (
	jsonType = "application/json"
	textType = "text/plain"
	inUTF8   = "; charset=utf-8"
)

// offers are the types of reply, the default first. Text and JSON name their
// charset, or they would not match a client that asks for it.
var offers = []contenttype.MediaType{
	contenttype.NewMediaType(jsonType + inUTF8),
	contenttype.NewMediaType(textType + inUTF8),
	contenttype.NewMediaType(jpegType),
	contenttype.NewMediaType(pngType),
}

// acceptedType returns the type of reply that a request prefers, and JSON if it accepts none.
func acceptedType(request *http.Request) string {
	// Of equal weights the library takes the first, and a type by name should beat a wildcard.
	ranges := strings.Split(strings.Join(request.Header.Values("Accept"), ","), ",")
	slices.SortStableFunc(ranges, func(a, b string) int { return strings.Count(a, "*") - strings.Count(b, "*") })
	preferred, _, err := contenttype.GetAcceptableMediaTypeFromHeader(strings.TrimSpace(strings.Join(ranges, ",")), offers)
	if err != nil {
		return jsonType
	}
	return preferred.MIME()
}
