package sudokupad

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	lzstring "github.com/daku10/go-lz-string"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

func pack(t *testing.T, text string) string {
	packed, err := lzstring.CompressToBase64(text)
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

func read(t *testing.T, address string) (Puzzle, error) {
	target, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	p, ok, err := ReadLink(target)
	if !ok {
		t.Fatal("not taken:", address)
	}
	return p, err
}

func TestUnpackReversesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 24))
	for range 500 {
		letters, text := []rune(`aaab{"é۴😀`), make([]rune, 1+random.IntN(300))
		for i, kinds := 0, 1+random.IntN(len(letters)); i < len(text); i++ {
			text[i] = letters[random.IntN(kinds)]
		}
		packed := strings.TrimRight(pack(t, string(text)), "=")
		if got, err := unpack(packed); got != string(text) {
			t.Fatalf("%q comes back as %q, %v", string(text), got, err)
		}
		if got, err := unpack(packed[:len(packed)/2]); err == nil {
			t.Fatalf("half of %q gives %q", string(text), got)
		}
	}
}

func TestAShortLinkCannotFillTheMemory(t *testing.T) {
	var stream []byte
	write := func(number, count int) {
		for bit := range count {
			stream = append(stream, byte(number>>bit&1))
		}
	}
	write(newByte, 2)
	write('a', 8)
	for code := firstPhrase + 1; code < 30_000; code++ { // each phrase is the last and one more
		write(code, bits.Len(uint(code)))
	}
	var packed []byte
	for six := range slices.Chunk(stream[:len(stream)/6*6], 6) {
		packed = append(packed, base64Figures[six[0]<<5|six[1]<<4|six[2]<<3|six[3]<<2|six[4]<<1|six[5]])
	}
	if _, err := unpack(string(packed)); !strings.Contains(fmt.Sprint(err), "longer than 1 MiB") {
		t.Errorf("got %v", err)
	}
}

// meaning lists all that some rules ask, whichever way they say it.
func meaning(r *rules.Rules) (all []string) {
	for _, c := range r.Constraints() {
		if c.Kind.Form() != rules.Each {
			all = append(all, fmt.Sprint(strings.NewReplacer("window", "extra", "region", "box").Replace(string(c.Kind)), r.Cells(c.Cells), c.Sum))
		}
	}
	for _, m := range r.Primitives().Masks {
		all = append(all, fmt.Sprint(m.Cell, m.Digits))
	}
	slices.Sort(all)
	return all
}

func TestALinkComesBackWithItsRules(t *testing.T) {
	random, linked := rand.New(rand.NewPCG(2, 24)), 0
	grounds := []rules.Description{
		{Size: 9}, {Size: 9, Windows: true}, {Size: 6, Box: []int{3, 2}, Diagonals: true}, {Size: 4},
		{Size: 6, Constraints: []rules.ConstraintDescription{{Kind: rules.Knight}}}, {Size: 9, Grids: rules.Layouts()[0].Grids},
	}
	for i := range 90 {
		r := varianttest.Puzzle{Description: grounds[i%len(grounds)]}.Rules(t)
		solution, _, _ := solver.Search(t.Context(), r, make(rules.Digits, r.Len()))
		if !r.Overlaps() {
			r = varianttest.Mixed(t, random, r, solution)
		}
		r, givens := varianttest.Random(t, random, r, solution)
		if address, ok := Link(r, givens); ok {
			linked++
			if p, err := read(t, address); err != nil || !slices.Equal(p.Givens, givens) || !slices.Equal(meaning(p.Rules), meaning(r)) {
				t.Fatalf("%+v comes back as %+v, %v", r.Describe(), p, err)
			}
		}
	}
	if linked < 70 {
		t.Errorf("only %d puzzles have a link", linked)
	}
}

func TestWhatMayBeARuleIsRefusedByName(t *testing.T) {
	const grid = `"grid":[[{"value":1,"given":true},{"value":2},{"centerPencilMarks":[3,4]},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]`
	for member, want := range map[string]string{
		`"sandwichsum":[{"cell":"R0C1","value":"5"}]`:                     `"sandwichsum"`,
		`"circle":[{"cells":["R1C1"]}]`:                                   `"circle"`,
		`"line":[{"lines":[["R1C1","R1C2"]]}]`:                            `"line"`,
		`"difference":[{"cells":["R1C1","R1C2"],"value":"2"}]`:            `"difference 2"`,
		`"killercage":[{"cells":["R1C1","R1C2"],"value":">3"}]`:           `"killercage >3"`,
		`"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R1C3"]]}]`:   `"pill arrow"`,
		`"negative":["foo"]`:                                              `"negative foo"`,
		`"thermometer":[{"lines":[["R1C1","R0C1"]]}]`:                     "outside",
		`"solution":[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]`:                    "own solution",
		`"sandwichsum":[],"disjointgroups":false,"line":[{"lines":[[]]}]`: "<nil>",
	} {
		p, err := read(t, "https://f-puzzles.com/?load="+pack(t, "{"+grid+","+member+"}"))
		if !strings.Contains(fmt.Sprint(err), want) || err == nil && fmt.Sprint(p.Givens[0], p.Entries[1], p.Marks[2]) != "1 2 34" {
			t.Errorf("%s: got %v, %v", member, p, err)
		}
	}
}

func TestSudokuPadsOwnForm(t *testing.T) {
	const start = `{id:'it\'s',cs:50,ce:[[{v:1},,,],[,,{v:2},],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],` +
		`[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],ca:[{v:'title: A, b'},{ce:[[3,0],[3,1]],v:7,unique:t}]`
	p, err := read(t, "https://sudokupad.app/scl"+pack(t, start+"}")+"?setting-nogrid=1")
	if err != nil || p.Givens.String() != "1.....2........." || p.Rules.Title() != "4×4 Killer Sudoku" {
		t.Errorf("got %v, %v", p, err)
	}
	if _, err := read(t, "https://sudokupad.app/ctc"+pack(t, start+",l:[{c:#0,c1:CFCFCF,wp:[[0.5,0.5],[1.5,1.5]]}]}")); !strings.Contains(fmt.Sprint(err), `"drawn lines"`) {
		t.Errorf("got %v", err)
	}
	for _, short := range []string{"https://sudokupad.app/abc123xyz", "https://f-puzzles.com/?id=y5abcdef", "https://app.crackingthecryptic.com/sudoku/NJbPwMVNwZ"} {
		if _, err := read(t, short); !strings.Contains(fmt.Sprint(err), "short link") {
			t.Errorf("%s: got %v", short, err)
		}
	}
}
