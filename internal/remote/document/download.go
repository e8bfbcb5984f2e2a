package document

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/natefinch/atomic"
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const codeLinkExpired = "10009036"

// A Format is one of a document's files.
type Format string

// The formats.
const (
	PDF        Format = "pdf"
	XML        Format = "xml"
	Correction Format = "correction" // the PDF of its correction letter, which few have
)

func (f Format) link(status payload.Payload) string {
	switch f {
	case PDF:
		return status.PDF
	case XML:
		return status.XML
	}
	return gjson.GetBytes(status.Raw, "linkDacce").Str
}

// suffix ends a file's name. A plus sign is escaped in an id, so no id's file has a letter's name.
func (f Format) suffix() string {
	if f == Correction {
		return "+cce.pdf"
	}
	return "." + string(f)
}

// An Order says which of a document's files to save, and where.
type Order struct {
	Formats      []Format
	Folder       string
	SkipExisting bool
}

// A File is what became of one of them.
type File struct {
	Format  Format
	Path    string
	Size    int64
	Skipped bool  // it was there already
	Err     error // why it was not saved
}

// A Download is what became of a document's files. It has none if the document has no links and is not authorized.
type Download struct {
	Files  []File
	Status payload.Payload // empty if nothing had to be fetched
}

// Downloading is the job of saving many documents' files.
func (s Service) Downloading(order Order) batch.Job[string, Download] {
	return batch.Each(AtOnce, func(ctx context.Context, id string) (Download, error) { return s.Download(ctx, id, order) })
}

// Download saves each file whole or not at all. Its name comes from the id that
// the user gave, and never from the server. It fails if there was no status, or if no link answered.
func (s Service) Download(ctx context.Context, id string, order Order) (Download, error) {
	files := order.files(id)
	if !slices.ContainsFunc(files, func(f File) bool { return !f.Skipped }) {
		return Download{Files: files}, nil
	}
	status, err := s.Client.Status(s.Type, id).Send(ctx)
	if err != nil {
		return Download{}, err
	}
	d := Download{Status: status}
	if status.PDF+status.XML == "" && !status.Status.Authorized() {
		return d, nil
	}

	for _, file := range files {
		if !file.Skipped && file.Format == Correction && file.Format.link(status) == "" {
			continue
		}
		if !file.Skipped {
			file.Size, file.Err = s.save(ctx, status, file)
		}
		d.Files = append(d.Files, file)
	}
	return d, d.silence()
}

// silence returns the failure of a download in which every link went unanswered.
func (d Download) silence() (err error) {
	for _, file := range d.Files {
		if file.Skipped {
			continue
		}
		if file.Err == nil || !fault.From(file.Err).Code.NoAnswer() {
			return nil
		}
		err = file.Err
	}
	return err
}

func (o Order) files(id string) []File {
	var files []File
	for _, format := range o.Formats {
		file := File{Format: format, Path: filepath.Join(o.Folder, fileName(id)+format.suffix())}
		info, err := os.Stat(file.Path)
		if o.SkipExisting && err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			file.Skipped = true
			file.Size = info.Size()
		}
		files = append(files, file)
	}
	return files
}

func (s Service) save(ctx context.Context, status payload.Payload, file File) (size int64, err error) {
	data, err := s.fetch(ctx, status, file.Format)
	if err != nil {
		return 0, err
	}
	if file.Format == XML {
		err = checkXML(data, s.Type, status.Chave)
	} else {
		err = checkPDF(data)
	}
	if err != nil {
		return 0, err
	}

	err = os.MkdirAll(filepath.Dir(file.Path), 0o777)
	if err == nil {
		err = atomic.WriteFile(file.Path, bytes.NewReader(data))
	}
	if err != nil {
		return 0, fault.Unwritable.New(msg.ErrorUnwritable(file.Path, err))
	}
	return int64(len(data)), nil
}

// fetch asks once for a fresh link, if this one has expired.
func (s Service) fetch(ctx context.Context, status payload.Payload, format Format) ([]byte, error) {
	if format.link(status) == "" {
		return nil, fault.Invalid.New(msg.DocumentNoLink(string(status.Status), strings.ToUpper(string(format))))
	}
	data, err := s.Client.Download(ctx, format.link(status))
	if !platform.HasCode(err, codeLinkExpired) {
		return data, err
	}
	status, err = s.Client.Status(s.Type, status.ID).Send(ctx)
	if err != nil {
		return nil, err
	}
	return s.Client.Download(ctx, format.link(status))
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
