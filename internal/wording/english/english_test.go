package english_test

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

func Example() {
	for _, items := range [][]int{{1}, {1, 2}, {1, 2, 3}} {
		fmt.Println(english.Count(len(items), "digit")+":", english.List(items))
	}
	// Output:
	// 1 digit: 1
	// 2 digits: 1 and 2
	// 3 digits: 1, 2 and 3
}
