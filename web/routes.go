package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/web/internal/api"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
	"github.com/sudokuscan/sudokuscan/web/internal/live"
)

//go:embed assets templates openapi.yaml
var files embed.FS

// The page loads nothing from other sites, and runs no inline script or style.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func (s *server) routes() http.Handler {
	gin.SetMode(gin.ReleaseMode)
	router := gin.New()
	router.HandleMethodNotAllowed = true
	router.Use(s.observe, secure, allowOrigins(s.origins))
	router.NoRoute(s.notFound)
	router.NoMethod(s.methodNotAllowed)
	get := func(route string, handler gin.HandlerFunc) {
		router.Match([]string{http.MethodGet, http.MethodHead}, route, handler)
	}

	get("/", s.page.Get)
	router.POST("/", s.page.Post)
	get("/assets/*name", func(c *gin.Context) { s.serveFile(c, "assets"+c.Param("name")) })

	for _, m := range []game.Mode{game.Solve, game.Hint, game.Check, game.Read} {
		router.POST("/api/v1/"+string(m), api.Handler(s.runner, m))
	}
	router.POST(live.Path, s.onlyTrusted, s.views.PostFrame)
	get("/api/v1/openapi.yaml", func(c *gin.Context) { s.serveFile(c, "openapi.yaml") })

	get("/healthz", func(c *gin.Context) { c.String(http.StatusOK, "ok\n") })
	get("/readyz", s.ready)
	get("/metrics", gin.WrapH(s.runner.Metrics.Handler()))
	return router
}

func (s *server) notFound(c *gin.Context) {
	s.runner.Refuse(c, job.NotFound, "there is nothing at this path; /api/v1/openapi.yaml lists the routes")
}

func (s *server) methodNotAllowed(c *gin.Context) {
	s.runner.Refuse(c, job.MethodNotAllowed, "this path takes only "+c.Writer.Header().Get("Allow")) // the router has set it
}

func secure(c *gin.Context) {
	c.Header("Content-Security-Policy", contentSecurityPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "no-referrer")
	c.Header("Cross-Origin-Resource-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
}

// ready ignores the queue. If every full replica left its load balancer, a
// burst would turn into an outage.
func (s *server) ready(c *gin.Context) {
	if s.stopping.Load() {
		c.String(http.StatusServiceUnavailable, "stopping\n")
		return
	}
	c.String(http.StatusOK, "ready\n")
}

// mediaTypes are those that package mime knows only on some systems.
var mediaTypes = map[string]string{".yaml": "application/yaml", ".woff2": "font/woff2"}

// serveFile sends an embedded file, which a browser may keep until its content changes.
func (s *server) serveFile(c *gin.Context, name string) {
	data, err := files.ReadFile(name)
	if err != nil {
		s.notFound(c)
		return
	}
	c.Header("Content-Type", mediaTypes[path.Ext(name)])
	c.Header("Cache-Control", "no-cache")
	c.Header("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(data)))
	http.ServeContent(c.Writer, c.Request, name, time.Time{}, bytes.NewReader(data))
}
