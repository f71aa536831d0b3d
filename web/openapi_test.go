package web

import (
	"encoding/json"
	"net/http"
	"reflect"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// exampleRequests returns the bodies by their names.
func exampleRequests(spec *openapi3.T) map[string]string {
	requests := map[string]string{}
	for _, content := range spec.Components.RequestBodies["Upload"].Value.Content {
		for name, example := range content.Examples {
			text, isText := example.Value.Value.(string)
			if !isText {
				text = string(must(json.Marshal(example.Value.Value)))
			}
			requests[name] = text
		}
	}
	return requests
}

// Each example of a reply answers the example of a request that has its name.
func TestOpenAPIExamplesAreRealReplies(t *testing.T) {
	s := start(t, Config{})
	spec := must(openapi3.NewLoader().LoadFromData(must(files.ReadFile("openapi.yaml"))))
	requests := exampleRequests(spec)
	for _, path := range []string{solvePath, hintPath, checkPath, readPath} {
		for _, status := range []int{http.StatusOK, http.StatusBadRequest} {
			contents := spec.Paths.Find(path).Post.Responses.Status(status).Value.Content
			if len(contents[job.JSONType].Examples) == 0 {
				t.Errorf("%s has no example of a %d", path, status)
			}
			for mediaType, content := range contents {
				for name, example := range content.Examples {
					r := s.described(t, accepting(mediaType, s.raw(path, requests[name])))
					var got any = r.body
					if mediaType == job.JSONType {
						_ = json.Unmarshal([]byte(r.body), &got) // if it fails, the comparison does too
					}
					if r.status != status || !reflect.DeepEqual(got, example.Value.Value) {
						t.Errorf("%s, example %s as %s: the server answers %d %s", path, name, mediaType, r.status, r.body)
					}
				}
			}
		}
	}
}
