//go:build !linux && !darwin && !freebsd && !windows

package inbox

func freeSpace(string) int64 { return unknownSpace }
