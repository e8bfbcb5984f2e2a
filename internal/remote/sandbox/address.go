package sandbox

import (
	"net"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// CheckAddress lets a sandbox listen beyond loopback only with a secret of its own.
// With the public one, anyone who could reach it could make it post to its neighbours.
func CheckAddress(address string, secret sign.Secret) error {
	host, _, err := net.SplitHostPort(address)
	switch {
	case err != nil:
		return fault.Usage.New(msg.SandboxBadAddress(address))
	case !loopback.Is(host) && secret.Matches(DemoSecret):
		return fault.Usage.New(msg.SandboxNotLoopback(address))
	}
	return nil
}

// URL is how this machine reaches a socket.
func URL(socket net.Listener) string {
	if address, ok := socket.Addr().(*net.TCPAddr); ok && address.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(address.Port)
	}
	return "http://" + socket.Addr().String()
}
