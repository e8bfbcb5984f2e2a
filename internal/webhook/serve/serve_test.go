package serve

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
)

// pipes is a listener with no socket, so that timeouts run on a fake clock.
type pipes struct {
	net.Listener
	conns  chan net.Conn
	closed chan struct{}
	close  func()
}

func (p pipes) Close() error { p.close(); return nil }

func (p pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

type server struct {
	pipes
	t       *testing.T
	stop    func()
	stopped chan error
}

// start serves a handler that reads the whole body, and answers 408 if it cannot.
func start(t *testing.T) server {
	closed := make(chan struct{})
	ctx, stop := context.WithCancel(t.Context())
	s := server{pipes{conns: make(chan net.Conn), closed: closed, close: sync.OnceFunc(func() { close(closed) })}, t, stop, make(chan error, 1)}
	go func() {
		s.stopped <- Run(ctx, s.pipes, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if _, err := io.ReadAll(r.Body); err != nil {
				w.WriteHeader(http.StatusRequestTimeout)
			}
			if r.Header.Get("Work") != "" {
				time.Sleep(3 * time.Second)
			}
		}))
	}()
	t.Cleanup(func() {
		if err := <-s.stopped; err != nil {
			t.Error(err)
		}
	})
	return s
}

func (s server) dial() net.Conn {
	ours, theirs := net.Pipe()
	s.t.Cleanup(func() { ours.Close() })
	s.conns <- theirs
	return ours
}

// exchange returns the status of the answer, or 0 if the connection closes without one.
func exchange(conn net.Conn, text string) int {
	go func() { _, _ = io.WriteString(conn, text) }()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func post(headers, body string) string {
	return fmt.Sprintf("POST / HTTP/1.1\r\nHost: localhost\r\n%sContent-Length: %d\r\n\r\n%s", headers, len(body), body)
}

func TestLimits(t *testing.T) {
	for _, test := range []struct {
		name, request string
		want          int
	}{
		{"a hundred headers", post(strings.Repeat("A: b\r\n", 100), ""), 200},
		{"a body of many lines", post("", strings.Repeat("line\n", 5000)), 200},
		{"a thousand headers", post(strings.Repeat("A: b\r\n", 1000), ""), 400},
		{"a huge header", post("A: "+strings.Repeat("b", 32<<10)+"\r\n", ""), 431},
		{"a head that never ends", "POST / HTTP/1.1\r\nHost: localhost\r\n", 0},
		{"a body that never ends", strings.TrimSuffix(post("", "body"), "y"), 408},
		{"silence", "", 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := start(t)
				used := s.dial()
				for range 100 {
					exchange(used, post("", "{}"))
				}
				synctest.Wait()
				for _, conn := range []func() net.Conn{func() net.Conn { return used }, s.dial} {
					if got := exchange(conn(), test.request); got != test.want {
						t.Errorf("status %d, want %d", got, test.want)
					}
				}
				time.Sleep(time.Second) // net/http lingers before it closes
			})
		})
	}
}

func TestIdleConnectionsKeepNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, began := start(t), time.Now()
		for range 2 * maxConnections {
			if status := exchange(s.dial(), post("", "{}")); status != http.StatusOK || time.Since(began) > 0 {
				t.Fatalf("status %d, %v into the fake clock", status, time.Since(began))
			}
		}
	})
}

func TestSlowClientsKeepNobodyOut(t *testing.T) {
	for name, sent := range map[string]string{
		"silent":      "",
		"in the head": "POST / HTTP/1.1\r\nHost: localhost\r\n",
		"in the body": strings.TrimSuffix(post("", "body"), "y"),
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := start(t)
				working, busy := make(chan int), s.dial()
				go func() { working <- exchange(busy, post("Work: long\r\n", "{}")) }()
				synctest.Wait()

				began := time.Now()
				var open atomic.Int64
				for range 2000 {
					conn := s.dial()
					open.Add(1)
					go func() {
						_, _ = io.WriteString(conn, sent)
						_, _ = io.Copy(io.Discard, conn)
						open.Add(-1)
					}()
				}
				status := exchange(s.dial(), post("", "{}"))
				if status != http.StatusOK || time.Since(began) > time.Second/2 {
					t.Errorf("status %d, %v into the fake clock", status, time.Since(began))
				}
				synctest.Wait()
				if open.Load() > maxConnections {
					t.Errorf("%d connections are held", open.Load())
				}
				if status := <-working; status != http.StatusOK {
					t.Errorf("the oldest connection, whose request was whole, got %d", status)
				}
			})
		})
	}
}

func TestDrain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := start(t)
		conn := s.dial()
		_, _ = io.WriteString(conn, strings.TrimSuffix(post("", "body"), "y"))
		synctest.Wait()
		s.stop()
		time.Sleep(3 * time.Second)
		if len(s.stopped) > 0 {
			t.Error("stopped with a request in progress")
		}
		if status := exchange(conn, "y"); status != http.StatusOK {
			t.Errorf("status %d, want 200", status)
		}
	})
}

func TestAddressInUse(t *testing.T) {
	first, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	_, err = Listen(first.Addr().String())
	if e, ok := errors.AsType[*fault.Error](err); !ok || e.Message.Key() != "listen.cannot_bind" {
		t.Errorf("got %v", err)
	}
}
