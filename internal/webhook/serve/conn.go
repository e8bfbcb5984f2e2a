package serve

import (
	"context"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"
)

// A conn is one client's connection.
type conn struct {
	net.Conn
	crowd *crowd
	head  head

	// awaitedSince is when the server began to wait for the client. It is nil
	// while a whole request is being handled, which is no fault of the client's.
	awaitedSince atomic.Pointer[time.Time]

	ctx    context.Context // done once it is closed
	cancel context.CancelFunc
}

type connKey struct{}

func newConn(socket net.Conn, crowd *crowd) *conn {
	c := &conn{Conn: socket, crowd: crowd}
	c.ctx, c.cancel = context.WithCancel(context.WithValue(context.Background(), connKey{}, c))
	c.await()
	return c
}

func (c *conn) await()  { c.awaitedSince.Store(new(time.Now())) }
func (c *conn) handle() { c.awaitedSince.Store(nil) }

func (c *conn) Close() error {
	c.cancel()
	c.crowd.remove(c)
	return c.Conn.Close()
}

// Read fails a request whose head has too many lines. net/http limits only its
// bytes, and a head of tiny headers takes twenty times that once parsed.
func (c *conn) Read(p []byte) (int, error) {
	if c.head.lines > maxHeaderLines {
		return 0, errors.New("too many headers")
	}
	n, err := c.Conn.Read(p)
	return c.head.scan(p[:n]), err
}

// A head counts the lines of a request as they arrive.
type head struct {
	lines  int
	inLine bool
	ended  bool
}

// scan returns how many of the bytes may be passed on.
func (h *head) scan(p []byte) int {
	for i := 0; i < len(p) && !h.ended; i++ {
		switch {
		case p[i] != '\n':
			h.inLine = h.inLine || p[i] != '\r'
		case !h.inLine:
			h.ended = h.lines > 0 // a blank line may also come before a request
		case h.lines == maxHeaderLines:
			h.lines++
			return i + 1 // the head stays unfinished, so the next read fails it
		default:
			h.lines++
			h.inLine = false
		}
	}
	return len(p)
}

// A watchedBody tells its connection when the whole request has arrived.
type watchedBody struct {
	io.ReadCloser
	conn *conn
}

func (b watchedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err == io.EOF {
		b.conn.handle()
	}
	return n, err
}
