package web

import (
	"net/http"
	"strings"
	"testing"
)

const (
	friend            = "https://friend.example"
	allowOriginHeader = "Access-Control-Allow-Origin"
)

func fromFriend(request *http.Request) response {
	request.Header.Set("Origin", friend)
	return do(request)
}

func (s testServer) preflight(path string) *http.Request {
	request := must(http.NewRequest(http.MethodOptions, s.url+path, nil))
	request.Header.Set("Access-Control-Request-Method", http.MethodPost)
	request.Header.Set("Access-Control-Request-Headers", "content-type")
	return request
}

func TestCORSLetsNamedOriginsCallTheAPI(t *testing.T) {
	s := start(t, Config{CORSOrigins: "http://localhost:3000, https://Friend.example:443"})
	r := fromFriend(s.preflight(solvePath))
	r.want(t, 204)
	r.wantHeader(t, allowOriginHeader, friend)
	r.wantHeader(t, "Access-Control-Allow-Methods", "GET,HEAD,POST")
	r.wantHeader(t, "Access-Control-Allow-Headers", "Accept,Content-Type")

	for body, status := range map[string]int{puzzle: 200, "": 400} {
		r := fromFriend(s.raw(solvePath, body))
		r.want(t, status)
		r.wantHeader(t, allowOriginHeader, friend)
		r.wantHeader(t, "Access-Control-Expose-Headers", "Sudoku-Status,Sudoku-Mistakes,Sudoku-Techniques,Sudoku-Missing,Retry-After")
		r.wantHeader(t, "Access-Control-Allow-Credentials", "")
		r.wantHeader(t, "Vary", "Origin, Accept")
		r.wantHeader(t, "Cross-Origin-Resource-Policy", "same-origin") // browsers apply it only to requests without CORS
	}
	for _, path := range []string{"/", "/metrics", "/healthz"} {
		fromFriend(s.get(path)).wantHeader(t, allowOriginHeader, "")
	}
}

func TestCORSIsOnlyForOriginsThatAreNamed(t *testing.T) {
	for origins, allowed := range map[string]string{"": "", "https://other.example": "", "*": friend} {
		s := start(t, Config{CORSOrigins: origins})
		r := fromFriend(s.raw(solvePath, puzzle))
		r.want(t, 200)
		r.wantHeader(t, allowOriginHeader, allowed)
		fromFriend(s.preflight(solvePath)).wantHeader(t, allowOriginHeader, allowed)
	}
}

func TestAMalformedOriginStopsTheServer(t *testing.T) {
	for _, origin := range []string{"friend.example", friend + "/", "https://*.example", "null"} {
		if _, err := newServer(Config{CORSOrigins: origin}); err == nil || !strings.Contains(err.Error(), origin) {
			t.Errorf("%s: got %v", origin, err)
		}
	}
}
