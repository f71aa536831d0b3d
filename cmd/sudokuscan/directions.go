package main

import (
	"fmt"
	"net"
	"slices"
	"strings"

	"rsc.io/qr"
)

// A site is where the server listens.
type site struct {
	scheme     string
	addr       *net.TCPAddr
	interfaces []net.Addr // of this machine
}

// addresses returns those under which other machines reach the server. Of its own accord
// it names no IPv6 address, since those change from day to day.
func (s site) addresses() (addresses []net.IP) {
	if !s.addr.IP.IsUnspecified() {
		return slices.DeleteFunc([]net.IP{s.addr.IP}, net.IP.IsLoopback)
	}
	for _, candidate := range s.interfaces {
		if own, ok := candidate.(*net.IPNet); ok && own.IP.IsGlobalUnicast() && own.IP.To4() != nil {
			addresses = append(addresses, own.IP)
		}
	}
	return addresses
}

func (s site) url(address net.IP) string {
	return fmt.Sprintf("%s://%s/", s.scheme, &net.TCPAddr{IP: address, Port: s.addr.Port})
}

// directions tells the user where the page is, from this computer and from a phone.
// It also returns the address that a phone is likeliest to need, if there is one.
func (s site) directions() (text, phone string) {
	text = fmt.Sprintf("The page is at %s\n", s.url(reachable(s.addr).IP))
	if s.addr.IP.IsLoopback() {
		return text + fmt.Sprintf("To use it from a phone on the same Wi-Fi, run: sudokuscan serve --tls --addr :%d\n", s.addr.Port), ""
	}
	addresses := s.addresses()
	if slices.ContainsFunc(addresses, net.IP.IsPrivate) {
		addresses = slices.DeleteFunc(addresses, func(address net.IP) bool { return !address.IsPrivate() })
	}
	for _, address := range addresses {
		text += fmt.Sprintf("From a phone on the same network, open %s\n", s.url(address))
	}
	if len(addresses) == 0 {
		return text, ""
	}
	return text, s.url(addresses[0])
}

// reachable returns the address at which this computer reaches a server that listens on addr.
func reachable(addr *net.TCPAddr) *net.TCPAddr {
	if addr.IP == nil || addr.IP.IsUnspecified() {
		return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: addr.Port}
	}
	return addr
}

// qrCode draws a text in block characters, two rows of the code to a line. The blocks are its
// light squares. With colours they are white on black, whatever the terminal's own.
func qrCode(text string, colours bool) (string, error) {
	const margin, whiteOnBlack, plain = 4, "\x1b[97;40m", "\x1b[0m"
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "", err
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "} // by whether each half is dark
	var drawing strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		line := ""
		for x := -margin; x < code.Size+margin; x++ {
			line += blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}]
		}
		if colours {
			line = whiteOnBlack + line + plain
		}
		drawing.WriteString(line + "\n")
	}
	return drawing.String(), nil
}
