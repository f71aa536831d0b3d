package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sudokuscan/sudokuscan/web"
)

// serveOptions are the flags of the serve command.
type serveOptions struct {
	web.Config
	https                tlsOptions
	addr                 string
	corsOrigins          []string
	memoryMiB, uploadMiB uint32
	logFormat, logLevel  string
	check                bool
}

func newServeCommand() *cobra.Command {
	var o serveOptions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web page and the HTTP API",
		Long: "Serve the web page and the HTTP API.\n\n" +
			"Every setting can also come from the environment: --max-upload is SUDOKUSCAN_MAX_UPLOAD. A flag wins over its variable.",
		Example: "  sudokuscan serve\n  sudokuscan serve --tls --addr :8080   # also for a phone on the same Wi-Fi, with its live camera",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := setFromEnvironment(command.LocalFlags()); err != nil {
				return err
			}
			if o.check {
				return checkHealth(command.Context(), o.https.scheme(), o.addr)
			}
			return o.serve(command.Context(), command.ErrOrStderr())
		},
	}
	flags := command.Flags()
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8080", "`host:port` to listen on; :8080 is every interface")
	flags.BoolVar(&o.https.selfSigned, "tls", false, "serve HTTPS, with a certificate that is made for this machine and kept")
	flags.StringVar(&o.https.certFile, "tls-cert", "", "serve HTTPS, with the certificate in this PEM `file`")
	flags.StringVar(&o.https.keyFile, "tls-key", "", "the PEM `file` with that certificate's key")
	flags.IntVarP(&o.Workers, "jobs", "j", 0, "requests worked on at once (default all cores)")
	flags.IntVar(&o.Queue, "queue", 0, "requests that may wait for a worker (default 8 a worker)")
	flags.Uint32Var(&o.memoryMiB, "memory", 1024, "`MiB` that the server stays within")
	flags.Uint32Var(&o.uploadMiB, "max-upload", 64, "`MiB` in one upload, at most 64")
	flags.IntVar(&o.MaxPages, "max-pages", 20, "pages in a PDF")
	flags.IntVar(&o.LiveViews, "live-views", 8, "live camera views at once")
	flags.DurationVar(&o.Timeout, "timeout", 10*time.Second, "time for one picture or page")
	flags.DurationVar(&o.ClientTimeout, "client-timeout", time.Minute, "time for a client to send its request, and again to take the reply")
	flags.DurationVar(&o.StopDelay, "stop-delay", 0, "time to go on serving after SIGTERM, with /readyz failing")
	flags.StringSliceVar(&o.corsOrigins, "cors-origins", nil, "`origins` whose pages may call the API, joined by commas, or * (default none)")
	flags.StringVar(&o.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&o.logLevel, "log-level", "info", "debug, info, warn or error")
	flags.BoolVar(&o.check, "check", false, "ask the server at --addr whether it is alive, and exit")
	return command
}

// setFromEnvironment gives each setting that has no flag the value of its variable, if that is set.
func setFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := "SUDOKUSCAN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := os.Getenv(variable)
		if value == "" || flag.Changed || flag.Name == "check" || flag.Name == "help" || err != nil {
			return
		}
		if flag.Value.Set(value) != nil {
			err = fmt.Errorf("%s is %q, which --%s does not take", variable, value, flag.Name)
		}
	})
	return err
}

func (o *serveOptions) serve(ctx context.Context, stderr io.Writer) (err error) {
	if o.Log, err = newLogger(stderr, o.logFormat, o.logLevel); err != nil {
		return err
	}
	o.CORSOrigins = strings.Join(o.corsOrigins, ",")
	o.Memory, o.MaxUpload = int64(o.memoryMiB)<<20, int64(o.uploadMiB)<<20
	if o.Memory > 0 {
		// The server counts live bytes. This keeps garbage in bounds too, and leaves room for C.
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(o.Memory / 4 * 3))
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	listener, err := net.Listen("tcp", o.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	interfaces, _ := net.InterfaceAddrs() // without them there is only less to say
	here := site{o.https.scheme(), listener.Addr().(*net.TCPAddr), interfaces}
	if o.TLS, err = o.https.config(ctx, here.addresses()); err != nil {
		return errors.Join(err, listener.Close())
	}
	if o.logFormat == "text" {
		fmt.Fprint(stderr, o.greeting(here, isTerminal(stderr)))
	}
	return web.Serve(ctx, listener, o.Config)
}

func (o *serveOptions) greeting(here site, colours bool) string {
	text, phone := here.directions()
	switch {
	case o.https.selfSigned && o.https.certFile == "":
		text += "The certificate is this machine's own, so a browser will warn of it. Choose to go on.\n"
	case o.TLS == nil && phone != "":
		text += "A phone gives its live camera only to HTTPS. For that, add --tls.\n"
	}
	if phone != "" {
		code, _ := qrCode(phone, colours) // no address is too long for one
		text += code
	}
	return text
}

func newLogger(w io.Writer, format, levelName string) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(levelName)) != nil {
		return nil, fmt.Errorf("--log-level is debug, info, warn or error, not %q", levelName)
	}
	options := &slog.HandlerOptions{Level: level}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(w, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(w, options)), nil
	}
	return nil, fmt.Errorf("--log-format is text or json, not %q", format)
}

// checkHealth is a probe for container images that have no curl.
func checkHealth(ctx context.Context, scheme, address string) error {
	addr, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprintf("%s://%s/healthz", scheme, reachable(addr)), nil)
	if err != nil {
		return err
	}
	// The probe uses no proxy. It sends nothing, so a certificate for another name will do.
	direct := &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
	client := http.Client{Transport: direct, Timeout: 3 * time.Second}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL, response.Status)
	}
	return nil
}
