package notation_test

import (
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/notation"
)

func TestALinkKeepsItsRulesAndNotes(t *testing.T) {
	const address = "http://localhost/?variant=v1_size-4_box-2-2_diagonals_cage-3-0-1&clues=0000040020400300&entries=0030000000000000&notes=12-12"
	s, err := notation.NewDecoder(strings.NewReader(address)).Decode()
	if err != nil {
		t.Fatal(err)
	}
	if d := s.Rules.Describe(); !d.Diagonals || len(d.Cages) != 1 || s.Entries[2] != 3 || s.Marks[1].String() != "12" {
		t.Errorf("got %+v with the entries %v and the marks %v", d, s.Entries, s.Marks)
	}
	for damage, want := range map[string]string{"cage-3-0-99": "damaged", "cage-9-0-1": "impossible sum"} {
		_, err := notation.NewDecoder(strings.NewReader(strings.Replace(address, "cage-3-0-1", damage, 1))).Decode()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", damage, err)
		}
	}
}
