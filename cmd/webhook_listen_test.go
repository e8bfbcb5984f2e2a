package cmd

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// toolRun runs the tool in this process, with the variables that a listener needs.
func toolRun(ctx context.Context, t *testing.T, stdout, stderr io.Writer, args ...string) exitCode {
	variables := map[string]string{"TFFISCAL_APP_SECRET": "example-secret", "TFFISCAL_CONFIG": filepath.Join(t.TempDir(), "none.toml")}
	transport := &http.Transport{DialContext: new(net.Dialer).DialContext}
	defer transport.CloseIdleConnections()
	loopback.Guard(transport)
	return run(ctx, system{
		stdout: ui.Stream{Writer: stdout}, stderr: ui.Stream{Writer: stderr}, now: time.Now, transport: transport,
		env: func(name string) (string, bool) { return variables[name], variables[name] != "" },
	}, args)
}

// listenUnread starts a listener and reads its ready line, and none after it.
func listenUnread(t *testing.T, args ...string) (address, inboxPath string) {
	inboxPath = filepath.Join(t.TempDir(), "inbox.db")
	lines, stdout := io.Pipe()
	ctx, stop := context.WithCancel(t.Context())
	var listener sync.WaitGroup
	listener.Go(func() {
		defer stdout.Close()
		toolRun(ctx, t, stdout, stdout, append([]string{"webhook", "listen", "--addr", "127.0.0.1:0", "--inbox", inboxPath, "--json"}, args...)...)
	})
	t.Cleanup(func() {
		stop()
		lines.Close()
		listener.Wait()
	})
	ready, _ := bufio.NewReader(lines).ReadString('\n')
	if !strings.Contains(ready, `"ready"`) {
		t.Fatal(ready)
	}
	return gjson.Get(ready, "url").Str, inboxPath
}

func TestListenerAnswersWhileNothingReadsIt(t *testing.T) {
	address, _ := listenUnread(t)
	for range 2 {
		// The receiver test has refusals in a row, which are warned of on standard error.
		var out strings.Builder
		if code := toolRun(t.Context(), t, &out, &out, "webhook", "test", address, "--strict"); code != exitYes {
			t.Fatal(out.String())
		}
	}
}

// developmentServer has a certificate for app.localhost that nobody vouches for.
func developmentServer(t *testing.T, handler http.HandlerFunc) (address string, certificate []byte) {
	public, key, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{DNSNames: []string{"app.localhost"}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, key)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewUnstartedServer(handler)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}}}
	server.StartTLS()
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", "app.localhost", 1), certificate
}

func TestDevelopmentCertificate(t *testing.T) {
	forwarded := make(chan struct{}, 10)
	target, der := developmentServer(t, func(_ http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Via") != "" {
			forwarded <- struct{}{}
		}
	})
	_, another := developmentServer(t, nil)
	file := func(data []byte) string {
		path := filepath.Join(t.TempDir(), "ca")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	text := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	ca := file(text)
	listener, inboxPath := listenUnread(t, "--forward", target, "--ca-file", ca)

	send := []string{"webhook", "send", target, "--event", "invoice.authorized"}
	for _, test := range []struct {
		args []string
		want exitCode
		says string
	}{
		{send, exitNoAnswer, "--ca-file"},
		{append(send, "--ca-file", ca), exitYes, "200"},
		{append(send, "--ca-file", file(der)), exitYes, "200"},
		{append(send, "--ca-file", file([]byte("\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n")))), exitYes, "200"},
		{append(send, "--ca-file", file(another)), exitNoAnswer, "certificate"},
		{append(send, "--ca-file", file([]byte("notes"))), exitNotAsked, "holds no certificate"},
		{[]string{"webhook", "test", target, "--only", "accents", "--ca-file", ca}, exitYes, "2 passed"},
		{[]string{"webhook", "send", listener, "--event", "cte.authorized"}, exitYes, "200"},
		{[]string{"inbox", "replay", target, "1", "--inbox", inboxPath, "--ca-file", ca}, exitYes, "200"},
	} {
		var out strings.Builder
		if code := toolRun(t.Context(), t, &out, &out, test.args...); code != test.want || !strings.Contains(out.String(), test.says) {
			t.Errorf("%v: exit %d, want %d: %s", test.args, code, test.want, out.String())
		}
	}
	select {
	case <-forwarded:
	case <-time.After(time.Minute):
		t.Error("the listener forwarded nothing")
	}
}
