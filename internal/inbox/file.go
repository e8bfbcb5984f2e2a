package inbox

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// inspect reads the file's header by itself, since SQLite may write to a file just by opening it.
// So a release that raises the version must checkpoint, to get it out of the log.
func inspect(path string) (empty bool, err error) {
	const versionAt, applicationAt = 60, 68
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
		return false, fault.Unreadable.New(msg.InputUnreadable(err, msg.Verbatim(path)))
	case !strings.HasPrefix(string(header), "SQLite format 3\x00") || binary.BigEndian.Uint32(header[applicationAt:]) != applicationID:
		return false, foreign
	}
	return false, checkVersion(path, int(binary.BigEndian.Uint32(header[versionAt:])))
}

// readHeader pads a file that is too short with zeros.
func readHeader(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header := make([]byte, 100)
	if _, err := file.ReadAt(header, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return header, nil
}

func checkVersion(path string, version int) error {
	if version != schemaVersion {
		return fault.BadInput.New(msg.InboxNewer(path, version))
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

// checkInPlace fails once the file has been removed or replaced. SQLite would
// go on committing to the old one, where nobody could find the events.
func (s *Store) checkInPlace() error {
	file, err := os.Stat(s.Path)
	if err == nil && !os.SameFile(file, s.file) {
		return fs.ErrNotExist
	}
	return err
}
