package inbox

import (
	"os"

	"github.com/gofrs/flock"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func lockSuffix(scheme sign.Scheme) string { return "-" + string(scheme) + ".lock" }

// lock makes this process the inbox's one listener for a scheme: a second would
// forward every event again. The system releases it if the process dies.
func (s *Store) lock(scheme sign.Scheme) (unlock func(), err error) {
	for {
		lock := flock.New(s.target + lockSuffix(scheme))
		locked, err := lock.TryLock()
		if err != nil {
			return nil, s.failed(err)
		}
		if !locked {
			return nil, fault.Usage.New(msg.ListenTaken(s.Path, string(scheme)))
		}
		unlock := func() {
			if isNamed(lock) {
				_ = os.Remove(lock.Path()) // Windows refuses, and an unlocked file does no harm
			}
			_ = lock.Unlock()
		}
		if isNamed(lock) {
			return unlock, nil
		}
		unlock() // the last listener removed the file as we opened it
	}
}

func isNamed(lock *flock.Flock) bool {
	held, _ := lock.Stat()
	named, _ := os.Stat(lock.Path())
	return os.SameFile(held, named)
}
