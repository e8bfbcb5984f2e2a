package inbox

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func lockSuffix(scheme sign.Scheme) string { return "-" + string(scheme) + ".lock" }

// A lock makes this process the inbox's one listener for a scheme: a second would
// forward every event again. The system releases it if the process dies.
type lock struct{ *flock.Flock }

var errTaken = errors.New("another process has the lock")

// takeLock gives a running listener the time to put back a lock file that was removed.
func (s *Store) takeLock(scheme sign.Scheme) (lock, error) {
	path := s.target + lockSuffix(scheme)
	if _, err := os.Stat(path); s.inUse && errors.Is(err, fs.ErrNotExist) {
		time.Sleep(3 * LookAgain)
	}
	l, err := tryLock(path)
	if errors.Is(err, errTaken) {
		return l, s.taken(scheme)
	}
	return l, s.failed(err)
}

func (s *Store) taken(scheme sign.Scheme) error {
	return fault.Usage.New(msg.ListenTaken(s.Path, string(scheme)))
}

func tryLock(path string) (lock, error) {
	for {
		l := lock{flock.New(path)}
		locked, err := l.TryLock()
		switch {
		case err != nil:
			return l, err
		case !locked:
			return l, errTaken
		case l.isNamed():
			return l, nil
		}
		l.release() // the last listener removed the file as we opened it
	}
}

// keep puts back a lock file that was removed. It is false if another listener was first.
func (l *lock) keep() bool {
	if l.isNamed() {
		return true
	}
	again, err := tryLock(l.Path())
	if err == nil {
		l.release()
		*l = again
	}
	return !errors.Is(err, errTaken)
}

func (l *lock) release() {
	if l.isNamed() {
		_ = os.Remove(l.Path()) // Windows refuses, and an unlocked file does no harm
	}
	_ = l.Unlock()
}

func (l *lock) isNamed() bool {
	held, _ := l.Stat()
	named, _ := os.Stat(l.Path())
	return os.SameFile(held, named)
}
