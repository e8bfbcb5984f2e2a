package download

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// partName is that of a file while it is being written. No value in a name starts with a dot.
const partName = ".tffiscal-*.part"

// An occupant is what was at a file's path before the run.
type occupant struct {
	info   fs.FileInfo // nil if nothing was
	data   []byte
	inside contents

	whole bool // it is a document, or cannot be shown to be none
	sound bool // it would pass as a download of some document
}

func occupantOf(path string, format Format) occupant {
	info, err := os.Stat(path)
	if err != nil {
		return occupant{} // whatever else is wrong with the path, writing will say
	}
	o := occupant{info: info, whole: true}
	if !info.Mode().IsRegular() || info.Size() > int64(input.MaxFile) {
		return o
	}
	if o.data, err = os.ReadFile(path); err != nil {
		return o
	}
	isPDF := checkPDF(o.data) == nil
	if !isPDF {
		o.inside = contentsOf(o.data)
	}
	o.whole = isPDF || o.inside.whole && (format == XML || o.inside.key != "")
	o.sound = isPDF
	if format == XML {
		o.sound = o.inside.key != "" && !o.inside.stray
	}
	return o
}

// replace puts data in the occupant's place, all at once.
func (o occupant) replace(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err != nil {
		return unwritable(path, err)
	}
	err = o.write(path, data)
	if errors.Is(err, fs.ErrNotExist) { // another run, just starting, took the part for a leftover
		err = o.write(path, data)
	}
	if errors.Is(err, fs.ErrExist) && o.info == nil {
		return inTheWay(path)
	}
	return unwritable(path, err)
}

func (o occupant) write(path string, data []byte) error {
	part, err := os.CreateTemp(filepath.Dir(path), partName)
	if err != nil {
		return err
	}
	defer os.Remove(part.Name())
	if o.info != nil {
		_ = part.Chmod(o.info.Mode().Perm()) // some file systems have no modes
	}
	_, err = part.Write(data)
	if err := cmp.Or(err, part.Sync(), part.Close()); err != nil {
		return err
	}
	// A link, where the file system has them, will not take the place of what another run has saved since.
	if o.info == nil {
		if err := os.Link(part.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return atomic.ReplaceFile(part.Name(), path)
}

// probe writes in a folder, or in the nearest one above it if it has yet to be made.
func probe(folder string) error {
	nearest := folder
	for nearest != filepath.Dir(nearest) {
		if _, err := os.Lstat(nearest); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		nearest = filepath.Dir(nearest)
	}
	file, err := os.CreateTemp(nearest, partName)
	if err != nil {
		return unwritable(folder, err)
	}
	defer os.Remove(file.Name())
	return unwritable(folder, file.Close())
}

// removeLeftovers removes the parts of a run that was killed.
func removeLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // it may have yet to be made
	for _, entry := range entries {
		if isPart, _ := filepath.Match(partName, entry.Name()); isPart && entry.Type().IsRegular() {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // one that stays does no harm
		}
	}
}

func unwritable(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Unwritable.New(msg.ErrorUnwritable(path, err))
}
