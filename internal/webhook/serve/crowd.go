package serve

import (
	"net"
	"sync"
	"time"
)

// A crowd is a listener that bounds its connections. When it is full, the client
// that has kept the server waiting longest gives its place to the newcomer, so
// slow clients cannot keep a prompt one out.
type crowd struct {
	net.Listener

	mu    sync.Mutex
	conns map[*conn]struct{}
}

func newCrowd(listener net.Listener) *crowd {
	return &crowd{Listener: listener, conns: map[*conn]struct{}{}}
}

func (c *crowd) Accept() (net.Conn, error) {
	socket, err := c.Listener.Accept()
	if err != nil {
		return nil, err
	}
	for c.size() >= maxConnections {
		c.makeRoom()
	}
	newcomer := newConn(socket, c)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.conns[newcomer] = struct{}{}
	return newcomer, nil
}

// makeRoom cuts off the slowest client, or waits a moment if none is slow yet.
func (c *crowd) makeRoom() {
	slowest, since := c.slowest()
	if slowest == nil || time.Since(since) < grace {
		time.Sleep(grace / 50)
		return
	}
	slowest.Close()
}

func (c *crowd) slowest() (slowest *conn, since time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for conn := range c.conns {
		began := conn.awaitedSince.Load()
		if began != nil && (slowest == nil || began.Before(since)) {
			slowest, since = conn, *began
		}
	}
	return slowest, since
}

func (c *crowd) size() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.conns)
}

func (c *crowd) remove(conn *conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.conns, conn)
}
