package inbox

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// SQLite's header, and the places in it of the two marks that we set.
const (
	headerSize    = 100
	versionAt     = 60
	applicationAt = 68
)

// inspect reads the file's header by itself, since SQLite may write to a file just by opening it.
func inspect(path string) (empty bool, err error) {
	foreign := fault.BadInput.New(msg.InboxForeign(path))
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return true, nil
	case err == nil && !info.Mode().IsRegular(): // a device would pass for empty, and a pipe would block
		return false, foreign
	case err == nil && info.Size() == 0:
		return true, nil
	}
	header, err := readHeader(path)
	switch {
	case err != nil:
		return false, fault.Unreadable.New(msg.InputUnreadable(msg.Verbatim(path), err))
	case !isInbox(header):
		return false, foreign
	}
	return false, checkVersion(path, int(binary.BigEndian.Uint32(header[versionAt:])))
}

func isInbox(header []byte) bool {
	return strings.HasPrefix(string(header), "SQLite format 3\x00") &&
		binary.BigEndian.Uint32(header[applicationAt:]) == applicationID
}

// readHeader pads a file that is too short with zeros.
func readHeader(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header := make([]byte, headerSize)
	if _, err := file.ReadAt(header, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return header, nil
}

func checkVersion(path string, version int) error {
	if version < 1 || version > schemaVersion {
		return fault.BadInput.New(msg.InboxNewer(path, version, schemaVersion))
	}
	return nil
}

// makePrivate creates the file before SQLite does, which gives its side files the same mode.
func makePrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(file.Chmod(0o600), file.Close())
}

// owns reports whether writing to a path would write to the inbox or to one of
// its side files, which need not exist yet.
func (s *Store) owns(path string) bool {
	path = followLinks(path)
	suffixes := []string{"", logSuffix, indexSuffix, "-journal"}
	for _, scheme := range delivery.SchemeNames() {
		suffixes = append(suffixes, lockSuffix(scheme))
	}
	return slices.ContainsFunc(suffixes, func(suffix string) bool {
		own := s.target + suffix
		sameName := strings.EqualFold(filepath.Base(own), filepath.Base(path))
		return sameFile(own, path) || sameName && sameFile(filepath.Dir(own), filepath.Dir(path))
	})
}

// followLinks returns the file that a path leads to, even if there is none.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			break
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = target
		if !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return path
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second) // false if either is missing
}
