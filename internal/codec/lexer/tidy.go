package lexer

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"
)

// lookalikes undoes what word processors do to typed text, and drops the
// invisible characters that come along with pasted text.
var lookalikes = strings.NewReplacer(
	"…", "...", "·", ".", "•", ".", "・", ".", "□", ".", "–", "-", "—", "-", "−", "-", "“", `"`, "”", `"`, "‘", "'", "’", "'",
	"\u00a0", " ", "\u200b", "", "\ufeff", "", "\x1a", "")

// Tidy returns a line in plain characters, without the marks of quoted mail,
// or nothing if it is a comment.
func Tidy(text string) string {
	if strings.ContainsFunc(text, func(char rune) bool { return char < ' ' || char > '~' }) {
		text = lookalikes.Replace(width.Fold.String(text))
	}
	if quoted := strings.TrimLeft(text, "> "); strings.HasPrefix(strings.TrimLeft(text, " "), ">") {
		text = text[strings.LastIndexByte(text[:len(text)-len(quoted)], '>')+1:]
	}
	start := strings.TrimLeft(text, " \t\"")
	isFence := strings.HasPrefix(start, "```") && strings.Count(start, "```") == 1
	if isFence || strings.HasPrefix(start, "#") || strings.HasPrefix(start, "//") {
		return ""
	}
	return text
}

const styleTags = `(?:code|quote|spoiler|pre|tt|b|i|u|strong|em|font|size|color|center|br|p|div|span|table|tbody|tr)`

var (
	// markup matches BBCode, HTML and Markdown that only say how text looks.
	markup = regexp.MustCompile(`(?i)\[/?` + styleTags + `(?:=[^\]]*)?\]|</?` + styleTags + `\b[^>]*>|</td>|\[/td\]|/\*.*?\*/|` + "`")
	// tableCell matches the tag that opens a cell of a table.
	tableCell = regexp.MustCompile(`(?i)<td\b[^>]*>|\[td\]`)
	// bold matches a cell of a Markdown table that is set in bold.
	bold = regexp.MustCompile(`(\| +)\*\*(\w{1,3})\*\* `)
	// stringStart matches what Python and YAML put before a string of rows.
	stringStart = regexp.MustCompile(`^\s*(?:\w+ *= *r?(?:"""|''')|- ["'])`)
	// bracketed matches a row with brackets around each box, or each cell.
	bracketed = regexp.MustCompile(`^(?:(?: *\[[^\[\],]{3,7}\]){3}|(?: *\[ ?. ?\]){9}) *$`)
	brackets  = regexp.MustCompile(`\] *\[|[\[\]]`)
	escapes   = strings.NewReplacer(`\_`, "_", `\*`, "*", `\.`, ".", "&nbsp;", " ")
)

// WithoutMarkup returns a line as the reader of a forum or a web page sees it.
func WithoutMarkup(text string) string {
	if !strings.ContainsAny(text, "[<`\\&*\"'") {
		return text
	}
	if text = stringStart.ReplaceAllString(text, `"`); bracketed.MatchString(text) {
		return brackets.ReplaceAllString(text, "|")
	}
	if tableCell.MatchString(text) {
		text = tableCell.ReplaceAllString(text, "| ") + " |"
	}
	text = markup.ReplaceAllStringFunc(text, func(tag string) string {
		if isComment := tag[0] == '/'; isComment && !strings.HasPrefix(tag, "/* ") {
			return tag // blanks, between the slashes that part rows
		}
		return ""
	})
	return escapes.Replace(bold.ReplaceAllString(text, "$1$2 "))
}

// WithoutComment cuts a comment off the end of a line.
func WithoutComment(text string) string {
	text, _, _ = strings.Cut(text, "#")
	text, _, _ = strings.Cut(text, " //")
	return text
}

// Plain returns a line with single spaces, and without what word processors do to it.
func Plain(raw []byte) string {
	return strings.Join(strings.Fields(lookalikes.Replace(string(raw))), " ")
}
