package page

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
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
