// Package serve runs an HTTP server that cuts off slow clients, bounds what
// each can cost, and drains before it stops.
package serve

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/net/netutil"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

const (
	maxConnections = 256
	maxKeptAlive   = 192 // so that idle connections cannot take every place
	maxHeaderBytes = 16 << 10
	maxHeaderLines = 128

	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second // by then the vendor has given up
	answerTimeout  = 20 * time.Second
	idleTimeout    = 75 * time.Second // longer than a proxy's usual 60 s, so that it closes first
)

// Listen binds a TCP address.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fault.Usage.New(msg.ListenCannotBind(address, err))
	}
	return listener, nil
}

// Run serves until ctx is done, and then until every request in progress has been answered.
func Run(ctx context.Context, listener net.Listener, handler http.Handler) error {
	var open atomic.Int64
	server := &http.Server{
		MaxHeaderBytes: maxHeaderBytes, ErrorLog: log.New(io.Discard, "", 0),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: requestTimeout, WriteTimeout: answerTimeout, IdleTimeout: idleTimeout,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			if open.Load() > maxKeptAlive {
				w.Header().Set("Connection", "close")
			}
			handler.ServeHTTP(w, request)
		}),
		ConnState: func(conn net.Conn, state http.ConnState) {
			switch state {
			case http.StateNew:
				open.Add(1)
			case http.StateIdle:
				conn.(*guardedConn).expectHead()
			case http.StateClosed, http.StateHijacked:
				open.Add(-1)
			}
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(guardedListener{netutil.LimitListener(listener, maxConnections)}) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// The timeouts above bound how long this takes.
	return errors.Join(err, server.Shutdown(context.WithoutCancel(ctx)))
}
