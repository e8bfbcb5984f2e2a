package inbox

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// freeSpace returns the bytes that may still be written on a file's disk.
func freeSpace(path string) int64 {
	var free uint64
	folder, err := windows.UTF16PtrFromString(filepath.Dir(path) + `\`)
	if err != nil || windows.GetDiskFreeSpaceEx(folder, &free, nil, nil) != nil {
		return unknownSpace
	}
	return int64(free)
}
