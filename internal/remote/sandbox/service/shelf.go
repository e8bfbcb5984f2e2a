package service

import (
	"bytes"
	"compress/flate"
	"io"
)

// A shelf packs the requests that have to be kept. They are most of a sandbox's
// memory and are much alike, so each is compressed against the first.
type shelf struct {
	first  []byte
	packer *flate.Writer
}

// A packed request opens only on the shelf that packed it.
type packed []byte

// Nothing here can fail: it is all in memory, and all our own.

func (s *shelf) pack(request []byte) packed {
	var out bytes.Buffer
	if s.packer == nil {
		const window = 32 << 10
		s.first = bytes.Clone(request[:min(len(request), window)])
		s.packer, _ = flate.NewWriterDict(&out, flate.DefaultCompression, s.first)
	}
	s.packer.Reset(&out)
	_, _ = s.packer.Write(request)
	_ = s.packer.Close()
	return bytes.Clone(out.Bytes())
}

func (s *shelf) open(p packed) []byte {
	request, _ := io.ReadAll(flate.NewReaderDict(bytes.NewReader(p), s.first))
	return request
}
