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
	"time"

	"golang.org/x/net/netutil"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
)

const (
	maxConnections = 1024
	maxHeaderBytes = 16 << 10

	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second // by then the vendor has given up
	answerTimeout  = 20 * time.Second
	idleTimeout    = 75 * time.Second // longer than a proxy's usual 60 s, so that it closes first
)

// Listen binds a TCP address.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fault.Usage.New("listen.cannot_bind", "address", address, "cause", err)
	}
	return listener, nil
}

// Run serves until ctx is done, and then until every request in progress has been answered.
func Run(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: maxHeaderBytes, ErrorLog: log.New(io.Discard, "", 0),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: requestTimeout, WriteTimeout: answerTimeout, IdleTimeout: idleTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(listener, maxConnections)) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// The timeouts above bound how long this takes.
	return errors.Join(err, server.Shutdown(context.WithoutCancel(ctx)))
}
