package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/certificate"
)

// tlsOptions are the flags that turn HTTPS on. A phone gives its camera to no page without it.
type tlsOptions struct {
	selfSigned        bool
	certFile, keyFile string
}

func (o *tlsOptions) scheme() string {
	if o.selfSigned || o.certFile != "" {
		return "https"
	}
	return "http"
}

// config returns nil for plain HTTP. Files that the user names win over a certificate of our own.
func (o *tlsOptions) config(ctx context.Context, addresses []net.IP) (*tls.Config, error) {
	var pair tls.Certificate
	var err error
	switch {
	case (o.certFile == "") != (o.keyFile == ""):
		return nil, errors.New("--tls-cert and --tls-key go together; with neither, --tls makes a certificate")
	case o.certFile != "":
		if pair, err = tls.LoadX509KeyPair(o.certFile, o.keyFile); err != nil {
			return nil, fmt.Errorf("--tls-cert and --tls-key must name a certificate and its key, as PEM files: %w", err)
		}
	case o.selfSigned:
		if pair, err = ownCertificate(ctx, addresses); err != nil {
			return nil, fmt.Errorf("--tls cannot keep its certificate: %w", err)
		}
	default:
		return nil, nil
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}

func ownCertificate(ctx context.Context, addresses []net.IP) (tls.Certificate, error) {
	path, err := certificate.Path()
	if err != nil {
		return tls.Certificate{}, err
	}
	hosts := []string{"localhost", "127.0.0.1", "::1"}
	for _, address := range addresses {
		hosts = append(hosts, address.String())
	}
	return certificate.Keep(ctx, path, hosts, time.Now())
}
