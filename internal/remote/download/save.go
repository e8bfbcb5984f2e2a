package download

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A saving decides about one document's files together, since its XML vouches for its PDFs.
type saving struct {
	Order
	ref    platform.Ref
	status payload.Payload

	xml    *slot
	pdfs   []*slot
	wanted []*slot
	proven bool // the XML that was there is this document's
}

// A slot is one of a document's files: what is at its path, and what its link gives.
type slot struct {
	format Format
	path   string
	old    occupant

	fetched bool
	fresh   []byte
	inside  contents // of fresh XML
	err     error
}

// save writes nothing if a file is in the way, and each file whole or not at all.
func save(ctx context.Context, order Order, ref platform.Ref, status payload.Payload, stem string) []File {
	s := &saving{Order: order, ref: ref, status: status}
	for _, format := range []Format{PDF, XML, Correction} {
		if format == Correction && format.link(status) == "" {
			continue
		}
		file := &slot{format: format, path: stem + format.suffix()}
		file.old = occupantOf(file.path, format)
		if format == XML {
			s.xml = file
		} else {
			s.pdfs = append(s.pdfs, file)
		}
		if slices.Contains(order.Formats, format) {
			s.wanted = append(s.wanted, file)
		}
	}

	obstacle := s.proveXML(ctx)
	if obstacle == nil {
		obstacle = s.provePDFs(ctx)
	}
	if obstacle == nil {
		s.fetchAll(ctx)
		obstacle = s.noteCancellation(stem)
	}
	if obstacle != nil {
		return []File{{Format: obstacle.format, Path: obstacle.path, Err: obstacle.err}}
	}
	return s.writeAll()
}

// proveXML returns the XML's slot if another document's is there. Even a PDF
// must not be saved beside that, or it would pass for the other's from then on.
func (s *saving) proveXML(ctx context.Context) (obstacle *slot) {
	old := s.xml.old
	if !old.whole {
		return nil
	}
	s.proven = old.inside.couldBe(s.ref)
	byStatus := s.ref.Chave != "" && old.inside.hasDocument && agree(old.inside.environment, s.ref.Environment)
	if s.proven && (!byStatus || s.wants(s.xml) && !s.keeps(s.xml)) {
		switch {
		case s.fetch(ctx, s.xml) == nil:
			s.proven = old.inside.isSame(s.xml.inside)
		case byStatus:
		case s.wants(s.xml):
			return s.xml
		default:
			s.proven = false
		}
	}
	if s.proven || s.Force {
		return nil
	}
	return s.conflict(s.xml)
}

// provePDFs returns the slot of a PDF that nothing vouches for, unless it has the very bytes that its
// link gives. One that was not asked for counts too, if XML is about to be saved and so vouch for it.
func (s *saving) provePDFs(ctx context.Context) (obstacle *slot) {
	for _, file := range s.pdfs {
		matters := s.wants(file) || s.wants(s.xml) && !s.Force
		if s.proven || !file.old.whole || !matters {
			continue
		}
		err := s.fetch(ctx, file)
		switch {
		case err != nil && s.wants(file):
			return file
		case err == nil && !s.Force && !bytes.Equal(file.fresh, file.old.data):
			return s.conflict(file)
		}
	}
	return nil
}

func (s *saving) conflict(file *slot) *slot {
	file.err = inTheWay(file.path)
	if key := file.old.inside.key; key != "" && !file.old.inside.couldBe(s.ref) {
		file.err = fault.Conflict.New(msg.DownloadOthers(file.path, key)).WithHint(msg.DownloadChoices())
	}
	return file
}

func inTheWay(path string) error {
	return fault.Conflict.New(msg.DownloadUnproven(path)).WithHint(msg.DownloadChoices())
}

func (s *saving) wants(file *slot) bool { return slices.Contains(s.wanted, file) }

// keeps reports a file that need not be fetched. A letter always is: a later one has the same link.
func (s *saving) keeps(file *slot) bool {
	return s.SkipExisting && s.proven && file.old.sound && file.format != Correction
}

func (s *saving) fetchAll(ctx context.Context) {
	for _, file := range s.wanted {
		if !s.keeps(file) {
			_ = s.fetch(ctx, file) // the slot keeps the error
		}
	}
}

func (s *saving) writeAll() []File {
	// The XML goes first: if the run is killed after it, the PDF can still be proven.
	var unwritten error
	if s.wants(s.xml) {
		unwritten = s.write(s.xml)
	}
	var files []File
	for _, file := range s.wanted {
		err := unwritten
		if err == nil && file != s.xml {
			err = s.write(file)
		}
		result := File{Format: file.format, Path: file.path, Size: int64(len(file.fresh))}
		if s.keeps(file) {
			result.Size = int64(len(file.old.data))
		} else {
			result.Err = cmp.Or(file.err, err)
		}
		result.Skipped = result.Err == nil && (s.keeps(file) || s.SkipExisting && file.isUnchanged())
		files = append(files, result)
	}
	return files
}

func (s *saving) write(file *slot) error {
	if file.err == nil && !s.keeps(file) && !file.isUnchanged() {
		return file.old.replace(file.path, file.fresh)
	}
	return nil
}

func (f *slot) isUnchanged() bool { return bytes.Equal(f.fresh, f.old.data) }

// fetch fills a slot from its link, once.
func (s *saving) fetch(ctx context.Context, file *slot) error {
	if file.fetched {
		return file.err
	}
	file.fetched = true
	file.fresh, file.err = s.follow(ctx, file.format)
	switch {
	case file.err != nil:
	case file.format == XML:
		file.inside = contentsOf(file.fresh)
		file.err = file.inside.check(s.ref)
	default:
		file.err = checkPDF(file.fresh)
	}
	return file.err
}

// follow asks once for a fresh link, if this one has expired.
func (s *saving) follow(ctx context.Context, format Format) ([]byte, error) {
	if format.link(s.status) == "" {
		return nil, fault.Invalid.New(msg.DocumentNoLink(string(s.status.Status), strings.ToUpper(string(format))))
	}
	data, err := s.ref.Account.Download(ctx, format.link(s.status))
	if !platform.IsExpiredLink(err) {
		return data, err
	}
	status, err := s.ref.Status().Send(ctx)
	if err != nil {
		return nil, err
	}
	return s.ref.Account.Download(ctx, format.link(status))
}
