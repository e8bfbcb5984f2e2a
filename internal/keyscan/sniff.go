package keyscan

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// headSize is how much of a file is read to tell its kind.
const headSize = 64 << 10

// read tells a file's kind by its content, which also serves standard input.
func (s *Scanner) read(ctx context.Context, src source, file io.Reader) error {
	if s.tick(ctx); s.stopped != nil {
		return s.stopped
	}
	r, marked := withoutMark(bufio.NewReaderSize(file, headSize))
	head, err := peek(r)
	before := s.Totals.Keys
	switch {
	case err != nil:
	case hasPrefix(head, "PK\x03\x04") || hasPrefix(head, "PK\x05\x06"):
		return s.readArchive(ctx, src, file, r)
	case hasPrefix(head, "\xd0\xcf\x11\xe0"):
		err = fault.BadInput.New(msg.KeysOldExcel(input.Name(src.name)))
	case hasPrefix(head, "%PDF") || bytes.Contains(head[:min(len(head), 512)], []byte{0}):
		err = fault.BadInput.New(msg.KeysBinary(input.Name(src.name)))
	case hasPrefix(bytes.TrimSpace(head), "<"):
		err = s.readXML(ctx, src, r, marked)
	default:
		err = s.readText(ctx, src, r, head)
	}
	return s.closeFile(src, before, err)
}

func hasPrefix(text []byte, prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }

// withoutMark reads past a byte order mark, as UTF-8. Decoding copies every
// byte, so text that needs none is spared it.
func withoutMark(r *bufio.Reader) (_ *bufio.Reader, marked bool) {
	const utf8Mark = "\ufeff"
	switch start, _ := r.Peek(len(utf8Mark)); { // the next read meets the error again
	case hasPrefix(start, utf8Mark):
		_, _ = r.Discard(len(utf8Mark))
		return r, true
	case hasPrefix(start, "\xff\xfe") || hasPrefix(start, "\xfe\xff"):
		return bufio.NewReaderSize(input.Text(r), headSize), true
	}
	return r, false
}

// peek returns the head of a file. A first line that is a key alone settles
// that it is a list, so that keys which trickle in are answered as they come.
func peek(r *bufio.Reader) (head []byte, err error) {
	for err == nil && !bytes.Contains(head, []byte("\n")) {
		head, err = r.Peek(max(len(head)+1, r.Buffered()))
	}
	if line := firstLines(head, 1); err == nil && isKeyAlone(line) {
		return head[:len(line)], nil
	}
	if err == nil {
		head, err = r.Peek(headSize)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, bufio.ErrBufferFull) {
		err = nil
	}
	return head, err
}
