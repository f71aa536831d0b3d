package page

import (
	"html/template"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/svg"
)

// photoMarks are those that the script puts on the cells of a photo, the same as on a download. The first are named
// after the class of a cell. The others have a # where the script puts a symbol.
var photoMarks = map[string]template.HTML{
	"reason":      svg.Elements(scene.Highlight()),
	"next":        svg.Elements(scene.Frame(scene.Answer)),
	"mistake":     svg.Elements(scene.Ring()),
	"clash":       svg.Elements(scene.Ring()),
	"wrong-notes": svg.Elements(scene.RoundedFrame()),
	"doubt":       svg.Elements(scene.Query()),
	"note-doubt":  svg.Elements(scene.Query()),

	"answer":         svg.Elements(scene.Digit(scene.Answer, "#", answerHeight)),
	"guess":          svg.Elements(scene.GuessedDigit("#", answerHeight)),
	"answer-in-cage": svg.Elements(scene.Digit(scene.Answer, "#", answerHeight).In(clearOfSum)),
	"guess-in-cage":  svg.Elements(scene.GuessedDigit("#", answerHeight).In(clearOfSum)),
	"correction":     svg.Elements(scene.Badge(scene.Answer, "#")),
	"cover":          svg.Elements(scene.Cover()),
	"finished":       svg.Elements(scene.Tick(1.8).In(scene.Pt(-0.2, -0.6))),
}

const answerHeight = 0.46

var clearOfSum = scene.Pt(0.06, 0.1)
