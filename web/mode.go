package web

import (
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/report"
)

// askMode is what the script sends while the user has yet to choose.
const askMode = "ask"

func isPageMode(m report.Mode) bool {
	return m == report.Solve || m == report.Hint || m == report.Check
}

// chooseMode takes the mode from the form or link, or else from the user's last choice.
// One that is named but cannot be made out gives the least away.
func chooseMode(c *gin.Context, fields url.Values) report.Mode {
	remembered, _ := c.Cookie("mode")
	switch named := report.Mode(fields.Get("mode")); {
	case isPageMode(named):
		return named
	case hasBeginningOf(fields, "mode"):
		return report.Check
	case isPageMode(report.Mode(remembered)):
		return report.Mode(remembered)
	}
	return report.Solve
}

// hasBeginningOf reports whether a link has a field, or was cut short within its name.
func hasBeginningOf(fields url.Values, name string) bool {
	for field := range fields {
		if field != "" && strings.HasPrefix(name, field) {
			return true
		}
	}
	return false
}
