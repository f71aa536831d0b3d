package release

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// absentOnPurpose lists the fields that may not be added where the release left
// them out. A solution in a hint, for one, would give the answer away.
var absentOnPurpose = []string{"solution", "error", "rules", "hint", "walkthrough", "digit", "difficulty", "corners", "cells", "clashes"}

// parseObject returns the JSON object that text holds, or nil.
func parseObject(text string) (object map[string]any) {
	if json.Unmarshal([]byte(text), &object) != nil {
		return nil
	}
	return object
}

// compareJSON describes the first value that is lost or changed, or returns "".
func compareJSON(path string, want, got any) string {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			return compareObjects(path, want, got)
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			return compareLists(path, want, got)
		}
	default:
		if want == got {
			return ""
		}
	}
	return fmt.Sprintf("%s was %s, and is now %s", path, toJSON(want), toJSON(got))
}

func compareObjects(path string, want, got map[string]any) string {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if _, kept := got[key]; !kept {
			return path + "." + key + " is lost"
		}
		if difference := compareJSON(path+"."+key, want[key], got[key]); difference != "" {
			return difference
		}
	}
	for _, key := range absentOnPurpose {
		if want[key] == nil && got[key] != nil {
			return path + "." + key + " was absent"
		}
	}
	return ""
}

func compareLists(path string, want, got []any) string {
	for i := range want {
		if difference := compareJSON(fmt.Sprintf("%s[%d]", path, i), want[i], got[i]); difference != "" {
			return difference
		}
	}
	return ""
}

func toJSON(value any) string {
	text, _ := json.Marshal(value) // it holds only strings, numbers, maps and lists
	return string(text)
}

// readerDetails matches the values that a better reader may change, if they have the released form.
var readerDetails = map[*regexp.Regexp]string{
	regexp.MustCompile(`"confidence":(0\.\d+|0|1)\b`):                `"confidence":"0 to 1"`,
	regexp.MustCompile(`"corners":\[(\[-?[\d.]+,-?[\d.]+\],?){4}\]`): `"corners":"four points"`,
	regexp.MustCompile(`"(corrected|uncertain)":\[("r\dc\d",?)*\]`):  `"$1":"some cells"`,
	regexp.MustCompile(`"kind":"(blank|marks)"`):                     `"kind":"blank or marks"`,
}

// withoutReaderDetails puts descriptions in the place of such values, in the JSON of a picture.
func withoutReaderDetails(line string) string {
	if !strings.Contains(line, `"corners":`) {
		return line
	}
	for pattern, description := range readerDetails {
		line = pattern.ReplaceAllString(line, description)
	}
	return line
}

var errorMessage = regexp.MustCompile(`"message":"(\\.|[^"\\])+"`)

// withoutMessages keeps only the fact that an answer explains a refusal. Such
// words list what is accepted, and so change when more is.
func withoutMessages(answer []string) (kept []string) {
	const message = "err has a message"
	for _, line := range answer {
		if !strings.HasPrefix(line, "err|") {
			kept = append(kept, errorMessage.ReplaceAllString(line, `"message":"some words"`))
		} else if !slices.Contains(kept, message) {
			kept = append(kept, message)
		}
	}
	return kept
}
