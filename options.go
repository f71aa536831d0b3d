package sudokuscan

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A ScanOption changes one reading of a picture.
type ScanOption func(*settings)

type settings struct {
	rules   *rules.Rules
	groups  []rules.Kind
	names   rules.Names
	corners *[4]image.Point
	page    int
	debug   func(stage string, picture *image.RGBA)
}

func settingsOf(options []ScanOption) (s settings) {
	for _, option := range options {
		option(&s)
	}
	return s
}

// job returns what the pipeline is to look for.
func (s settings) job() (job scan.Job, err error) {
	job = scan.Job{Rules: s.rules, Corners: s.corners, Clock: &scan.Clock{}}
	job.Asking.Asked, job.Asking.AllShown = slices.Concat(s.groups, s.names.Kinds()), s.names.AllShown()
	if s.names.Classic() {
		job.Rules, err = s.names.Apply(rules.Classic())
	}
	switch {
	case err != nil:
		return job, failure.New(BadPuzzle, "%v", err)
	case job.Rules != nil && (job.Rules.Size() != rules.ClassicSize || job.Rules.Overlaps()):
		return job, failure.New(BadPuzzle, "rules can be given for a 9×9 picture only; leave them out, and the size is seen")
	}
	return job, nil
}

// WithCorners says where the grid is, so that none is looked for. The corners
// may come in any order.
func WithCorners(corners Corners) ScanOption {
	var points [4]image.Point
	for i, corner := range corners {
		points[i] = image.Pt(corner[0], corner[1])
	}
	return func(s *settings) { s.corners = &points }
}

// WithPage has only one page of a PDF read, counted from 1.
func WithPage(number int) ScanOption {
	return func(s *settings) { s.page = number }
}

// WithGroups says that the grids have diagonals, windows, a jigsaw's regions or
// cages, even if the first two do not show. Any other kind says what their lines or shading mean, or adds a rule that is never drawn. Their size and any other rules are seen.
func WithGroups(kinds ...rules.Kind) ScanOption {
	return func(s *settings) { s.groups = kinds }
}

// WithRules has only 9×9 grids read, and solved under these rules.
// Without it, each grid has the size and the rules that it shows.
func WithRules(r *rules.Rules) ScanOption {
	return func(s *settings) { s.rules = r }
}

// WithRuleNames is [WithGroups] or [WithRules], by the names that the command's --rules takes.
func WithRuleNames(names rules.Names) ScanOption {
	return func(s *settings) { s.names = names }
}

// WithDebug has show called with a picture of each stage, under a name that is fit for a file.
func WithDebug(show func(stage string, picture *image.RGBA)) ScanOption {
	return func(s *settings) { s.debug = show }
}
