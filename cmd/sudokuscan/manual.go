package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sudokuscan/sudokuscan"
)

// newManualCommand prints the manual page for packagers. It is made from the
// help texts, so the two cannot drift apart, and is one page for all commands
// where cobra's generator would make one for each.
func newManualCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "manual",
		Short:  "Print the manual page, in roff",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), manualPage(cmd.Root()))
			return err
		},
	}
}

func manualPage(root *cobra.Command) string {
	page := &strings.Builder{}
	fmt.Fprintf(page, ".TH SUDOKUSCAN 1 \"\" \"sudokuscan %s\" \"User Commands\"\n", roff(root.Version))
	fmt.Fprintf(page, ".SH NAME\nsudokuscan \\- %s\n", roff(root.Short))
	page.WriteString(".SH SYNOPSIS\n.B sudokuscan\n.I COMMAND\n.RI [ FLAG ...]\n.RI [ INPUT ...]\n")
	fmt.Fprintf(page, ".SH DESCRIPTION\n%s\n.SH COMMANDS\n", roff(root.Long))
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			describeCommand(page, cmd)
		}
	}
	describeTerms(page, "PUZZLE STATUS", statusTerms)
	describeTerms(page, "EXIT STATUS", exitTerms)
	return page.String()
}

type definition struct {
	name    any
	meaning string
}

var statusTerms = []definition{
	{sudokuscan.Solved, "The clues have one solution, and the reading is one to rely on."},
	{sudokuscan.Unsure, "This is the likeliest reading and its solution. Check the cells that are named, and confirm them with --set."},
	{sudokuscan.Ambiguous, "The clues have several solutions, of which one is given."},
	{sudokuscan.Unsolvable, "The clues have no solution."},
}

var exitTerms = []definition{
	{allSolved, "Every puzzle is solved."},
	{notSolved, "A puzzle is not solved or had to be left out, no grid is found, or check finds a mistake or a doubt."},
	{failed, "The call is wrong, or a file or a page cannot be read or written."},
	{interrupted, "Ctrl-C or another signal stopped the run. What was printed stands, and no file is half written."},
	{pipeClosed, "The program that read the output closed it."},
}

func describeTerms(page *strings.Builder, title string, terms []definition) {
	fmt.Fprintf(page, ".SH %s\n", title)
	for _, t := range terms {
		fmt.Fprintf(page, ".TP\n.B %v\n%s\n", t.name, roff(t.meaning))
	}
}

func describeCommand(page *strings.Builder, cmd *cobra.Command) {
	description := strings.TrimSpace(cmd.Long)
	if description == "" {
		description = cmd.Short + "."
	}
	fmt.Fprintf(page, ".SS %s\n%s\n", roff(cmd.Use), roff(description))
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + value)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "0", "false"}, flag.DefValue) {
			usage += " (default " + flag.DefValue + ")"
		}
		fmt.Fprintf(page, ".TP\n.B %s\n%s\n", roff(name), roff(usage))
	})
	if cmd.Example != "" {
		fmt.Fprintf(page, ".PP\n.nf\n%s\n.fi\n", roff(cmd.Example))
	}
}

var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n\n", "\n.PP\n", ".", `\&.`, "'", `\(aq`).Replace
