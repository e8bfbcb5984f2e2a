package explain

import "bytes"

// A Difference is where two bodies first part.
type Difference struct {
	Offset       int
	Line, Column int // from 1, in bytes
}

// Compare returns where changed first differs from body, or false if nowhere.
func Compare(body, changed []byte) (Difference, bool) {
	at := 0
	for at < len(body) && at < len(changed) && body[at] == changed[at] {
		at++
	}
	return Difference{
		Offset: at,
		Line:   bytes.Count(body[:at], []byte("\n")) + 1,
		Column: at - bytes.LastIndexByte(body[:at], '\n'),
	}, !bytes.Equal(body, changed)
}
