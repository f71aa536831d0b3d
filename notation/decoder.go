package notation

import (
	"bytes"
	"cmp"
	"io"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Decoder reads puzzles from text of any length, in constant memory.
//
// JSON and XML go to their own parsers. Any other line is first read on its own,
// and then in its place: in a list of puzzles, or among the rows of a grid.
type Decoder struct {
	source *source
	err    error // what Decode returns once the queue is empty

	queue  []result
	taken  int    // how many of the queue Decode has returned
	count  int    // how many results there have been
	format Format // of the last result

	json     jsonState
	xml      *xmlDocument // nil outside one
	table    table
	array    array
	rows     rows
	list     list
	views    views
	declared declaration

	caseCount line // the number that opens a POJ file, if any
	firstText line // to point at, if no puzzle ever turns up
}

type result struct {
	sheet Sheet
	err   error
}

// A declaration is what a text has said about the grid that follows.
type declaration struct {
	rules *rules.Rules // nil if the grid has to show its size itself
	marks bool         // its cells may hold pencil marks
	err   error        // why it cannot be read
}

// NewDecoder returns a Decoder of UTF-8, or of UTF-16 with a byte order mark.
func NewDecoder(r io.Reader) *Decoder {
	return &Decoder{source: newSource(r)}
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
	raw, ok := d.source.next()
	switch {
	case !ok:
		d.finish()
	case d.count == 0 && bytes.IndexByte(raw, 0) >= 0:
		d.err = ErrNotText
	case d.takeBareLine(raw), d.skipBrokenJSON(raw):
	case opensDocument(raw) && d.table.columns < 2:
		d.takeDocument(raw)
	default:
		d.takeText(raw)
	}
}

func (d *Decoder) takeDocument(raw []byte) {
	if isLoneBrace(bytes.TrimLeft(raw, aroundObjects)) {
		raw = bytes.Clone(raw) // telling JSON from a C array takes a look at the next line
	}
	if !d.takeXML(raw) && !d.takeJSON(raw) {
		d.takeText(raw)
	}
}

func (d *Decoder) takeText(raw []byte) {
	if len(raw) > maxLine {
		d.take(line{kind: wholePuzzle, number: d.lineNumber(), problem: "is longer than 64 KiB"})
		return
	}
	number := d.lineNumber()
	if d.takeCandidatesHeader(raw) {
		return
	}
	text := tidy(string(raw))
	l, ok := d.readRecord(text)
	if !ok {
		if text = withoutMarkup(text); d.takeSection(text) || d.takeArrays(text) {
			return
		}
		l = classify(text, d.declared.marks || d.views.section == marksSection)
	}
	l.number = number
	d.take(l)
}

func (d *Decoder) lineNumber() int { return d.source.number }

// take decides what a line means in its place.
func (d *Decoder) take(l line) {
	switch {
	case l.kind == rule:
		d.rows.addRule(l)
	case l.kind == gap:
		d.endBlock()
	case l.kind == header:
		d.endRows()
	case l.spacer && l.count() < classicSize && d.rows.count == 0 && d.list.open:
	case l.kind == wholePuzzle, d.list.claims(&l):
		d.takeListed(&l)
	case l.kind == row:
		d.addRow(l)
	case d.rows.wants(&l):
		l.doubtful = true
		d.addRow(l)
	default:
		d.endRows()
		d.takeTitle(&l)
	}
	d.list.afterGap = l.kind == gap || l.kind == rule && d.list.afterGap
}

func (d *Decoder) takeTitle(l *line) {
	d.releaseHeld()
	d.views.titled, d.views.solutionNext = true, l.solution
	if d.list.afterGap && d.count == 1 {
		d.list.open = false // one puzzle in a letter or a post
	}
	if d.firstText.number == 0 {
		d.firstText = *l
	}
	if l.isNumber && d.count == 0 {
		d.caseCount = *l
	}
}

// endPuzzle ends all that is under way, where something else begins.
func (d *Decoder) endPuzzle() {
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
	if d.err = d.source.scanner.Err(); d.err != nil {
		d.releaseHeld()
		return
	}
	d.err = io.EOF
	d.endPuzzle()
	switch cases, at := d.caseCount.value, d.caseCount.number; {
	case d.format == POJ && cases != d.count && !d.rows.miscounted:
		d.emit(Sheet{Line: at}, faultAt(at, "announces %s, but the text holds %d", english.Count(cases, "case"), d.count))
	case d.count > 0, at > 0 && cases == 0:
	case d.firstText.number > 0:
		at = d.firstText.number
		d.emit(Sheet{Line: at}, cmp.Or(d.firstText.fault(classicCells, classicSize), faultAt(at, "is no puzzle")))
	default:
		at = max(d.lineNumber(), 1)
		d.emit(Sheet{Line: at}, faultAt(at, "ends the text, which holds no puzzle"))
	}
}
