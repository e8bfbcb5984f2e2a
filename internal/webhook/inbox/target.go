package inbox

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
)

// CheckForward refuses a target that is plainly the listener's own socket. One
// that leads back by another name or through a proxy is caught by its Via header.
func (l *Listener) CheckForward(socket net.Addr) error {
	target := l.ForwardTo
	if target == nil {
		return nil
	}
	own, _ := netip.ParseAddrPort(socket.String())
	port, _ := strconv.Atoi(cmp.Or(target.Port(), map[string]string{"http": "80", "https": "443"}[target.Scheme]))
	if port == int(own.Port()) && reaches(target.Hostname(), own.Addr()) {
		return fault.Usage.New(msg.ListenOwnAddress(target.Host))
	}
	return nil
}

// reaches reports whether a connection to a host would arrive at an address that is bound here.
func reaches(host string, bound netip.Addr) bool {
	ip, err := netip.ParseAddr(host)
	ip = ip.Unmap()
	switch {
	case err != nil && !loopback.Is(host):
		return false
	case err != nil, ip.IsUnspecified():
		return bound.IsUnspecified() || bound == netip.IPv6Loopback() || bound == netip.AddrFrom4([4]byte{127, 0, 0, 1})
	case !bound.IsUnspecified():
		return ip == bound
	}
	addresses, _ := net.InterfaceAddrs()
	return ip.IsLoopback() || slices.ContainsFunc(addresses, func(address net.Addr) bool {
		return strings.HasPrefix(address.String(), ip.String()+"/")
	})
}

// excerpt is what is stored of the application's answer: its start, without the
// credentials that an error page may repeat from the request or from its settings.
func (l *Listener) excerpt(body string) string {
	const longest = 1024
	for _, credential := range l.credentials() {
		quoted, _ := json.Marshal(credential)
		inJSON := string(quoted[1 : len(quoted)-1])
		for _, spelling := range []string{credential, inJSON, strings.ReplaceAll(inJSON, "/", `\/`)} {
			body = strings.ReplaceAll(body, spelling, "[redacted]")
		}
	}
	return strings.TrimSpace(strings.ToValidUTF8(body[:min(len(body), longest)], "\ufffd"))
}

// credentials leaves out a short part of the address, which would match ordinary words.
func (l *Listener) credentials() []string {
	const shortest = 8
	target := l.ForwardTo
	password, _ := target.User.Password()
	basic := base64.StdEncoding.EncodeToString([]byte(target.User.Username() + ":" + password))
	parts := []string{target.RawQuery, target.EscapedPath(), password, basic}
	for _, values := range target.Query() {
		parts = append(parts, values...)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return len(part) < shortest })
	for _, secret := range append(slices.Clone(l.Policy.Secrets), l.Sender.Token) {
		if !secret.IsZero() {
			parts = append(parts, secret.Reveal())
		}
	}
	return parts
}
