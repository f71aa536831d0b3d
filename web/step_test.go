package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

func TestTheAPIDrawsTheStepThatIsAskedFor(t *testing.T) {
	const stuck = "3.68..9.7517...8...89..7..5.65.7..981.8...7..793..85.1651723489834519672972486153" // its hint has several steps
	s := start(t, Config{})
	drawn := func(query string) response {
		return s.described(t, accepting(job.PNGType, s.raw(hintPath+query, stuck)))
	}
	first, second := drawn(""), drawn("?step=2")
	if second.status != http.StatusOK || first.body == second.body || first.body != drawn("?step=1").body {
		t.Errorf("step 2 has the status %d; the picture without a step must be that of step 1, and not that of step 2", second.status)
	}
	for query, phrase := range map[string]string{"?step=99": "there is no step 99", "?step=0": "from 1", "?step=2&nudge": "use one of them"} {
		if got := drawn(query); got.status != http.StatusBadRequest || !strings.Contains(got.body, phrase) {
			t.Errorf("%s gives %d %.200q", query, got.status, got.body)
		}
	}
}
