package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

// maxJobs keeps a slip of the finger from using up the memory.
const maxJobs = 1024

// tableFormat is no layout of package notation, since its rows say where each puzzle comes from.
const tableFormat = "table"

// options holds the flags that solve, read, hint and check share.
type options struct {
	batch.Request
	output  string
	force   bool
	sheets  pdfbook.Layout
	debug   string
	json    bool
	rate    bool
	count   bool
	jobs    int
	format  notation.Format // empty: the input's own
	asTable bool
}

func (o *options) addFlags(cmd *cobra.Command, drawing string) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&o.output, "output", "o", "", "draw "+drawing+" and save it at `PATH`: a .jpg, .png or .pdf file, a folder, or -")
	flags.BoolVar(&o.force, "force", false, "let -o replace a file that is no earlier result")
	o.sheets.Paper = localPaper(os.Getenv)
	flags.Func("paper", "print typed puzzles on `SIZE`: a4 or letter (default: by the locale)", o.setPaper)
	flags.IntVar(&o.sheets.Grids, "per-page", pdfbook.MostGrids, "print `N` typed puzzles on a page: 1, 2, 4 or 6; without it, overlapping grids get a page each")
	flags.BoolVar(&o.json, "json", false, "print a line of JSON for each picture, PDF or typed puzzle")
	flags.BoolVar(&o.rate, "rate", false, "add a rating on Sukaku Explainer's scale, and the hardest technique")
	flags.BoolVar(&o.count, "count", false, "add the number of solutions, up to 10000, and the cells in which they differ")
	flags.IntVarP(&o.jobs, "jobs", "j", 0, "use `N` parallel workers (default all cores)")
	flags.Func("set", "take your word on a cell as `CELL=DIGIT`: r4c3=7, or r4c3=. for a blank, sum:r4c3=12 for its cage, or r4c3=ok; may be repeated", o.Corrections.Add)
	flags.Func("rules", "solve under the rules with these `NAMES`, joined by commas: "+strings.Join(rules.KnownNames(), ", ")+" (default auto)", o.setRules)
	flags.Func("corners", "take the grid from a `LIST` of its corners, in pixels: x,y,x,y,x,y,x,y", o.setCorners)
	flags.Func("pages", "read only a `LIST` of a PDF's pages, such as 2-9,12", o.setPages)
	flags.DurationVar(&o.Timeout, "timeout", 10*time.Second, "give up on a picture, a page or a typed puzzle after this `TIME`")
	flags.IntVar(&o.MaxPages, "max-pages", 500, "refuse to read more than `N` pages of a PDF")
	flags.StringVar(&o.debug, "debug", "", "write a picture of each stage of the reading into `DIR`")
	cobra.CheckErr(cmd.MarkFlagDirname("debug"))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(rules.KnownNames(), cobra.ShellCompDirectiveNoFileComp)))
}

func (o *options) addFormatFlag(cmd *cobra.Command) {
	var names []string
	for _, format := range notation.Formats() {
		names = append(names, string(format))
	}
	names = append(names, tableFormat)
	usage := "lay the text out as `NAME`: " + strings.Join(names, ", ") + " (default: as the input, or grid)"
	cmd.Flags().Func("format", usage, func(name string) (err error) {
		if o.format, o.asTable = "", name == tableFormat; o.asTable {
			return nil
		}
		if o.format, err = notation.ParseFormat(name); err != nil {
			return fmt.Errorf("the formats are %s", english.List(names))
		}
		return nil
	})
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

func (o *options) hasFormat() bool { return o.format != "" || o.asTable }

func (o *options) setPages(text string) (err error) {
	o.Pages, err = batch.ParsePages(text)
	return err
}

func (o *options) setPaper(name string) error {
	paper, ok := map[string]pdfbook.Paper{"a4": pdfbook.A4, "letter": pdfbook.Letter}[strings.ToLower(name)]
	if o.sheets.Paper = paper; !ok {
		return errors.New("the sizes are a4 and letter")
	}
	return nil
}

// letterLocale matches the locales of the countries that use Letter, as Unicode's CLDR lists them.
var letterLocale = regexp.MustCompile(`^[a-z]+_(?:BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b`)

func localPaper(variable func(string) string) pdfbook.Paper {
	if letterLocale.MatchString(cmp.Or(variable("LC_ALL"), variable("LC_PAPER"), variable("LANG"))) {
		return pdfbook.Letter
	}
	return pdfbook.A4
}

func (o *options) setRules(text string) (err error) {
	o.Rules, err = rules.ParseNames(text)
	return err
}

func (o *options) setCorners(text string) error {
	corners, err := geometry.ParseCorners(text)
	o.Corners = &corners
	return err
}

func (o *options) validate() error {
	switch {
	case o.jobs < 0 || o.jobs > maxJobs:
		return fmt.Errorf("--jobs takes a number from 1 to %d, or 0 for all cores", maxJobs)
	case o.Timeout <= 0:
		return errors.New("--timeout takes a time above zero, such as 30s")
	case o.MaxPages <= 0:
		return errors.New("--max-pages takes a number above zero")
	case !o.sheets.IsPossible():
		return errors.New("--per-page takes 1, 2, 4 or 6")
	case o.json && o.hasFormat():
		return errors.New("--json and --format both choose the layout; use one of them")
	case o.json && o.output == standardStream:
		return errors.New("--json and -o - both need standard output; give -o a file")
	}
	return nil
}

func (o *options) workers() int {
	if o.jobs == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return o.jobs
}
