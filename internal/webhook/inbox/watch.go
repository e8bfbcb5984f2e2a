package inbox

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"runtime"
)

// SQLite's side files: the write-ahead log, and the index of it that processes share.
const (
	logSuffix   = "-wal"
	indexSuffix = "-shm"
)

// What can befall the files of an open inbox. SQLite notices none of it, and
// goes on committing what a restart would not find.
var (
	errGone           = errors.New("it was removed, replaced or overwritten")
	errLogMoved       = errors.New("its log was removed or replaced")
	errLogOverwritten = errors.New("its log was overwritten")
)

// A watch holds the files that SQLite has open. A nil one finds nothing wrong.
type watch struct{ database, log, index held }

type held struct {
	*os.File
	identity fs.FileInfo
}

// newWatch returns nil on Windows, where an open file cannot be removed or replaced.
func newWatch(path string) (*watch, error) {
	if runtime.GOOS == "windows" {
		return nil, nil
	}
	w := &watch{}
	return w, cmp.Or(w.database.open(path), w.log.open(path+logSuffix), w.index.open(path+indexSuffix))
}

func (h *held) open(path string) (err error) {
	h.File, err = os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		h.identity, err = h.Stat()
	}
	return err
}

func (h held) inPlace() bool {
	now, err := os.Stat(h.Name())
	return err == nil && os.SameFile(now, h.identity)
}

// read returns zeros for what is past the end.
func (h held) read(offset int64, size int) []byte {
	data := make([]byte, size)
	_, _ = h.ReadAt(data, offset)
	return data
}

func (w *watch) close() {
	if w != nil {
		w.database.Close()
		w.log.Close()
		w.index.Close()
	}
}

func (w *watch) checkNames() error {
	if w != nil && (!w.log.inPlace() || !w.index.inPlace()) {
		return errLogMoved
	}
	return nil
}

// checkContents compares the log with what its index says of it, in the layouts of
// sqlite.org/walformat.html. No other process may be writing meanwhile.
func (w *watch) checkContents(pageSize int64) error {
	const (
		logHeader, frameHeader = 32, 24
		saltsInLog             = 16
		saltsInFrame           = 8
		saltsInIndex           = 32
		framesInIndex          = 16
	)
	if w == nil {
		return nil
	}
	if !isInbox(w.database.read(0, headerSize)) {
		return errGone
	}
	index := w.index.read(0, saltsInIndex+8)
	frames := int64(binary.NativeEndian.Uint32(index[framesInIndex:]))
	if frames == 0 {
		return nil // the next commit writes the log from its start
	}
	salts := index[saltsInIndex:]
	lastFrame := logHeader + (frames-1)*(frameHeader+pageSize)
	if !bytes.Equal(w.log.read(saltsInLog, 8), salts) || !bytes.Equal(w.log.read(lastFrame+saltsInFrame, 8), salts) {
		return errLogOverwritten
	}
	return nil
}

// checkInPlace fails once the file or its log has been removed or replaced.
func (s *Store) checkInPlace() error {
	file, err := os.Stat(s.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && !os.SameFile(file, s.file):
		return errGone
	case err != nil:
		return err
	}
	return s.watch.checkNames()
}

// mend starts a new log after the old one was tampered with.
func (w *writer) mend(damage error) error {
	var err error
	if errors.Is(damage, errLogMoved) {
		_, err = w.checkpoint("TRUNCATE") // it is still open here, so what it holds can be saved
	} else {
		err = w.store.watch.discardLog()
	}
	if err != nil {
		return err
	}
	return w.close()
}

// discardLog empties the log, which closing would copy into the inbox. It also blanks the
// index's header, so that SQLite builds a new one even if another process keeps the index open.
func (w *watch) discardLog() error {
	const indexHeaders = 96
	if err := w.log.Truncate(0); err != nil {
		return err
	}
	_, err := w.index.WriteAt(make([]byte, indexHeaders), 0)
	return err
}
