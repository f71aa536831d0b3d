package main

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

// columns returns some columns of a table, with a line for each row.
func (o outcome) columns(t *testing.T, names ...string) (text string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(o.stdout, "\ufeff"))).ReadAll()
	if err != nil || len(rows) == 0 {
		t.Fatalf("%v in %+v", err, o)
	}
	for _, row := range rows[1:] {
		fields := map[string]string{}
		for i, name := range rows[0] {
			fields[name] = row[i]
		}
		for _, name := range names {
			text += fields[name] + "|"
		}
		text += "\n"
	}
	return text
}

// inRows has a space between the rows of a classic, which keeps a spreadsheet from taking it for a number.
func inRows(cells string) string {
	return strings.TrimSpace(regexp.MustCompile(`.{9}`).ReplaceAllString(cells, "$0 "))
}

func TestTableOfAnyInput(t *testing.T) {
	p := inFolderWithBook(t, 0, 1)[0]
	got := call(t, typed+"\n"+clashing+"\n"+typed[1:]+"\n", "solve", "--format", "table", "book.pdf", "-", "missing.jpg")
	if !strings.HasPrefix(got.stdout, "\ufefffile,page,line,status,difficulty,givens,solution,") || got.status != failed {
		t.Errorf("got %+v", got)
	}
	want := fmt.Sprintf("book.pdf|2||solved|%v|%v|\n-||1|solved|%s|%s|\n-||2|unsolvable|%s||\n-||3|bad_puzzle|||\nmissing.jpg|||unreadable|||\n",
		inRows(p.Givens.String()), inRows(p.Solution.String()), inRows(typed), inRows(typedAnswer), inRows(clashing))
	if rows := got.columns(t, "file", "page", "line", "status", "givens", "solution"); rows != want {
		t.Errorf("got\n%swant\n%s", rows, want)
	}
}

func TestTableKeepsTheIDOfATypedCSV(t *testing.T) {
	if ids := call(t, "id, puzzle, source\nA-17, "+typed+", Post\n", "solve", "--format", "table").columns(t, "id", "solution"); ids != "A-17|"+inRows(typedAnswer)+"|\n" {
		t.Errorf("got %q", ids)
	}
}

func TestTableKeepsNamesAsText(t *testing.T) {
	const name = `=SUM(1,"2").csv`
	inFolder(t, map[string]string{name: "ID,Puzzle\n@home," + typed + "\n7," + typed + "\n"})
	got := call(t, "", "solve", "--format", "table", "--rate", name)
	want := "'" + name + "|'@home|easy|1.2|hidden single|\n'" + name + "|7|easy|1.2|hidden single|\n"
	if rows := got.columns(t, "file", "id", "difficulty", "rating", "hardest"); rows != want {
		t.Errorf("got\n%swant\n%s", rows, want)
	}
	call(t, got.stdout, "solve", "--format", "line").expect(t, allSolved, typedAnswer+"\n"+typedAnswer+"\n", "")
}

func TestTableHoldsOnlyUTF8(t *testing.T) {
	const latin1 = "R\xe4tsel"
	inFolder(t, map[string]string{latin1 + ".csv": "id,puzzle\n" + latin1 + "," + typed + "\n"})
	if got := call(t, "", "solve", "--format", "table", latin1+".csv", latin1+".jpg").stdout; !utf8.ValidString(got) || strings.Count(got, "tsel") != 3 {
		t.Errorf("got %q", got)
	}
}

func TestARetypedTableKeepsItsDoubts(t *testing.T) {
	const header = "File,Status,Givens,Kind,Note\n"
	call(t, header+"a.jpg,Unsure.,"+typed+",Classic Sudoku,Check r1c1.\n", "solve", "--format", "line").expect(t, notSolved, typedAnswer+" # unsure\n", "Check r1c1")
	call(t, header+"a.jpg,unsicher,"+typed+",,\n", "solve").expect(t, failed, "", `the status "unsicher"`)
	call(t, header+"a.jpg,solved,"+typed+",JIGSAW SUDOKU,\n", "solve").expect(t, failed, "", "lacks its regions")
}
