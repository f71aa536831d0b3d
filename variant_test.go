package sudokuscan_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"image"
	"image/draw"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

var firstVariant = flag.Int("first", 0, "the number of the first made picture of each variant")

// kinds holds, for each kind of Sudoku, the variants that its pictures take in turn.
var kinds = map[string][]synth.Variant{
	"killer":   {{Killer: true}},
	"setters":  {{Killer: true, Sparse: true}, {Killer: true, Sumless: true}, {Killer: true, CagesOnLines: true}},
	"jigsaw":   {{Jigsaw: true}},
	"diagonal": {{Diagonals: true}},
	"windoku":  {{Windows: true}},
	"small":    {{Size: 4}, {Size: 6}, {Size: 8}},
	"large":    {{Size: 16, Symbols: rules.Hex}, {Size: 12, Symbols: rules.Numbers}, {Size: 10}, {Size: 16}, {Size: 12}},
	"mixed":    {{Size: 6, Killer: true}, {Size: 7, Jigsaw: true}, {Diagonals: true, Windows: true}, {Jigsaw: true, Diagonals: true}, {Jigsaw: true, Killer: true}},
}

// variantPhoto makes a photo of a page, as a rule with some handwriting on it. One in eight is turned.
func variantPhoto(kind string, i int, damage synth.Damage) synth.Picture {
	random := rand.New(rand.NewPCG(1<<41, uint64(i)))
	return new(synth.Maker).Make(random.Uint64(), synth.Recipe{
		Variant: kinds[kind][i%len(kinds[kind])], CellSize: 48 + 32*random.Float64(), Margin: 0.5 + random.Float64(),
		Entries: max(random.Float64()-0.3, 0), Marks: max(random.Float64()-0.7, 0),
		Wear: 0.05 + 0.35*random.Float64(), Turn: 90 * float64(random.IntN(4)*(random.IntN(6)/5)), Damage: damage,
	})
}

// outcomeOf says whether a picture is solved "right" or "wrong", or else what its status is.
func outcomeOf(tb testing.TB, scanner *sudokuscan.Scanner, file []byte, solution rules.Digits) string {
	tb.Helper()
	reading, err := scanner.Read(tb.Context(), file)
	if err != nil {
		return "refused"
	}
	switch g := reading.Games[0]; {
	case g.Status != sudokuscan.Solved && (g.Advice.Text == "" || g.Status == sudokuscan.Unsure && len(g.Uncertain) == 0):
		tb.Errorf("a game is %s, with uncertain %v and advice %q", g.Status, g.Uncertain, g.Advice.Text)
		return string(g.Status)
	case g.Status != sudokuscan.Solved:
		return string(g.Status)
	case slices.Equal(g.Solution, solution):
		return "right"
	}
	return "wrong"
}

// readVariants fails on any wrong solution that is called solved, and counts the outcomes.
func readVariants(tb testing.TB, kind string, pictures int, damages ...synth.Damage) map[string]int {
	tb.Helper()
	scanner, outcomes := newScanner(tb), map[string]int{}
	for i := *firstVariant; i < *firstVariant+pictures; i++ {
		pic := variantPhoto(kind, i, damages[i%len(damages)])
		outcome := outcomeOf(tb, scanner, fileOf(tb, pic.Image), pic.Games[0].Solution)
		if outcomes[outcome]++; outcome == "wrong" {
			tb.Errorf("%s %d is called solved with a wrong solution", kind, i)
		} else if outcome != "right" && len(damages) == 1 {
			tb.Logf("%s %d is %s", kind, i, outcome)
		}
	}
	return outcomes
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("reads many pictures")
	}
}

var anyDamage = []synth.Damage{synth.Blur, synth.Glare, synth.Thumb, synth.Crop}

