package notation

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An xmlDocument is read a token at a time, since it may hold any number of games.
type xmlDocument struct {
	lines   *passage
	parser  *xml.Decoder
	depth   int
	element string // the last that was opened
}

var xmlStart = regexp.MustCompile(`^\s*<(?:\?xml|opensudoku)\b`)

// takeXML reports whether a line starts an XML document, and if so opens it.
func (d *Decoder) takeXML(raw []byte) bool {
	if !xmlStart.Match(raw) {
		return false
	}
	d.endPuzzle()
	lines := &passage{source: d.source, text: raw}
	d.xml = &xmlDocument{lines: lines, parser: xml.NewDecoder(lines)}
	d.xml.parser.Strict = false
	d.xml.parser.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // the source has decoded it
	return true
}

func (d *Decoder) readXMLToken() {
	doc := d.xml
	doc.lines.budget = maxDocument
	token, err := doc.parser.RawToken()
	if err != nil {
		d.refuseXML(err)
		return
	}
	switch token := token.(type) {
	case xml.StartElement:
		doc.depth, doc.element = doc.depth+1, token.Name.Local
		for _, attribute := range token.Attr {
			d.takeXMLValue(attribute.Name.Local, attribute.Value, doc.element == "game" && attribute.Name.Local == "data")
		}
	case xml.CharData:
		d.takeXMLValue(doc.element, string(token), false)
	case xml.EndElement:
		if doc.depth--; doc.depth <= 0 {
			doc.lines.stopAt(doc.parser.InputOffset())
			d.xml, d.list.open = nil, false
		}
	}
}

func (d *Decoder) refuseXML(err error) {
	reason := "it is cut off"
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		reason = syntax.Msg
	} else if !errors.Is(err, io.EOF) {
		reason = err.Error()
	}
	d.emit(Sheet{Format: Line, Line: d.lineNumber()}, faultAt(d.lineNumber(), "has XML that cannot be read: %s", reason))
	d.xml, d.list.open = nil, false
}

// takeXMLValue takes OpenSudoku's game whatever it holds, and any other value if it is a puzzle.
func (d *Decoder) takeXMLValue(name, value string, isGame bool) {
	l := line{kind: wholePuzzle}
	switch value = strings.TrimSpace(value); {
	case len(value) > maxLine:
		if l.problem = "has a game that is longer than 64 KiB"; !isGame {
			return
		}
	case isGame && strings.HasPrefix(value, "version:"):
		l.addSavedGame(value)
	case isGame:
		l.addChars(value)
	case len(value) != classicCells || l.addChars(value) > 0 || solutionKey.MatchString(strings.ToLower(name)):
		return
	}
	l.number = d.lineNumber()
	d.takeListed(&l)
}

// savedFields is how many fields a cell has in each version of OpenSudoku's saved
// games. The first is its digit, the second its marks, and the last says whether it can be edited.
var savedFields = map[string]int{"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}

// addSavedGame reads "version: 1", and then fields that each end with a bar.
func (l *line) addSavedGame(data string) {
	words := strings.FieldsFunc(strings.TrimPrefix(data, "version:"), func(char rune) bool { return char == '|' || char <= ' ' })
	if len(words) == 0 || savedFields[words[0]] == 0 || (len(words)-1)%savedFields[words[0]] != 0 {
		l.complain("has a saved game that is damaged, or of a version above 5")
		return
	}
	for fields := range slices.Chunk(words[1:], savedFields[words[0]]) {
		l.addField(fields[0])
		c := &l.cells[l.count()-1]
		c.entry = c.hasDigit() && fields[len(fields)-1] == "1"
		if bits, err := strconv.ParseUint(fields[1], 10, classicSize); err == nil && words[0] != "1" {
			c.marks = rules.Set(bits)
		} else if digits, err := rules.ParseDigits(strings.ReplaceAll(fields[1], ",", "")); err == nil && !slices.Contains(digits, 0) {
			c.marks = rules.SetOf(digits...)
		}
	}
}
