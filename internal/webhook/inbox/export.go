package inbox

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/natefinch/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// An Export writes events as HAR, oldest first.
type Export struct {
	Filter   Filter
	Version  string // of the tool
	Readable int64  // the size of the largest archive that can be read back
}

// Exported is what an export wrote.
type Exported struct {
	Count int
	Cuts  []time.Time // where to split it, if it is too large to be read back
}

// To writes the archive to a stream.
func (e Export) To(ctx context.Context, s *Store, w io.Writer) (Exported, error) {
	var done Exported
	out := &countingWriter{Writer: w}
	e.Filter.OldestFirst, e.Filter.WithBodies = true, true
	records := func(yield func(Record, error) bool) {
		// A part has room to spare: for its last event, and for those of the same millisecond that a cut moves.
		part, partStart := e.Readable/8*7, int64(0)
		for r, err := range s.List(ctx, e.Filter) {
			if out.count-partStart > part {
				done.Cuts = append(done.Cuts, r.Arrived)
				partStart = out.count
			}
			if !yield(r, err) {
				return
			}
		}
	}
	count, err := WriteHAR(out, e.Version, records)
	done.Count = count
	if out.count <= e.Readable {
		done.Cuts = nil
	}
	return done, err
}

type countingWriter struct {
	io.Writer
	count int64
}

func (w *countingWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	w.count += int64(n)
	return n, err
}

// ToFile replaces a regular file only once the archive is whole. It writes through a link, a pipe or a device.
func (e Export) ToFile(ctx context.Context, s *Store, path string) (Exported, error) {
	if err := s.Spare(path); err != nil {
		return Exported{}, err
	}
	var done Exported
	archive, w := io.Pipe()
	defer archive.Close()
	go func() {
		var err error
		buffered := bufio.NewWriterSize(w, 64<<10)
		done, err = e.To(ctx, s, buffered)
		w.CloseWithError(cmp.Or(err, buffered.Flush()))
	}()
	if err := save(ctx, path, archive); err != nil {
		return Exported{}, cmp.Or[error](ctx.Err(), fault.Unwritable.New(msg.ErrorUnwritable(path, err)))
	}
	return done, nil
}

func save(ctx context.Context, path string, content io.Reader) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() {
		return atomic.WriteFile(path, content)
	}
	// A pipe that nobody reads blocks for good, so an interruption does not wait for it.
	written := make(chan error, 1)
	go func() { written <- writeThrough(path, content) }()
	select {
	case err := <-written:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func writeThrough(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// Spare fails if writing to a path would write to one of the inbox's own files.
func (s *Store) Spare(path string) error {
	if path != "" && s.owns(path) {
		return fault.Usage.New(msg.InboxOwnFile(path))
	}
	return nil
}
