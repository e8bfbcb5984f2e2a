package document

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/natefinch/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const codeLinkExpired = "10009036"

// A Format is one of a document's two files.
type Format string

// The formats.
const (
	PDF Format = "pdf"
	XML Format = "xml"
)

// Link returns the link to this file in a status, or "".
func (f Format) Link(status payload.Payload) string {
	if f == PDF {
		return status.PDF
	}
	return status.XML
}

// begins reports the start of such a file. An error that came with a 200 must not take the place of a good one.
func (f Format) begins(head []byte) bool {
	if f == PDF {
		return bytes.Contains(head, []byte("%PDF-"))
	}
	text := bytes.ToLower(bytes.TrimSpace(input.Decode(head)))
	return bytes.HasPrefix(text, []byte("<")) && !bytes.Contains(text, []byte("<html")) && !bytes.HasPrefix(text, []byte("<!doctype html"))
}

// A Fetcher follows a download link. It is an *api.Client.
type Fetcher interface {
	Download(ctx context.Context, link string, save func(io.Reader) error) error
}

// A File is a download that is on disk.
type File struct {
	Format Format
	Path   string
	Size   int64
}

// Download saves one of a document's files in a folder, whole or not at all.
// Its name comes from the id that the user gave, and never from the server.
func (s Service) Download(ctx context.Context, fetcher Fetcher, id string, status payload.Payload, format Format, folder string) (File, error) {
	file := File{Format: format, Path: filepath.Join(folder, fileName(id)+"."+string(format))}
	err := fetcher.Download(ctx, format.Link(status), file.save)
	if HasCode(err, codeLinkExpired) {
		if status, err = s.Status(ctx, id); err == nil {
			err = fetcher.Download(ctx, format.Link(status), file.save)
		}
	}
	return file, err
}

func (f *File) save(content io.Reader) error {
	buffered := bufio.NewReader(content)
	// A failure to read comes again below, and the fetcher reports it.
	if head, _ := buffered.Peek(1024); !f.Format.begins(head) {
		return fault.BadReply.New(msg.DocumentNotAFile(strings.ToUpper(string(f.Format))))
	}
	err := os.MkdirAll(filepath.Dir(f.Path), 0o777)
	if err == nil {
		err = atomic.WriteFile(f.Path, buffered)
	}
	if err != nil {
		return fault.Unwritable.New(msg.ErrorUnwritable(err, f.Path))
	}
	if info, err := os.Stat(f.Path); err == nil {
		f.Size = info.Size()
	}
	return nil
}

// fileName escapes what could mean something to a file system or a shell, so
// that each id has a name of its own inside the folder.
func fileName(id string) string {
	var name strings.Builder
	for i, r := range id {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || i > 0 && (r == '-' || r == '.') {
			name.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&name, "%%%02X", b)
		}
	}
	return name.String()
}
