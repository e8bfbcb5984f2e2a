package input

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// An Archive is a zip file that is read in place, and never unpacked to disk.
type Archive struct {
	Name string

	nesting
	members []*zip.File
}

// IsZip reports whether a file that starts with head is a zip archive.
func IsZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// OpenArchive reads a regular file where it lies, and any other stream into memory.
func OpenArchive(r io.Reader, name string) (*Archive, error) {
	content, err := randomAccess(r, name)
	if err != nil {
		return nil, err
	}
	return newArchive(content, name, nesting{})
}

func newArchive(content *io.SectionReader, name string, outer nesting) (*Archive, error) {
	inside, err := outer.enter(name, content.Size())
	if err != nil {
		return nil, err
	}
	// Nothing is unpacked, so a name that climbs out of the archive is only a name.
	r, err := zip.NewReader(content, content.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged(name, zipFormat)
	}
	return &Archive{Name: name, nesting: inside, members: r.File}, nil
}

// isPackage reports whether the zip is one document, of Excel or of LibreOffice.
func (a *Archive) isPackage() bool {
	return a.Find("xl/workbook.xml") != nil || a.Find("META-INF/manifest.xml") != nil && a.Find("content.xml") != nil
}

// Find returns the member with a name, or nil.
func (a *Archive) Find(name string) *zip.File {
	i := slices.IndexFunc(a.members, func(f *zip.File) bool { return f.Name == name })
	if i < 0 {
		return nil
	}
	return a.members[i]
}

// Open refuses a member by its stated size, to which archive/zip then holds it.
func (a *Archive) Open(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	name := a.nameOf(member)
	size := member.UncompressedSize64
	switch {
	case size > uint64(MaxFile):
		return nil, MaxFile.Exceeded(name)
	case member.Flags&encrypted != 0:
		return nil, fault.BadInput.New(msg.WalkEncrypted(Name(name)))
	}
	if err := a.spend(int64(size)); err != nil {
		return nil, err
	}
	content, err := member.Open()
	if err != nil {
		return nil, Unreadable(name, err)
	}
	return content, nil
}

func (a *Archive) nameOf(member *zip.File) string { return memberName(a.Name, member.Name) }

// zip yields a zip's members, or the zip itself if it is one document.
func (w walker) zip(ctx context.Context, file File, outer nesting) bool {
	content, err := randomAccess(file.Reader, file.Name)
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	a, err := newArchive(content, file.Name, outer)
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	if a.isPackage() {
		file.Reader, file.Package = content, a
		return w.yield(file, nil)
	}
	for _, member := range a.members {
		if !member.FileInfo().IsDir() && w.takes(a.Name, member.Name) && !w.zipMember(ctx, a, member) {
			return false
		}
		if a.isSpent() {
			break
		}
	}
	return true
}

func (w walker) zipMember(ctx context.Context, a *Archive, member *zip.File) bool {
	name := a.nameOf(member)
	content, err := a.Open(member)
	if err != nil {
		return w.fail(ctx, name, err)
	}
	defer content.Close()
	return w.content(ctx, File{Name: name, Reader: content}, a.nesting)
}
