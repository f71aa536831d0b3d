package sudokuscan_test

import (
	"fmt"
	"os"
	"testing"
)

// Each of these made pictures was once misread, and most were solved wrongly. They are stored, since the picture maker changes.
func TestPicturesThatWereMisread(t *testing.T) {
	scanner := newScanner(t)
	for name, want := range map[string]string{
		// A split by weight sets two true clues aside. The ink does not say which of the two is meant.
		"entry-lit-like-a-clue.jpg": "unsure 516237948897154362432968751368475129125693487974821635789342516253716894641589273 []",
		// A square that leaves out the last column reads as another puzzle.
		"last-column-cut-off.jpg": "unsure 275416938914238675638579124561742389782391456349685712453867291897124563126953847 []",
		// Cages that nobody drew fit what the glare hides, and no total checks them.
		"cages-under-glare.jpg": "ambiguous 829537146317246985564198237742861593638952471195374862956423718283719654471685329 []",
		// Nor does one check two faint borders that are put where they fit.
		"faint-cages-on-the-lines.jpg": "unsure 985267134134589267672143589358916742419732856726854391861475923247398615593621478 []",
		// It has three clues, and the many digits on its back look like a mirror image.
		"mirrored-by-its-back.jpg": "solved 694281735213795846857346291425139678769852413138674529371468952946523187582917364 []",
		// Its diagonals hardly show, and a digit that was rubbed out makes up for them.
		"rubbed-out-digit-as-a-clue.jpg": "unsure 953817264142596738678324195416932857527468913839175426265741389384259671791683542 []",
		// The grid on its back draws the finder's cells aside.
		"grid-on-the-back.jpg": "solved 152846379473912568896735214284691753769453182315287946937568421621374895548129637 []",
		// The mark reader alone takes parts of its box lines for bars.
		"bars-on-heavy-lines.jpg": "solved 245369178798124365316758294834275916971643852652891743423517689587936421169482537 []",
		// The edge of a thumb passes for a bar, which makes up for the clue under it.
		"thumb-as-a-bar.jpg": "unsure 916548237574329816832716549729463158385197624641285973263854791197632485458971362 []",
		// In these two, four rows and columns have boxes and a solution of their own.
		"six-with-a-four-inside.jpg": "solved 413256652314541632236541324165165423 []",
		"six-under-a-thumb.jpg":      "ambiguous 342156651243165432234615516324423561 []",
	} {
		file, err := os.ReadFile("testdata/regressions/" + name)
		if err != nil {
			t.Fatal(err)
		}
		reading, err := scanner.Read(t.Context(), file)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if g := reading.Games[0]; fmt.Sprint(g.Status, " ", g.Solution, g.Mistakes) != want {
			t.Errorf("%s: got %s %v %v, want %s", name, g.Status, g.Solution, g.Mistakes, want)
		}
	}
}
