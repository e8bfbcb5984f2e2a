//go:build linux || darwin || freebsd

package inbox

import "syscall"

// freeSpace returns the bytes that may still be written on a file's disk.
func freeSpace(path string) int64 {
	var disk syscall.Statfs_t
	if syscall.Statfs(path, &disk) != nil || disk.Blocks == 0 {
		return unknownSpace
	}
	return int64(disk.Bavail) * int64(disk.Bsize) //nolint:unconvert // the types differ between systems
}
