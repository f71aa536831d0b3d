package notation_test

import (
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/notation"
)

func TestPastedCandidatesKeepTheirRules(t *testing.T) {
	const text = `# sudokuscan candidates, version A {"size":4,"diagonals":true}
| 1  23 | 34 4  |
| 34 34 | 1  2  |
| 23 1  | 4  23 |
| 4  23 | 23 1  |
`
	for name, pasted := range map[string]string{
		"quoted mail":    "> " + strings.ReplaceAll(text, "\n", "\n> "),
		"word processor": strings.NewReplacer(" ", "\u00a0 ", `"`, "”").Replace(text),
	} {
		s, err := notation.NewDecoder(strings.NewReader(pasted)).Decode()
		if err != nil || !s.Rules.Describe().Diagonals || s.Marks[1].String() != "23" {
			t.Errorf("%s gives %+v, %v", name, s, err)
		}
	}
}
