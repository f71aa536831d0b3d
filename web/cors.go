package web

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gin-contrib/cors"
	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/web/internal/api"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

const anyOrigin = "*"

// originPattern matches an origin as browsers send it: a scheme, a name or an address, and perhaps a port.
var originPattern = regexp.MustCompile(`^https?://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]+)?$`)

// usualPort matches an origin with a port that browsers leave out.
var usualPort = regexp.MustCompile(`^(?:(http://.*):80|(https://.*):443)$`)

// parseOrigins reads origins that are joined by commas.
func parseOrigins(text string) ([]string, error) {
	origins := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	for i, origin := range origins {
		origins[i] = usualPort.ReplaceAllString(origin, "$1$2")
		if origin != anyOrigin && !originPattern.MatchString(origin) {
			return nil, fmt.Errorf("the CORS origin %q must be like https://example.com or http://localhost:3000, with no path, or * for any", origin)
		}
	}
	return origins, nil
}

// allowOrigins lets pages of those origins call the API. Any other request goes
// on without CORS headers, and it is the browser that withholds the reply.
func allowOrigins(origins []string) gin.HandlerFunc {
	allow := cors.New(cors.Config{
		AllowOriginFunc: func(string) bool { return true }, // decided below, since the package would send a bare 403
		AllowMethods:    []string{http.MethodGet, http.MethodHead, http.MethodPost},
		AllowHeaders:    []string{"Accept", "Content-Type"},
		ExposeHeaders:   []string{api.StatusHeader, api.MistakesHeader, api.TechniquesHeader, api.MissingHeader, "Retry-After"},
		MaxAge:          time.Hour,
	})
	return func(c *gin.Context) {
		if isNamed(origins, c.Request) && strings.HasPrefix(c.Request.URL.Path, "/api/") {
			allow(c)
		}
	}
}

func isNamed(origins []string, r *http.Request) bool {
	return slices.Contains(origins, anyOrigin) || slices.Contains(origins, r.Header.Get("Origin"))
}

// onlyTrusted lets a request through if it comes from the server's own page, from an allowed origin, or from no browser.
func (s *server) onlyTrusted(c *gin.Context) {
	if !isNamed(s.origins, c.Request) && new(http.CrossOriginProtection).Check(c.Request) != nil {
		s.runner.Refuse(c, job.Forbidden, "live views are only for this server's own page, and for the origins in --cors-origins")
		c.Abort()
	}
}
