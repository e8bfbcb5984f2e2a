// Package download saves documents' files. A file that is already there is
// replaced or skipped only if it is proven to be the same document's.
package download

import (
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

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
	Name         Template // the default if empty
	SkipExisting bool
	Force        bool // replace what is not proven to be the document's
}

// A File is what became of one of them.
type File struct {
	Format  Format
	Path    string
	Size    int64
	Skipped bool  // it was there already
	Err     error // why it was not saved
}

// A Result is what became of a document's files. It has none if its status leaves nothing to keep.
type Result struct {
	Files  []File
	Status payload.Payload
}

// Weight is about how many bytes it holds.
func (r Result) Weight() int { return platform.Weight(r.Status) }

// Answer says whether the document is one whose files belong in the books. A cancelled one's do.
func (r Result) Answer() document.Answer {
	if r.Status.Status == payload.Cancelada && len(r.Files) > 0 {
		return document.Yes
	}
	return document.Authorized(r.Status)
}

// hasFiles is false of a document that may yet get others: they would pass for the final ones.
func hasFiles(status payload.Payload) bool {
	ended := status.Status == payload.Cancelada || status.Status == payload.Denegada
	return status.Status.Authorized() || ended && status.PDF+status.XML != ""
}

// silence returns the failure of a download in which every link went unanswered.
func (r Result) silence() (err error) {
	for _, file := range r.Files {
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
