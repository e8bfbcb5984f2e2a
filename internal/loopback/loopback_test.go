package loopback

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"testing"
)

func TestIs(t *testing.T) {
	for _, host := range []string{"localhost", "LocalHost", "localhost.", "app.LOCALHOST", "127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1"} {
		if !Is(host) {
			t.Errorf("%s is loopback", host)
		}
	}
	for _, host := range []string{"", "notlocalhost", "localhost.example.com", "127.0.0.1.example.com", "192.0.2.1"} {
		if Is(host) {
			t.Errorf("%s is not loopback", host)
		}
	}
}

func TestLoopbackIsNeitherProxiedNorLookedUp(t *testing.T) {
	answer := func(status int) *url.URL {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		t.Cleanup(server.Close)
		address, _ := url.Parse(server.URL)
		return address
	}
	direct, proxy := answer(http.StatusNoContent), answer(http.StatusTeapot)
	transport := &http.Transport{
		Proxy: http.ProxyURL(proxy),
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			if _, err := netip.ParseAddrPort(address); err != nil {
				return nil, err // a name would have been looked up
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
	Guard(transport)

	for host, want := range map[string]int{
		"LocalHost": http.StatusNoContent, "localhost.": http.StatusNoContent, "app.localhost": http.StatusNoContent,
		"[::ffff:127.0.0.1]": http.StatusNoContent, "receiver.example": http.StatusTeapot,
	} {
		response, err := (&http.Client{Transport: transport}).Get("http://" + host + ":" + direct.Port())
		if err != nil {
			t.Fatalf("%s: %v", host, err)
		}
		response.Body.Close()
		if response.StatusCode != want {
			t.Errorf("%s: got %d, want %d", host, response.StatusCode, want)
		}
	}
}