func TestSweepPhotosOfEveryKind(t *testing.T) {
	skipIfShort(t)
	const pictures = 10
	for kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			least := 8
			if kind == "setters" {
				least = 4
			}
			if outcomes := readVariants(t, kind, pictures, synth.Undamaged); outcomes["right"] < least {
				t.Errorf("the outcomes are %v", outcomes)
			}
			readVariants(t, kind, len(anyDamage), anyDamage...)
		})
	}
}

func reportOutcomes(b *testing.B, outcomes map[string]int) {
	for outcome, n := range outcomes {
		b.ReportMetric(float64(n), outcome)
	}
}

func BenchmarkVariants(b *testing.B) {
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		b.Run(kind+"/whole", func(b *testing.B) { reportOutcomes(b, readVariants(b, kind, 200, synth.Undamaged)) })
		b.Run(kind+"/damaged", func(b *testing.B) { reportOutcomes(b, readVariants(b, kind, 144, anyDamage...)) })
	}
}

func onlyGame(t *testing.T, scanner *sudokuscan.Scanner, img image.Image, options ...sudokuscan.ScanOption) sudokuscan.Game {
	t.Helper()
	reading, err := scanner.ReadImage(t.Context(), img, options...)
	if err != nil || len(reading.Games) != 1 {
		t.Fatalf("want one game, got %v, %v", reading, err)
	}
	return reading.Games[0]
}

func cleanPrint(seed uint64, v synth.Variant) synth.Picture {
	return new(synth.Maker).Make(seed, synth.Recipe{Variant: v, CellSize: 60, Margin: 0.6})
}

// A picture may be in doubt. Any other must show its true rules.
func TestTheRulesAreReadExactly(t *testing.T) {
	skipIfShort(t)
	scanner := newScanner(t)
	for _, v := range slices.Concat(slices.Collect(maps.Values(kinds))...) {
		exact := 0
		for seed := range uint64(3) {
			pic := cleanPrint(seed, v)
			reading, err := scanner.ReadImage(t.Context(), pic.Image)
			if err != nil || reading.Games[0].Status != sudokuscan.Solved {
				continue
			}
			g, truth := reading.Games[0], pic.Games[0]
			got, want := g.Rules.Describe(), truth.Rules.Describe()
			for _, d := range []rules.Description{got, want} {
				slices.SortFunc(d.Cages, func(a, b rules.CageDescription) int { return a.Cells[0].Compare(b.Cells[0]) })
			}
			if slices.Equal(g.Solution, truth.Solution) && reflect.DeepEqual(got, want) {
				exact++
			} else {
				t.Errorf("%+v with seed %d is read as\n%v, want\n%v", v, seed, got, want)
			}
		}
		if exact == 0 {
			t.Errorf("no picture of %+v is solved under its rules", v)
		}
	}
}

// wipe paints over a box that is measured from the grid's corner, in the colour beside it.
func wipe(pic synth.Picture, x, y, width, height float64) {
	from, to := pic.Games[0].Mesh.At(x-width/2, y-height/2), pic.Games[0].Mesh.At(x+width/2, y+height/2)
	box := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-1)
	draw.Draw(pic.Image, box, image.NewUniform(pic.Image.At(box.Max.X, box.Max.Y)), image.Point{}, draw.Src)
}

func TestAKillerThatLacksASumIsSolvedByTheRestOrDoubted(t *testing.T) {
	skipIfShort(t)
	scanner, solved := newScanner(t), 0
	for seed := range uint64(6) {
		pic := cleanPrint(seed, synth.Variant{Killer: true})
		truth := pic.Games[0]
		c := 30 + slices.IndexFunc(truth.Sums[30:], func(s synth.Sum) bool { return s.Text != "" })
		box := truth.Sums[c].Box
		wipe(pic, box.X, box.Y, box.Width, box.Height)
		switch g := onlyGame(t, scanner, pic.Image); {
		case g.Status == sudokuscan.Solved && slices.Equal(g.Solution, truth.Solution):
			solved++
		case g.Status == sudokuscan.Solved || !g.HasDoubts():
			t.Errorf("seed %d: %s, with repairs %v and the advice %q", seed, g.Status, g.CorrectedParts, g.Advice.Text)
		}
	}
	if solved < 3 {
		t.Errorf("only %d are solved", solved)
	}
}

