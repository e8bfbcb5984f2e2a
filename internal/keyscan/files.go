package keyscan

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// headSize is how much of a text file is read to tell its kind.
const headSize = 64 << 10

// A source is a file being read.
type source struct {
	name    string
	named   bool     // the user asked for it, and did not just ask for its folder
	archive *archive // the innermost that holds it
}

// noKeys is a readable file that is not about keys. That is an error only if it was asked for by name.
type noKeys struct{ error }

func (e noKeys) Unwrap() error { return e.error }

// Path checks a file, or every file under a folder. It returns only what ends
// the scan: a file that cannot be read goes to Fail.
func (s *Scanner) Path(ctx context.Context, name string) error {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return s.open(ctx, source{name: name, named: true})
	}
	return fs.WalkDir(os.DirFS(name), ".", func(within string, entry fs.DirEntry, err error) error {
		file := filepath.Join(name, filepath.FromSlash(within))
		switch {
		case err != nil:
			return s.settle(source{name: file}, input.Unreadable(file, err))
		case entry.IsDir():
			return nil
		}
		// Only a regular file, or a link to one: opening a pipe could wait for ever.
		if info, err := os.Stat(file); !mayHoldKeys(within) || err == nil && !info.Mode().IsRegular() {
			s.Totals.Skipped++
			return nil
		}
		return s.open(ctx, source{name: file})
	})
}

// Reader checks one stream, such as standard input.
func (s *Scanner) Reader(ctx context.Context, name string, r io.Reader) error {
	src := source{name: name, named: true}
	return s.settle(src, s.read(ctx, src, r))
}

// mayHoldKeys goes by the extension, and passes over the side files of macOS and Excel.
func mayHoldKeys(name string) bool {
	base := strings.ToLower(path.Base(name))
	return !strings.HasPrefix(base, "._") && !strings.HasPrefix(base, "~$") &&
		slices.Contains([]string{".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xml", ".zip"}, path.Ext(base))
}

func (s *Scanner) open(ctx context.Context, src source) error {
	file, err := os.Open(src.name)
	if err != nil {
		return s.settle(src, err)
	}
	defer file.Close()
	return s.settle(src, s.read(ctx, src, file))
}

// settle accounts for how a file ended, and returns what ends the scan.
func (s *Scanner) settle(src source, err error) error {
	_, keyless := errors.AsType[noKeys](err)
	_, described := errors.AsType[*fault.Error](err)
	switch {
	case s.stopped != nil || err == nil:
	case errors.Is(err, context.Canceled):
		s.stopped = err
	case keyless && !src.named:
		s.Totals.Skipped++
	default:
		if !described {
			err = input.Unreadable(src.name, err)
		}
		s.Totals.Unreadable++
		s.Fail(src.name, err)
	}
	return s.stopped
}

// read tells a file's kind by its content, which also serves standard input.
func (s *Scanner) read(ctx context.Context, src source, file io.Reader) error {
	if s.tick(ctx); s.stopped != nil {
		return s.stopped
	}
	r := bufio.NewReaderSize(file, headSize)
	head, err := peek(r)
	if err != nil {
		return err
	}
	if bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06")) {
		return s.readArchive(ctx, src, file, r)
	}

	// Decoding copies every byte, so text that needs none is spared it.
	decoded := !bytes.Equal(input.Decode(head[:min(len(head), 4)]), head[:min(len(head), 4)])
	if decoded {
		r = bufio.NewReaderSize(input.Text(r), headSize)
		if head, err = peek(r); err != nil {
			return err
		}
	}
	before := s.Totals.Keys
	switch {
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return fault.BadInput.New("keys.old_excel", "file", input.Name(src.name))
	case bytes.Contains(head[:min(len(head), 512)], []byte{0}) || bytes.HasPrefix(head, []byte("%PDF")):
		return fault.BadInput.New("keys.binary", "file", input.Name(src.name))
	case bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")):
		err = s.readXML(ctx, src, r, decoded)
	default:
		err = s.readText(ctx, src, r, head)
	}
	return s.closeFile(src, before, err)
}

func peek(r *bufio.Reader) ([]byte, error) {
	head, err := r.Peek(headSize)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return head, err
}

// closeFile counts a file that gave keys, and refuses one that gave none.
func (s *Scanner) closeFile(src source, keysBefore int, err error) error {
	switch {
	case s.Totals.Keys > keysBefore:
		s.Totals.Files++
	case err == nil:
		return noKeys{fault.NoInput.New("keys.none_in_file", "file", input.Name(src.name))}
	}
	return err
}
