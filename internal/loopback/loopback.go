// Package loopback knows which hosts are this machine, and keeps traffic to
// them away from proxies and from DNS.
package loopback

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Is reports whether a host is this machine. No name is looked up: its answer
// could change before the connection is made.
func Is(host string) bool {
	ip, _ := netip.ParseAddr(host)
	return ip.IsLoopback() || isName(host)
}

// isName reports localhost and the names under it, which RFC 6761 reserves, in any case and with a final dot.
func isName(host string) bool {
	name := strings.ToLower(strings.TrimSuffix(host, "."))
	return name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// Guard makes a transport reach loopback directly, in every spelling. Go's own
// rule spares only the lower-case name, so LocalHost would hand a secret to the proxy.
func Guard(transport *http.Transport) {
	proxy, dial := transport.Proxy, transport.DialContext
	transport.Proxy = func(request *http.Request) (*url.URL, error) {
		if proxy == nil || Is(request.URL.Hostname()) {
			return nil, nil
		}
		return proxy(request)
	}
	transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		host, port, _ := net.SplitHostPort(address)
		if !isName(host) {
			return dial(ctx, network, address)
		}
		connection, err := dial(ctx, network, net.JoinHostPort("127.0.0.1", port))
		if err == nil {
			return connection, nil
		}
		// Some servers, such as Node's, listen on the IPv6 address alone.
		connection, otherErr := dial(ctx, network, net.JoinHostPort("::1", port))
		if otherErr != nil {
			return nil, err
		}
		return connection, nil
	}
}