func TestSweepAClassicWithAHiddenClueIsNeverAVariant(t *testing.T) {
	skipIfShort(t)
	scanner, ambiguous := newScanner(t), 0
	for i := range 30 {
		pic := anyPicture(i, func(r *synth.Recipe, _ *rand.Rand) { r.Entries, r.Variety = 0, 0.5 })
		clue, _ := pic.Games[0].Find(slices.IndexFunc(pic.Games[0].Givens, func(digit uint8) bool { return digit != 0 }), evidence.LargeDigit)
		box := clue.Box
		wipe(pic, box.X, box.Y, box.Width+0.08, box.Height+0.08)
		reading, err := scanner.ReadImage(t.Context(), pic.Image)
		if err != nil {
			continue
		}
		if g := reading.Games[0]; g.Status == sudokuscan.Ambiguous {
			ambiguous++
		} else if g.Status == sudokuscan.Solved && !g.Rules.IsClassic() {
			t.Errorf("picture %d is solved under %+v", i, g.Rules.Describe())
		}
	}
	if ambiguous < 5 {
		t.Errorf("only %d lack a clue that they need", ambiguous)
	}
}

// The Killer's cages are darker than its thin lines, and must not draw its mesh away from them.
func TestAKillerIsSolvedBesideAClassic(t *testing.T) {
	page := image.NewRGBA(image.Rect(0, 0, 1785, 894))
	for name, left := range map[string]int{"newspaper.jpg": 0, "killer.jpg": 888} {
		file, _ := os.ReadFile("testdata/images/" + name)
		photo, _, err := image.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		draw.Draw(page, photo.Bounds().Add(image.Pt(left, 0)), photo, image.Point{}, draw.Src)
	}
	reading, err := newScanner(t).ReadImage(t.Context(), page)
	if err != nil || len(reading.Games) != 2 {
		t.Fatalf("got %v, %v", reading, err)
	}
	if g := reading.Games[1]; g.Status != sudokuscan.Solved || !strings.HasPrefix(g.Solution.String(), "982165374561347298") {
		t.Errorf("the Killer is %s: %v", g.Status, g.Solution)
	}
}

func TestSeveralKindsInOnePicture(t *testing.T) {
	pics := []synth.Picture{cleanPrint(1, synth.Variant{Killer: true}), cleanPrint(2, synth.Variant{}), cleanPrint(3, synth.Variant{Size: 8})}
	page, left := image.NewRGBA(image.Rect(0, 0, 1800, 620)), 0
	for _, pic := range pics {
		draw.Draw(page, pic.Image.Rect.Add(image.Pt(left, 0)), pic.Image, image.Point{}, draw.Src)
		left += pic.Image.Rect.Dx()
	}
	reading, err := newScanner(t).ReadImage(t.Context(), page)
	if err != nil || len(reading.Games) != len(pics) {
		t.Fatalf("got %v, %v", reading, err)
	}
	for i, g := range reading.Games {
		if g.Status != sudokuscan.Solved || !slices.Equal(g.Solution, pics[i].Games[0].Solution) {
			t.Errorf("game %d is %s: %v", i, g.Status, g.Solution)
		}
	}
}

func TestMarkedCornersAndGivenGroups(t *testing.T) {
	scanner := newScanner(t)
	for _, size := range []int{4, 6, 8, 12, 16} {
		pic := cleanPrint(2, synth.Variant{Size: size})
		corners := (&sudokuscan.Place{Mesh: pic.Games[0].Mesh}).Corners()
		if g := onlyGame(t, scanner, pic.Image, sudokuscan.WithCorners(corners)); !slices.Equal(g.Solution, pic.Games[0].Solution) {
			t.Errorf("the corners of %d×%[1]d cells give %d cells: %s", size, g.Rules.Len(), g.Status)
		}
	}
	if g := onlyGame(t, scanner, cleanPrint(2, synth.Variant{}).Image, sudokuscan.WithGroups(rules.Diagonal)); g.Rules.OfKind(rules.Diagonal) == nil {
		t.Error("diagonals that were asked for are left out")
	}
	if _, err := scanner.Read(t.Context(), fileOf(t, cleanPrint(2, synth.Variant{Size: 6}).Image), sudokuscan.WithRules(rules.Classic())); !hasCode(err, sudokuscan.NoGrid) {
		t.Errorf("the classic rules give %v for 6×6 cells", err)
	}
}

