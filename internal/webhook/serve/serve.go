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

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const (
	maxConnections = 768
	maxKeptAlive   = 512 // so that idle connections cannot take every place
	maxHeaderBytes = 16 << 10
	maxHeaderLines = 128

	grace = 200 * time.Millisecond // the least that a client has to send its request, however full the server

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
	clients := newCrowd(listener)
	server := &http.Server{
		Handler:           watched(handler),
		ErrorLog:          log.New(io.Discard, "", 0),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      answerTimeout,
		IdleTimeout:       idleTimeout,
		ConnContext:       func(_ context.Context, c net.Conn) context.Context { return c.(*conn).ctx },
		ConnState: func(c net.Conn, state http.ConnState) {
			if state == http.StateIdle {
				c.(*conn).head = head{}
			}
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(clients) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// The timeouts above bound how long this takes.
	return errors.Join(err, server.Shutdown(context.WithoutCancel(ctx)))
}

// watched records, around a handler, whether it is the client that is being waited for.
func watched(handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		c := request.Context().Value(connKey{}).(*conn)
		defer c.await()
		if c.crowd.size() > maxKeptAlive {
			w.Header().Set("Connection", "close")
		}
		if request.Body == http.NoBody {
			c.handle()
		} else {
			// net/http looks at the body's type once the handler is done, so it gets its own back.
			body := request.Body
			defer func() { request.Body = body }()
			request.Body = watchedBody{body, c}
		}
		handler.ServeHTTP(w, request)
	}
}
