// Sudokuscan solves the Sudoku in a photo, a screenshot, a PDF or a text.
// Run "sudokuscan help" for its commands.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	_ "github.com/sudokuscan/sudokuscan/internal/threads/openblas" // keeps idle threads from spinning at every start
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// version is set by the Makefile.
var version string

type exitStatus int

const (
	allSolved exitStatus = 0
	notSolved exitStatus = 1 // also no grid, and a mistake found by check
	failed    exitStatus = 2 // a wrong call, or a file that cannot be read or written

	// As a shell reports a program that was ended by SIGINT or SIGPIPE.
	interrupted exitStatus = 130
	pipeClosed  exitStatus = 141
)

// An exitError only sets the exit status, because its cause has been told already.
type exitError struct{ status exitStatus }

func (e exitError) Error() string { return fmt.Sprint("exit status ", e.status) }

func main() {
	os.Exit(int(execute(newRootCommand(), os.Args[1:])))
}

func execute(root *cobra.Command, args []string) exitStatus {
	if startsWithInput(root, args) {
		args = append([]string{"solve"}, args...)
	}
	root.SetArgs(args)
	err := root.Execute()
	exit := exitError{allSolved}
	if err != nil && !errors.As(err, &exit) {
		root.PrintErrln("sudokuscan:", err)
		return failed
	}
	return exit.status
}

// startsWithInput reports whether a call names an input and no command. A bare word that
// names no file is left for cobra, which takes it for a mistyped command and suggests one.
func startsWithInput(root *cobra.Command, args []string) bool {
	isInput := func(arg string) bool {
		_, err := os.Stat(arg)
		return err == nil || arg == standardStream || strings.ContainsAny(arg, "./") || looksTyped(arg)
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd(args...)
	command, _, _ := root.Find(args)
	return command == root && slices.ContainsFunc(args, isInput) && (isInput(args[0]) || strings.HasPrefix(args[0], "-"))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sudokuscan",
		Short: "Solve the Sudoku in a photo, a screenshot, a PDF or a text",
		Long: `Sudokuscan solves the Sudoku in a photo, a screenshot, a PDF or a text.

An INPUT is a picture, a PDF, a text file of puzzles, a folder of those, a puzzle
on one line, or - for standard input, which is also read when there is none.
A picture's size and kind are seen: Killer, jigsaw, diagonal or Windoku. Typed
jigsaws and Killers are JSON, in the form that --json writes. An INPUT with no
command before it is solved.

The exit status is 0 when every puzzle is solved. It is 1 when one is not, when
no grid is found, or when check finds a mistake. It is 2 for a wrong call, or a
file that cannot be read or written.`,
		Example: `  sudokuscan photo.jpg -o solved.jpg
  sudokuscan solve book.pdf -o solved.pdf
  sudokuscan hint photo.jpg
  sudokuscan serve`,
		Version:       release(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("sudokuscan {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%s\nSee '%s --help'", english.Printable(err.Error()), cmd.CommandPath())
	})
	root.AddCommand(newSolveCommand(), newReadCommand(), newHintCommand(), newCheckCommand(),
		newServeCommand(), newVersionCommand(), newManualCommand())
	return root
}

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the release",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "sudokuscan", release())
			return err
		},
	}
}

// release falls back on what "go install" records.
func release() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
