package input

import (
	"context"
	"io"
	"path"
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

// A nesting is how far inside archives a file lies. The zero value is outside them all.
type nesting struct {
	depth     int
	outermost string
	allowance *int64 // what the outermost may still expand to
}

// enter returns the nesting of an archive's members.
func (n nesting) enter(name string, size int64) (nesting, error) {
	if n.depth == 0 {
		n = nesting{outermost: name, allowance: new(int64(MaxFile) + maxRatio*size)}
	}
	n.depth++
	if n.depth > maxNesting {
		return n, fault.TooLarge.New(msg.WalkNestedArchives(Name(name), maxNesting))
	}
	return n, nil
}

// spend counts bytes that are unpacked.
func (n nesting) spend(size int64) error {
	*n.allowance -= size
	if n.isSpent() {
		return fault.TooLarge.New(msg.WalkArchiveBomb(Name(n.outermost), maxRatio))
	}
	return nil
}

// isSpent ends every archive that is open. The member that went past the limit has reported it.
func (n nesting) isSpent() bool { return *n.allowance < 0 }

// content yields an open file, or what is in it if it is an archive or a mail.
func (w walker) content(ctx context.Context, file File, outer nesting) bool {
	if ctx.Err() != nil {
		return w.fail(ctx, file.Name, ctx.Err())
	}
	if !w.Archives {
		return w.yield(file, nil)
	}
	format, err := file.format()
	switch {
	case err != nil:
		return w.fail(ctx, file.Name, err)
	case format == plainFormat:
		return w.yield(file, nil)
	case format == zipFormat:
		return w.zip(ctx, file, outer)
	case format == gzipFormat:
		return w.gzip(ctx, file, outer)
	case format != tarFormat && format != mailFormat:
		return w.fail(ctx, file.Name, fault.BadInput.New(msg.WalkOtherArchive(Name(file.Name), string(format))))
	}
	inside, err := outer.enter(file.Name, 0)
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	if outer.depth == 0 {
		file.Reader = arriving{file.Reader, inside.allowance}
	}
	if format == tarFormat {
		return w.tar(ctx, file, inside)
	}
	return w.mail(ctx, file, inside)
}

// An arriving tar or mail may be on a pipe, with no size to go by, so what it may expand to grows as it is read.
type arriving struct {
	r         io.Reader
	allowance *int64
}

func (a arriving) Read(p []byte) (int, error) {
	n, err := a.r.Read(p)
	*a.allowance += maxRatio * int64(n)
	return n, err
}

// wants goes by a file's name. An archive that cannot be read is wanted too, so that it is named.
func (w walker) wants(name string) bool {
	name = strings.ToLower(name)
	extension := path.Ext(name)
	switch {
	case len(w.Extensions) == 0 || slices.Contains(w.Extensions, extension):
		return true
	case !w.Archives:
		return false
	}
	switch extension {
	case ".zip", ".tar", ".tgz", ".eml", ".rar", ".7z":
		return true
	case ".gz", ".gzip", ".bz2", ".xz", ".zst":
		packed := strings.TrimSuffix(name, extension)
		return !hasLetter(path.Ext(packed)) || w.wants(packed) // as in nota.gz, or notas-12.2026.gz
	}
	return false
}

func hasLetter(text string) bool { return strings.ToUpper(text) != strings.ToLower(text) }

// takes reports whether a member is to be read, and otherwise counts it as skipped.
func (w walker) takes(archive, member string) bool {
	switch {
	case slices.ContainsFunc(strings.Split(member, "/"), w.hides):
		w.skip(memberName(archive, member), SkipHidden)
	case !w.wants(member):
		w.skip(memberName(archive, member), SkipKind)
	default:
		return true
	}
	return false
}

// memberName reads a name that is not UTF-8 as Windows writes it in Brazil.
func memberName(archive, member string) string {
	if !utf8.ValidString(member) {
		member, _ = charmap.CodePage850.NewDecoder().String(member) // every byte has a character
	}
	return archive + "/" + strings.TrimPrefix(member, "./")
}

func damaged(name string, f format) error {
	return fault.BadInput.New(msg.WalkBadArchive(Name(name), string(f)))
}
