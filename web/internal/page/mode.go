package page

import (
	"net/http"
	"net/url"
	"regexp"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// askMode is what the script sends while the user has yet to choose.
const askMode = "ask"

func isPageMode(m game.Mode) bool {
	return m == game.Solve || m == game.Hint || m == game.Check
}

// ChooseMode takes the mode from the form or link, or else from the user's last choice.
// One that is named but cannot be made out gives the least away.
func ChooseMode(c *gin.Context, fields url.Values) game.Mode {
	remembered, _ := c.Cookie("mode")
	switch named := game.Mode(fields.Get("mode")); {
	case isPageMode(named):
		return named
	case link.HasStartOf(fields, "mode"):
		return game.Check
	case isPageMode(game.Mode(remembered)):
		return game.Mode(remembered)
	}
	return game.Solve
}

// rememberMode has the server set the cookie, since Safari keeps one that a script has set for only seven days.
func rememberMode(c *gin.Context, m game.Mode) {
	const year = 365 * 24 * 60 * 60
	c.SetSameSite(http.SameSiteLaxMode)
	c.SetCookie("mode", string(m), year, "/", "", false, false)
}

var secretLink = regexp.MustCompile(`[?&]mode=(hint|check)\b`)

// secretMode returns the mode of a link in an uploaded text, if that keeps the solution secret. Solve gives way to it.
func (j visit) secretMode() game.Mode {
	if picture.Recognised(j.Data) {
		return ""
	}
	if found := secretLink.FindSubmatch(j.Data); found != nil {
		return game.Mode(found[1])
	}
	return ""
}
