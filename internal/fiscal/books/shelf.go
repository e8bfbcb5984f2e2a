package books

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"os"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// mostInMemory is how many bytes a shelf holds before it moves them to a temporary file.
const mostInMemory = 4 << 20

// A shelf holds values that cannot be printed until the last input is read, and gives them back in order, as often as asked.
type shelf[T any] struct {
	file   *os.File
	stored int64  // bytes in the file
	recent []byte // those that follow them
	err    error  // the first
}

// add takes what [encode] returned.
func (s *shelf[T]) add(record []byte) {
	s.recent = append(binary.AppendUvarint(s.recent, uint64(len(record))), record...)
	if len(s.recent) > mostInMemory && s.err == nil {
		s.fail(s.spill())
	}
}

func (s *shelf[T]) spill() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "tffiscal-"); err != nil {
			return err
		}
		_ = os.Remove(s.file.Name()) // so that a killed run leaves nothing; Windows refuses, until close
	}
	_, err = s.file.Write(s.recent)
	s.stored += int64(len(s.recent))
	s.recent = s.recent[:0]
	return err
}

func (s *shelf[T]) fail(err error) {
	if err != nil && s.err == nil {
		s.err = fault.Unwritable.New(msg.BooksNoRoom(os.TempDir(), err))
	}
}

func (s *shelf[T]) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}

// A pass is one reading of a shelf.
type pass[T any] struct {
	*shelf[T]
	stopped func() error
	from    *bufio.Reader
	record  []byte
}

func (s *shelf[T]) open(ctx context.Context) *pass[T] {
	all := io.MultiReader(io.NewSectionReader(s.file, 0, s.stored), bytes.NewReader(s.recent))
	return &pass[T]{shelf: s, stopped: ctx.Err, from: bufio.NewReaderSize(all, 64<<10)}
}

// next fails once the run is stopped, or the file cannot be read. The shelf then has the error.
func (p *pass[T]) next() (value *T, ok bool) {
	if p.err == nil {
		p.err = p.stopped()
	}
	size, err := binary.ReadUvarint(p.from)
	if err == nil {
		p.record = append(p.record[:0], make([]byte, size)...)
		_, err = io.ReadFull(p.from, p.record)
	}
	if p.fail(err); p.err != nil {
		return nil, false
	}
	return decode[T](string(p.record)), true
}
