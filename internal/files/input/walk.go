package input

import (
	"context"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"
)

// A File is one input, open until the walk moves on.
type File struct {
	Name    string    // inside an archive or a mail, archive.zip/member
	Named   bool      // the user asked for it, and not just for its folder or its archive
	Reader  io.Reader // an *os.File if it is a regular file on disk
	Package *Archive  // its parts, if [Walk.Archives] is set and it is a workbook or the like
}

// ReadAll returns the file's bytes, unchanged.
func (f File) ReadAll(limit Limit) ([]byte, error) { return ReadAll(f.Reader, f.Name, limit) }

// A SkipReason says why something in a folder or an archive was not read.
type SkipReason string

// The reasons.
const (
	SkipHidden  SkipReason = "hidden"     // a hidden file or folder, or Excel's lock file
	SkipKind    SkipReason = "other_kind" // its extension is not among those wanted
	SkipSpecial SkipReason = "not_a_file" // a pipe, a device, a link to a folder, or any link in a tar
)

// An Opener opens a name for reading, until done is called.
type Opener func(ctx context.Context, name string) (r io.Reader, done func(), err error)

// A Walk turns the names on a command line into the files that they stand for.
type Walk struct {
	Extensions []string // wanted from folders and archives, as ".xml"; with none, every file is
	Archives   bool     // read what is in a zip, a tar, a gzip or a mail, and not the file itself
	Hidden     bool     // also read hidden files and folders, but no side files
	Open       Opener   // for standard input and files on disk; nil opens files only
	OnSkip     func(name string, why SkipReason)
	OnEmpty    func(name string) // a named folder or archive gave no file, which the files of other names would hide

	Skipped int
}

// Files yields each file that the names stand for, in order. A name is [Stdin], a
// file, a folder or a pattern. One that fails is yielded with its error and only
// its Name, and the walk goes on. Once ctx is done, its error is the last to be yielded.
func (w *Walk) Files(ctx context.Context, names ...string) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		pass := walker{Walk: w, yield: yield}
		for _, name := range names {
			if !pass.name(ctx, name) {
				return
			}
		}
	}
}

// A walker is one pass of a Walk. Its methods report whether to go on.
type walker struct {
	*Walk
	yield func(File, error) bool
}

func (w walker) name(ctx context.Context, name string) bool {
	matches, err := Expand(name)
	if err != nil {
		return w.fail(ctx, name, err)
	}
	for _, match := range matches {
		found, more := w.match(ctx, match)
		if !more {
			return false
		}
		if !found && w.OnEmpty != nil {
			w.OnEmpty(match)
		}
	}
	return true
}

// match walks one file or folder, and also reports whether anything was yielded.
func (w walker) match(ctx context.Context, name string) (found, more bool) {
	yield := w.yield
	w.yield = func(file File, err error) bool {
		found = true
		return yield(file, err)
	}
	if name != Stdin && isFolder(name) {
		more = w.folder(ctx, name)
	} else {
		more = w.file(ctx, File{Name: name, Named: true})
	}
	return found, more
}

func (w walker) folder(ctx context.Context, folder string) bool {
	entries, err := os.ReadDir(folder)
	if err != nil && !w.fail(ctx, folder, Unreadable(folder, err)) {
		return false
	}
	for _, entry := range entries {
		if !w.entry(ctx, folder, entry) {
			return false
		}
	}
	return true
}

func (w walker) entry(ctx context.Context, folder string, entry os.DirEntry) bool {
	name := filepath.Join(folder, entry.Name())
	if name == Stdin {
		name = "." + string(filepath.Separator) + name
	}
	switch {
	case w.hides(entry.Name()):
		return w.skip(name, SkipHidden)
	case entry.IsDir():
		return w.folder(ctx, name)
	case !entry.Type().IsRegular() && isSpecial(name):
		return w.skip(name, SkipSpecial)
	case !w.wants(entry.Name()):
		return w.skip(name, SkipKind)
	}
	return w.file(ctx, File{Name: name})
}

func (w walker) hides(name string) bool { return isSideFile(name) || isHidden(name) && !w.Hidden }

func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || isSideFile(name)
}

// isSideFile knows the files that macOS and Excel leave beside the real ones.
func isSideFile(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, "~$")
}

// isSpecial follows a link. Opening a pipe could wait for ever, and a link to a folder could loop.
func isSpecial(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.Mode().IsRegular()
}

func (w walker) file(ctx context.Context, file File) bool {
	open := w.Open
	if open == nil {
		open = openFile
	}
	r, done, err := open(ctx, file.Name)
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	defer done()
	file.Reader = r
	return w.content(ctx, file, nesting{})
}

func openFile(_ context.Context, name string) (io.Reader, func(), error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, Unreadable(name, err)
	}
	return file, func() { file.Close() }, nil
}

func (w walker) skip(name string, why SkipReason) bool {
	w.Skipped++
	if w.OnSkip != nil {
		w.OnSkip(name, why)
	}
	return true
}

func (w walker) fail(ctx context.Context, name string, err error) bool {
	if ctx.Err() != nil {
		w.yield(File{Name: name}, ctx.Err())
		return false
	}
	return w.yield(File{Name: name}, err)
}
