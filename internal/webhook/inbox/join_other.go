//go:build !unix

package inbox

// isLocked has no need to know on Windows, where an open file cannot be removed.
func isLocked(string, int64, int64) bool { return false }
