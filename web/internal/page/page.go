// Package page is the web page. Its templates and its script are in web/templates and web/assets.
//
// The browser holds the game, and the server holds nothing. The script posts the same form as a browser
// without it, gets the same page, and has a few requests of its own for pictures.
package page

import (
	"bytes"
	"context"
	"html/template"
	"io/fs"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/web/internal/admission"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// A Page answers GET and POST requests for the page.
type Page struct {
	runner    *job.Runner
	files     fs.FS
	templates *template.Template
}

// New takes the folders "templates" and "assets" from some files.
func New(runner *job.Runner, files fs.FS) (*Page, error) {
	templates, err := template.ParseFS(files, "templates/*.html")
	return &Page{runner, files, templates}, err
}

// A visit is a job on the page.
type visit struct{ *job.Job }

// Get shows the empty page, or the puzzle that a link holds.
func (p *Page) Get(c *gin.Context) {
	if query := c.Request.URL.Query(); !query.Has("clues") {
		p.runner.Send(c, p.render(c, http.StatusOK, p.blankView(c, query)))
		return
	}
	p.Post(c)
}

// Post does what the form's field "do" asks.
func (p *Page) Post(c *gin.Context) {
	c.Header("Sudokuscan-Page", "1") // tells the script that this is no error page of a proxy
	if m := game.Mode(c.Query("remember")); isPageMode(m) {
		rememberMode(c, m)
		c.Status(http.StatusNoContent)
		return
	}
	work := func(ctx context.Context, received *job.Job) (job.Reply, error) {
		j, v, action := visit{received}, p.blankView(c, received.Fields), received.Fields.Get("do")
		err := p.chooseSource(j, action)
		switch {
		case err != nil:
		case action == "take":
			return j.take(ctx)
		case action == "picture":
			return j.pagePicture(ctx)
		case action == "download":
			return j.download(ctx, v.Mode)
		case action == "layout":
			if r, err := link.ParseRules(j.Fields.Get("variant")); err == nil { // if it is damaged, the answer will say so
				v.variant = j.Fields.Get("variant")
				v.lay(r, nil)
			}
		case j.Data != nil:
			err = j.bringIn(ctx, &v)
		default:
			err = j.revise(ctx, &v, action)
		}
		if err != nil {
			return job.Reply{}, err
		}
		return p.render(c, http.StatusOK, v), nil
	}
	p.runner.Handle(c, work, func(in admission.Upload, err error) job.Reply {
		status, public := p.runner.Explain(c, err)
		v := p.blankView(c, in.Fields)
		v.Problem = english.Sentence(public.Message)
		return p.render(c, status, v)
	})
}

// chooseSource puts the sample or the pasted text in the place of a file.
func (p *Page) chooseSource(j visit, action string) (err error) {
	text, reads := j.Fields.Get("text"), action == "read" || action == "take"
	switch {
	case action == "sample":
		j.Data, err = fs.ReadFile(p.files, "assets/sample.jpg")
	case j.Data != nil:
	case strings.TrimSpace(text) != "" && (reads || action == ""):
		j.Data = []byte(text)
	case reads, action == "picture":
		err = failure.New(failure.BadPuzzle, "there is nothing to read yet; choose a picture or paste a puzzle first")
	}
	return err
}

func (p *Page) render(c *gin.Context, status int, v view) job.Reply {
	var html bytes.Buffer
	if err := p.templates.ExecuteTemplate(&html, "page.html", v); err != nil {
		status, public := p.runner.Explain(c, err)
		return job.Reply{Status: status, MediaType: job.TextType, Body: []byte(public.Message)}
	}
	// The script asks for the cookie itself, once the user has chosen.
	scripted := c.GetHeader("X-Requested-With") == "XMLHttpRequest"
	if c.Request.Method == http.MethodPost && !scripted {
		rememberMode(c, v.Mode)
	}
	// To the script a refused input is an answer like any other, and a browser would log its status as a fault.
	if scripted && status < http.StatusTooManyRequests {
		status = http.StatusOK
	}
	return job.Reply{Status: status, MediaType: "text/html; charset=utf-8", Body: html.Bytes()}
}
