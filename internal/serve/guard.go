package serve

import (
	"errors"
	"net"
)

type guardedListener struct{ net.Listener }

func (l guardedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &guardedConn{Conn: conn}, nil
}

// A guardedConn fails a request whose head has too many lines. net/http limits
// only its bytes, and a head of tiny headers takes twenty times that once parsed.
type guardedConn struct {
	net.Conn
	lines  int
	inLine bool
	inBody bool
}

func (c *guardedConn) expectHead() { c.lines, c.inLine, c.inBody = 0, false, false }

func (c *guardedConn) Read(p []byte) (int, error) {
	if c.lines > maxHeaderLines {
		return 0, errors.New("too many headers")
	}
	n, err := c.Conn.Read(p)
	for i := 0; i < n && !c.inBody; i++ {
		switch {
		case p[i] != '\n':
			c.inLine = c.inLine || p[i] != '\r'
		case !c.inLine:
			c.inBody = c.lines > 0 // a blank line may also come before a request
		case c.lines == maxHeaderLines:
			c.lines++
			return i + 1, err // the head stays unfinished, so the next read fails it
		default:
			c.lines, c.inLine = c.lines+1, false
		}
	}
	return n, err
}
