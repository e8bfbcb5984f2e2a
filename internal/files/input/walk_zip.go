package input

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const (
	maxNesting = 3
	// maxRatio is a little over what deflate can reach. Only archives inside
	// archives, or entries that overlap, expand further.
	maxRatio = 1100
)

// An Archive is a zip file that is read in place, and never unpacked to disk.
type Archive struct {
	Name string

	members   []*zip.File
	depth     int
	allowance *uint64 // what the outermost archive may still expand to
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
	return newArchive(content, name, nil)
}

func newArchive(content *io.SectionReader, name string, outer *Archive) (*Archive, error) {
	a := &Archive{Name: name, depth: 1, allowance: new(uint64(MaxFile) + maxRatio*uint64(content.Size()))}
	if outer != nil {
		a.depth = outer.depth + 1
		a.allowance = outer.allowance
	}
	if a.depth > maxNesting {
		return nil, fault.TooLarge.New(msg.WalkNestedArchives(Name(name), maxNesting))
	}
	// Nothing is unpacked, so a name that climbs out of the archive is only a name.
	r, err := zip.NewReader(content, content.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fault.BadInput.New(msg.WalkBadArchive(Name(name)))
	}
	a.members = r.File
	return a, nil
}

// asArchive opens the file as a zip, if it is one. Either way its Reader still gives every byte.
func (f *File) asArchive(outer *Archive) (*Archive, error) {
	head, err := f.peek(len("PK\x03\x04"))
	if err != nil || !IsZip(head) {
		return nil, err
	}
	content, err := randomAccess(f.Reader, f.Name)
	if err != nil {
		return nil, err
	}
	f.Reader = content
	return newArchive(content, f.Name, outer)
}

// peek leaves a regular file as it is, for readers that go faster with one.
func (f *File) peek(size int) ([]byte, error) {
	source, regular := unread(f.Reader)
	var r io.Reader = source
	if !regular {
		r = f.Reader
	}
	head, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err != nil {
		return nil, Unreadable(f.Name, err)
	}
	if !regular {
		f.Reader = io.MultiReader(bytes.NewReader(head), f.Reader)
	}
	return head, nil
}

// unread returns what is left of r, if it is a regular file. Standard input may start part of the way in.
func unread(r io.Reader) (rest *io.SectionReader, regular bool) {
	file, ok := r.(*os.File)
	if !ok {
		return nil, false
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	start, err := file.Seek(0, io.SeekCurrent)
	return io.NewSectionReader(file, start, max(0, info.Size()-start)), err == nil
}

func randomAccess(r io.Reader, name string) (*io.SectionReader, error) {
	if content, regular := unread(r); regular {
		return content, nil
	}
	data, err := ReadAll(r, name, MaxFile)
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), err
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
	case size >= *a.allowance:
		*a.allowance = 0
		return nil, fault.TooLarge.New(msg.WalkArchiveBomb(Name(a.Name), maxRatio))
	case member.Flags&encrypted != 0:
		return nil, fault.BadInput.New(msg.WalkEncrypted(Name(name)))
	}
	*a.allowance -= size
	content, err := member.Open()
	if err != nil {
		return nil, Unreadable(name, err)
	}
	return content, nil
}

// nameOf reads a name that is not UTF-8 as Windows writes it in Brazil.
func (a *Archive) nameOf(member *zip.File) string {
	name := member.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a character
	}
	return a.Name + "/" + name
}

func (w walker) members(ctx context.Context, a *Archive) bool {
	for _, member := range a.members {
		if !w.member(ctx, a, member) {
			return false
		}
		if *a.allowance == 0 {
			break // already reported, with the member that went past it
		}
	}
	return true
}

func (w walker) member(ctx context.Context, a *Archive, member *zip.File) bool {
	name := a.nameOf(member)
	switch {
	case member.FileInfo().IsDir():
		return true
	case slices.ContainsFunc(strings.Split(member.Name, "/"), w.hides):
		return w.skip(name, SkipHidden)
	case !w.wants(member.Name):
		return w.skip(name, SkipKind)
	}
	content, err := a.Open(member)
	if err != nil {
		return w.fail(ctx, name, err)
	}
	defer content.Close()
	return w.content(ctx, File{Name: name, Reader: content}, a)
}
