package keyscan

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"

	"golang.org/x/text/encoding/charmap"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

const (
	maxNesting = 3
	// maxRatio is a little over what deflate can reach. Only archives inside
	// archives, or entries that overlap, expand further.
	maxRatio = 1100
)

// An archive is a zip file that is read in place.
type archive struct {
	*zip.Reader
	name      string
	depth     int
	allowance *uint64 // what the outermost archive may still expand to
}

// readArchive reads file where it lies if it can seek, and otherwise its stream into memory.
func (s *Scanner) readArchive(ctx context.Context, src source, file, stream io.Reader) error {
	content, size, err := randomAccess(src, file, stream)
	if err != nil {
		return err
	}
	a := &archive{name: src.name, depth: 1, allowance: new(uint64(input.MaxFile) + maxRatio*uint64(size))}
	if outer := src.archive; outer != nil {
		a.depth, a.allowance = outer.depth+1, outer.allowance
	}
	if a.depth > maxNesting {
		return fault.TooLarge.New(msg.KeysNestedArchives(input.Name(src.name), maxNesting))
	}
	// Nothing is unpacked, so a name that climbs out of the archive is only a name.
	if a.Reader, err = zip.NewReader(content, size); err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fault.BadInput.New(msg.KeysBadArchive(input.Name(src.name)))
	}
	if a.find(workbookPart) != nil {
		before := s.Totals.Keys
		return s.closeFile(src, before, s.readWorkbook(ctx, src, a))
	}
	if a.find("META-INF/manifest.xml") != nil && a.find("content.xml") != nil {
		return noKeys{fault.BadInput.New(msg.KeysOldExcel(input.Name(src.name)))}
	}

	for _, member := range a.File {
		switch inner := (source{name: a.nameOf(member), archive: a}); {
		case member.FileInfo().IsDir():
		case !mayHoldKeys(member.Name):
			s.Totals.Skipped++
		default:
			if err := s.settle(ctx, inner, s.readMember(ctx, inner, member)); err != nil {
				return err
			}
			if *a.allowance == 0 {
				return nil // already reported, with the member that went past it
			}
		}
	}
	return nil
}

func randomAccess(src source, file, stream io.Reader) (io.ReaderAt, int64, error) {
	if file, ok := file.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return file, info.Size(), nil
		}
	}
	data, err := input.ReadAll(stream, src.name, input.MaxFile)
	return bytes.NewReader(data), int64(len(data)), err
}

func (s *Scanner) readMember(ctx context.Context, src source, member *zip.File) error {
	content, err := src.archive.open(member)
	if err != nil {
		return err
	}
	defer content.Close()
	return s.read(ctx, src, content)
}

// nameOf reads a name that is not UTF-8 as Windows writes it in Brazil.
func (a *archive) nameOf(member *zip.File) string {
	return a.name + "/" + orDecoded(member.Name, charmap.CodePage850)
}

func (a *archive) find(name string) *zip.File {
	if i := slices.IndexFunc(a.File, func(f *zip.File) bool { return f.Name == name }); i >= 0 {
		return a.File[i]
	}
	return nil
}

// open refuses a member by its stated size, to which archive/zip then holds it.
func (a *archive) open(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	name := a.nameOf(member)
	switch size := member.UncompressedSize64; {
	case size > uint64(input.MaxFile):
		return nil, input.MaxFile.Exceeded(name)
	case size >= *a.allowance:
		*a.allowance = 0
		return nil, fault.TooLarge.New(msg.KeysArchiveBomb(input.Name(a.name), maxRatio))
	case member.Flags&encrypted != 0:
		return nil, fault.BadInput.New(msg.KeysEncrypted(input.Name(name)))
	default:
		*a.allowance -= size
	}
	return member.Open()
}
