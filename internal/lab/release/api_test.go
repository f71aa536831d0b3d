package release

import (
	"fmt"
	"regexp"
	"testing"
)

var pinnedHeaders = []string{
	"Cache-Control", "Content-Disposition", "Content-Type", "Cross-Origin-Resource-Policy",
	"Referrer-Policy", "Sudoku-Status", "X-Content-Type-Options",
}

// head returns the status and the headers as a transcript's lines.
func (r reply) head() []string {
	headers := map[string]string{}
	for _, name := range pinnedHeaders {
		headers[name] = r.header.Get(name)
	}
	for _, name := range []string{"Content-Security-Policy", "ETag"} {
		if r.header.Get(name) != "" {
			headers[name] = "set"
		}
	}
	return []string{fmt.Sprint("status ", r.status), "headers|" + toJSON(withoutEmpty(headers))}
}

func (r reply) whole() []string { return append(r.head(), quote("body", r.body)...) }

var metric = regexp.MustCompile(`(?m)^# TYPE (sudokuscan_\w+) (\w+)$`)

func TestAPI(t *testing.T) {
	t.Parallel()
	s := serve(t)
	replay(t, "api", func(t *testing.T, words []string) []string { return s.send(t, words).whole() })
	replay(t, "routes", func(t *testing.T, words []string) []string { return s.send(t, words).head() })
	replay(t, "metrics", func(t *testing.T, words []string) []string {
		s.send(t, []string{"POST", "/api/v1/solve", "@newspaper.jpg"}) // some metrics appear with their first value
		types := map[string]string{}
		for _, m := range metric.FindAllStringSubmatch(string(s.send(t, words).body), -1) {
			types[m[1]] = m[2]
		}
		return []string{"types|" + toJSON(types)}
	})
}

func TestAPIRefusals(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{
		"api-refusals": {"--max-upload", "1", "--max-pages", "1"},
		"api-timeout":  {"--timeout", "1ns"},
	} {
		s := serve(t, flags...)
		replay(t, name, func(t *testing.T, words []string) []string { return withoutMessages(s.send(t, words).whole()) })
	}
}
