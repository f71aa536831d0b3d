// Package certificate makes and keeps the self-signed certificate under which a phone can reach this machine.
package certificate

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/atomicfile"
)

const (
	day = 24 * time.Hour
	// Apple's devices refuse a certificate that lasts over 825 days.
	lifetime = 800 * day
	// renewal is how long before its end a certificate is replaced.
	renewal = 30 * day
)

// Path returns where the user's certificate is kept, with its key. The name holds the version of the format.
func Path() (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "sudokuscan", "tls-v1.pem"), err
}

// Keep returns the certificate in a file, so that a phone need accept it only once. It first makes
// one if there is none, or if that lacks one of the hosts or is near its end. A host is a name or an address.
func Keep(ctx context.Context, path string, hosts []string, now time.Time) (tls.Certificate, error) {
	switch kept, err := tls.LoadX509KeyPair(path, path); {
	case err == nil && serves(kept.Leaf, hosts, now):
		return kept, os.Chmod(path, 0o600)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return kept, fmt.Errorf("%s cannot be used: %w; delete it to get a new certificate", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return tls.Certificate{}, err
	}
	if err := atomicfile.WritePrivate(ctx, path, func(w io.Writer) error { return writeNew(w, hosts, now) }); err != nil {
		return tls.Certificate{}, err
	}
	return tls.LoadX509KeyPair(path, path)
}

func serves(c *x509.Certificate, hosts []string, now time.Time) bool {
	isLacking := func(host string) bool { return c.VerifyHostname(host) != nil }
	return now.After(c.NotBefore) && now.Add(renewal).Before(c.NotAfter) && !slices.ContainsFunc(hosts, isLacking)
}

// writeNew writes a certificate and its key. It can sign no other, so trusting it opens no other site to its holder.
func writeNew(w io.Writer, hosts []string, now time.Time) error {
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "Sudokuscan"},
		NotBefore: now.Add(-day), NotAfter: now.Add(lifetime), // a phone's clock may be behind
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
	}
	for _, host := range hosts {
		if address := net.ParseIP(host); address != nil {
			template.IPAddresses = append(template.IPAddresses, address)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	signed, signErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	secret, keyErr := x509.MarshalPKCS8PrivateKey(key)
	return errors.Join(signErr, keyErr,
		pem.Encode(w, &pem.Block{Type: "CERTIFICATE", Bytes: signed}), pem.Encode(w, &pem.Block{Type: "PRIVATE KEY", Bytes: secret}))
}
