package listener

import (
	"cmp"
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
