// Package release holds black-box tests that the command and its server still
// behave as the release did.
//
// Each file in testdata is a transcript. A line that starts with "$ " is a
// call, and the lines below it are what the release answered. A line of JSON
// may gain fields, and all other lines must stay as they are.
//
// To add a call, write its line and record the answers from the release:
//
//	go test ./internal/lab/release -binary /path/to/released/sudokuscan -record
package release
