package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"mime/multipart"
)

// newParts reads a multipart body whose line ends may be mixed, as a gateway that adds a part leaves them.
func newParts(body io.Reader, boundary string) *multipart.Reader {
	return multipart.NewReader(&evenBoundaries{lines: bufio.NewReader(body), mark: []byte("--" + boundary)}, boundary)
}

// evenBoundaries makes CRLF of the line ends around each boundary, since package multipart
// wants them all alike. The bytes of the parts, which may be signed, stay as they are.
type evenBoundaries struct {
	lines   *bufio.Reader
	mark    []byte
	ready   bytes.Buffer
	afterCR bool // what was read last ends in a CR
	err     error
}

func (e *evenBoundaries) Read(p []byte) (int, error) {
	for e.err == nil && e.ready.Len() < len(p) {
		e.takeLine()
	}
	if e.ready.Len() == 0 {
		return 0, e.err
	}
	return e.ready.Read(p)
}

func (e *evenBoundaries) takeLine() {
	line, err := e.lines.ReadSlice('\n')
	line, ended := bytes.CutSuffix(line, []byte("\n"))
	isBoundary := bytes.HasPrefix(line, e.mark)
	if len(line) > 0 {
		e.afterCR = line[len(line)-1] == '\r'
	}
	e.ready.Write(line)
	if !ended {
		if !errors.Is(err, bufio.ErrBufferFull) {
			e.err = err
		}
		return
	}
	next, err := e.lines.Peek(len(e.mark))
	if len(next) == 0 {
		e.err = err
	}
	if !e.afterCR && (isBoundary || bytes.Equal(next, e.mark)) {
		e.ready.WriteByte('\r')
	}
	e.ready.WriteByte('\n')
	e.afterCR = false
}
