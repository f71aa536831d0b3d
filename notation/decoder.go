package notation

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Decoder reads puzzles from text of any length, in constant memory.
//
// JSON and XML go to their own parsers. Any other line is first read on its own,
// and then in its place: in a list of puzzles, or among the rows of a grid.
type Decoder struct {
	source *source.Lines
	err    error // what Decode returns once the queue is empty

	queue  []result
	taken  int    // how many of the queue Decode has returned
	count  int    // how many results there have been
	format Format // of the last result

	json     jsonState
	xml      *xmlDocument // nil outside one
	table    csvHeader
	array    array
	rows     rows
	held     held
	list     list
	views    views
	declared declaration
	note     lexer.Note // above the rows that are under way

	caseCount lexer.Line // the number that opens a POJ file, if any
	firstText lexer.Line // to point at, if no puzzle ever turns up
}

type result struct {
	sheet Sheet
	err   error
}

// A declaration is what a text has said about the grid that follows.
type declaration struct {
	rules   *rules.Rules  // nil if the grid has to show its size itself
	marks   bool          // its cells may hold pencil marks
	err     error         // why it cannot be read
	backing *link.Backing // below the last of its rows
}

// NewDecoder returns a Decoder of UTF-8, or of UTF-16 with a byte order mark.
func NewDecoder(r io.Reader) *Decoder {
	return &Decoder{source: source.New(r), json: jsonState{parser: jsoncodec.Parser{Text: textInJSON}}}
}

// Decode returns the next puzzle, or [io.EOF] after the last. A [*SyntaxError]
// stands for one bad puzzle: its Format and Line are still returned, and the
// next call goes on after it. One with no Format is about the text as a whole,
// such as that it holds no puzzle. Any other error is final.
func (d *Decoder) Decode() (Sheet, error) {
	for d.taken == len(d.queue) {
		if d.err != nil {
			return Sheet{}, d.err
		}
		d.queue, d.taken = d.queue[:0], 0
		d.advance()
	}
	next := &d.queue[d.taken]
	d.taken++
	return next.sheet, next.err
}

// advance reads a line, or a piece of a document.
func (d *Decoder) advance() {
	if d.xml != nil {
		d.readXMLToken()
		return
	}
	raw, ok := d.source.Next()
	switch {
	case !ok:
		d.finish()
	case d.count == 0 && bytes.IndexByte(raw, 0) >= 0:
		d.err = ErrNotText
	case d.holdMore(raw), d.takeBareLine(raw), d.skipBrokenJSON(raw):
	case source.OpensDocument(raw) && d.table.columns < 2:
		d.takeDocument(raw)
	default:
		d.takeText(raw)
	}
}

func (d *Decoder) takeDocument(raw []byte) {
	if isLoneBrace(bytes.TrimLeft(raw, source.AroundObjects)) {
		raw = bytes.Clone(raw) // telling JSON from a C array takes a look at the next line
	}
	if !d.takeXML(raw) && !d.takeJSON(raw) {
		d.takeText(raw)
	}
}

func (d *Decoder) takeText(raw []byte) {
	if len(raw) > source.MaxLine {
		d.take(lexer.Line{Kind: lexer.WholePuzzle, Number: d.lineNumber(), Problem: "is longer than 64 KiB"})
		return
	}
	if !d.takeCandidatesHeader(raw) && !d.takeBacking(raw) {
		d.endHeld()
		d.takeLine(raw)
	}
}

func (d *Decoder) takeLine(raw []byte) {
	number := d.lineNumber()
	text, remark := lexer.Tidy(string(raw)), lexer.NoteIn(raw)
	l, ok := d.readRecord(text)
	if !ok {
		if text = lexer.WithoutMarkup(text); d.takeSection(text) || d.takeMove(text) || d.takeArrays(text) {
			return
		}
		l = lexer.Classify(text, d.declared.marks || d.views.section == marksSection)
	}
	if l.Number, l.Note = number, remark; !ok && d.startHolding(raw, text, &l) {
		return
	}
	if d.take(l); l.Kind == lexer.Gap && !remark.IsEmpty() {
		d.note = remark
	}
}

func (d *Decoder) lineNumber() int { return d.source.Number }

// take decides what a line means in its place.
func (d *Decoder) take(l lexer.Line) {
	switch {
	case l.Kind == lexer.Rule:
		d.rows.addRule(l)
	case l.Kind == lexer.Gap:
		d.endBlock()
	case l.Kind == lexer.Header:
		d.endRows()
	case l.Spacer && l.Count() < rules.ClassicSize && d.rows.count == 0 && d.list.open:
	case l.Kind == lexer.WholePuzzle, d.list.claims(&l):
		d.takeListed(&l)
	case l.Kind == lexer.Row:
		d.addRow(l)
	case d.rows.wants(&l):
		l.Doubtful = true
		d.addRow(l)
	default:
		d.endRows()
		d.takeTitle(&l)
	}
	d.list.afterGap = l.Kind == lexer.Gap || l.Kind == lexer.Rule && d.list.afterGap
}

func (d *Decoder) takeTitle(l *lexer.Line) {
	d.releaseHeld()
	d.views.titled, d.views.solutionNext = true, l.Solution
	if d.list.afterGap && d.count == 1 {
		d.list.open = false // one puzzle in a letter or a post
	}
	if d.firstText.Number == 0 {
		d.firstText = *l
	}
	if l.IsNumber && d.count == 0 {
		d.caseCount = *l
	}
}

// endPuzzle ends all that is under way, where something else begins.
func (d *Decoder) endPuzzle() {
	d.endHeld()
	d.closeArray()
	d.endRows()
	d.refuseUndecided()
	d.releaseHeld()
}

// emit adds a result, after any that were held back.
func (d *Decoder) emit(s Sheet, err error) {
	d.refuseUndecided()
	d.releaseHeld()
	d.enqueue(s, err)
}

func (d *Decoder) enqueue(s Sheet, err error) {
	if err == nil && s.Rules.Fault() != nil {
		err = lexer.FaultAt(s.Line, "has rules that make no sense: %v", s.Rules.Fault())
	}
	if err != nil {
		s = Sheet{Format: s.Format, Line: s.Line, ID: s.ID}
	}
	d.queue = append(d.queue, result{s, err})
	d.count++
	d.format = s.Format
	d.views.remember(s.Givens)
}

// finish handles the end of the text.
func (d *Decoder) finish() {
	if d.err = d.source.Err(); d.err != nil {
		d.releaseHeld()
		return
	}
	d.err = io.EOF
	d.endPuzzle()
	switch cases, at := d.caseCount.Value, d.caseCount.Number; {
	case d.format == POJ && cases != d.count && !d.rows.miscounted:
		d.emit(Sheet{Line: at}, lexer.FaultAt(at, "announces %s, but the text holds %d", english.Count(cases, "case"), d.count))
	case d.count > 0, at > 0 && cases == 0:
	case d.firstText.Number > 0:
		at = d.firstText.Number
		d.emit(Sheet{Line: at}, cmp.Or(d.firstText.Fault(rules.ClassicCells, rules.ClassicSize), lexer.FaultAt(at, "is no puzzle")))
	default:
		at = max(d.lineNumber(), 1)
		d.emit(Sheet{Line: at}, lexer.FaultAt(at, "ends the text, which holds no puzzle"))
	}
}

// ErrNotText is returned for binary data.
var ErrNotText = errors.New("the data is not text")
