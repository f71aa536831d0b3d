package certificate

import (
	"crypto/x509"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var (
	hosts = []string{"localhost", "127.0.0.1", "::1", "192.168.1.20"}
	today = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
)

// keep also checks that a client which trusts the certificate accepts it for each host, and that nobody else can read it.
func keep(t *testing.T, path string, hosts []string, now time.Time) *x509.Certificate {
	t.Helper()
	kept, err := Keep(t.Context(), path, hosts, now)
	if err != nil {
		t.Fatal(err)
	}
	trusted := x509.NewCertPool()
	trusted.AddCert(kept.Leaf)
	for _, host := range hosts {
		if _, err := kept.Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: trusted, CurrentTime: now}); err != nil {
			t.Error(err)
		}
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 || kept.Leaf.IsCA {
		t.Errorf("the file is %v (%v), and IsCA is %v", info, err, kept.Leaf.IsCA)
	}
	return kept.Leaf
}

func TestACertificateIsKeptWhileItServes(t *testing.T) {
	for name, c := range map[string]struct {
		hosts []string
		later time.Duration
		same  bool
	}{
		"a year on":       {hosts, 365 * day, true},
		"fewer addresses": {hosts[:2], 0, true},
		"another network": {[]string{"10.0.0.7"}, 0, false},
		"near its end":    {hosts, 790 * day, false},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "new", "tls.pem")
			first := keep(t, path, hosts, today)
			if err := os.Chmod(path, 0o644); err != nil {
				t.Fatal(err)
			}
			if same := keep(t, path, c.hosts, today.Add(c.later)).Equal(first); same != c.same {
				t.Errorf("the same certificate: %v, want %v", same, c.same)
			}
		})
	}
}

func TestAnotherFileIsNotOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tls.pem")
	if err := os.WriteFile(path, []byte("notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Keep(t.Context(), path, hosts, today)
	if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(left) != "notes" {
		t.Errorf("got %v, and the file holds %q", err, left)
	}
}

// The file is one that a release wrote. Its key guards nothing.
func TestAStoredCertificateIsKept(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	if kept := keep(t, filepath.Join(folder, "tls-v1.pem"), hosts[:3], today.AddDate(-2, 0, 0)); kept.NotBefore.Year() != 2026 {
		t.Errorf("it was replaced by one from %v", kept.NotBefore)
	}
}