func corpusPictures(t *testing.T, folder string) map[string][]byte {
	skipIfShort(t)
	paths, _ := filepath.Glob(filepath.Join(corpus.Path(t, "corpus/"+folder), "*"))
	files := map[string][]byte{}
	for _, path := range paths {
		if !slices.Contains([]string{".json", ".tsv", ".txt"}, filepath.Ext(path)) {
			data, err := os.ReadFile(path)
			if files[path] = data; err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(files) == 0 {
		t.Fatal("no pictures")
	}
	return files
}

func TestSweepRealVariants(t *testing.T) {
	t.Parallel()
	scanner, outcomes := newScanner(t), map[string]int{}
	for path, file := range corpusPictures(t, "variant") {
		var label struct{ Solution rules.Digits }
		text, err := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".json")
		if err := errors.Join(err, json.Unmarshal(text, &label)); err != nil {
			t.Fatal(err)
		}
		outcome := outcomeOf(t, scanner, file, label.Solution)
		if outcomes[outcome]++; outcome != "right" {
			t.Log(filepath.Base(path), outcome)
		}
	}
	if outcomes["right"] < 64 || outcomes["wrong"] > 0 {
		t.Errorf("the outcomes are %v", outcomes)
	}
}

// BenchmarkKillerBesideClassic reports the time for a photo of a Killer over that for a like one of a classic.
func BenchmarkKillerBesideClassic(b *testing.B) { besideClassic(b, synth.Variant{Killer: true}, 70) }

func besideClassic(b *testing.B, other synth.Variant, cellSize float64) {
	b.Helper()
	scanner := newScanner(b)
	var took [2]time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		for i, v := range []synth.Variant{{}, other} {
			file := fileOf(b, new(synth.Maker).Make(seed, synth.Recipe{Variant: v, CellSize: cellSize, Margin: 1.5, Wear: 0.2}).Image)
			start := time.Now()
			_, _ = scanner.Read(b.Context(), file) // a refusal takes its time too
			took[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(took[1])/float64(took[0]), "×classic")
}

func TestAPrintedVariantReadsBackAndItsAnswerSparesTheSums(t *testing.T) {
	skipIfShort(t)
	scanner := newScanner(t)
	for _, v := range []synth.Variant{{Killer: true}, {Jigsaw: true}, {Diagonals: true, Windows: true}, {Size: 16, Symbols: rules.Hex}} {
		truth := cleanPrint(4, v).Games[0]
		printed, err := mustSolve(t, sudokuscan.Game{Rules: truth.Rules, Givens: truth.Givens}).Print(t.Context(), sudokuscan.ShowNothing)
		if err != nil {
			t.Fatal(err)
		}
		g := onlyGame(t, scanner, printed)
		if g.Status != sudokuscan.Solved || !slices.Equal(g.Solution, truth.Solution) || g.Marks != nil {
			t.Fatalf("%+v is %s, with the marks %v: %s", v, g.Status, g.Marks, g.Advice.Text)
		}
		if err := g.Draw(t.Context(), printed, sudokuscan.ShowSolution); err != nil {
			t.Fatal(err)
		}
		if again := onlyGame(t, scanner, printed); !again.Finished() || again.CorrectedParts != nil {
			t.Errorf("with its answer drawn in, %+v reads as %v, after the repairs %v", v, again.Read(), again.CorrectedParts)
		}
	}
}
