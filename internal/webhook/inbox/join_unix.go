//go:build unix

package inbox

import (
	"os"
	"syscall"
)

// isLocked reports whether another process has a lock on some of a file's bytes.
// It drops any lock that this process has on the file.
func isLocked(path string, start, size int64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK, Start: start, Len: size}
	return syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type != syscall.F_UNLCK
}
