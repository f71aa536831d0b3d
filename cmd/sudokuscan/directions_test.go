package main

import (
	"net"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestDirectionsReachThePhone(t *testing.T) {
	var interfaces []net.Addr
	for _, address := range []string{"127.0.0.1", "203.0.113.7", "192.168.1.20", "fd00::1"} {
		interfaces = append(interfaces, &net.IPNet{IP: net.ParseIP(address)})
	}
	const wifi = "https://192.168.1.20:81/"
	for host, want := range map[string][2]string{
		"127.0.0.1":    {"The page is at https://127.0.0.1:81/\nTo use it from a phone on the same Wi-Fi, run: sudokuscan serve --tls --addr :81\n", ""},
		"::":           {"The page is at https://127.0.0.1:81/\nFrom a phone on the same network, open " + wifi + "\n", wifi},
		"192.168.1.20": {"The page is at " + wifi + "\nFrom a phone on the same network, open " + wifi + "\n", wifi},
	} {
		if text, phone := (site{"https", &net.TCPAddr{IP: net.ParseIP(host), Port: 81}, interfaces}).directions(); [2]string{text, phone} != want {
			t.Errorf("on %s: got %q and %q, want %q", host, text, phone, want)
		}
	}
}

func TestTheGreetingDrawsThePhonesAddress(t *testing.T) {
	const margin = 4
	greeting := new(serveOptions).greeting(site{"http", &net.TCPAddr{IP: net.IPv4(192, 168, 1, 20), Port: 81}, nil}, false)
	_, drawing, found := strings.Cut(greeting, "add --tls.\n")
	want, err := qr.Encode("http://192.168.1.20:81/", qr.L)
	lines := strings.Split(drawing, "\n")
	if !found || err != nil || 2*(len(lines)-1) < want.Size+2*margin {
		t.Fatalf("%v:\n%s", err, greeting)
	}
	for y := range want.Size + 2*margin {
		for x := range want.Size + 2*margin {
			if light := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], []rune(lines[y/2])[x]); light == want.Black(x-margin, y-margin) {
				t.Fatalf("square %d of row %d is wrong:\n%s", x, y, drawing)
			}
		}
	}
}
