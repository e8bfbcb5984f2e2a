package input

import (
	"bytes"
	"errors"
	"io"
	"net/mail"
	"os"
	"path"
	"strings"
)

// A format is a way of packing files, by its usual name.
type format string

// The formats that are read. Any other is only named.
const (
	plainFormat format = ""
	zipFormat   format = "zip"
	gzipFormat  format = "gzip"
	tarFormat   format = "tar"
	mailFormat  format = "mail"
)

// format tells how a file is packed, by its content if that says. Its Reader still gives every byte.
func (f *File) format() (format, error) {
	const tarHeader = 512
	// No archive has a line's end before its mark, and keys that trickle in must not wait for more.
	head, err := f.peek(tarHeader, "\n")
	if found := formatOf(head); found != plainFormat || err != nil {
		return found, err
	}
	name := strings.ToLower(f.Name)
	switch extension := path.Ext(name); {
	case extension == ".eml":
		return mailFormat, nil
	case extension == ".tar" || extension == ".tgz" || strings.HasSuffix(name, ".tar.gz"): // an empty or an old one has no mark
		return tarFormat, nil
	case extension != "" || !startsAsHeader(head):
		return plainFormat, nil
	}
	head, err = f.peek(HeadSize, "\n\n")
	if message, _ := mail.ReadMessage(bytes.NewReader(head)); message != nil && message.Header.Get("MIME-Version") != "" {
		return mailFormat, err
	}
	return plainFormat, err
}

func formatOf(head []byte) format {
	has := func(at int, mark string) bool { return len(head) > at && bytes.HasPrefix(head[at:], []byte(mark)) }
	switch {
	case IsZip(head):
		return zipFormat
	case IsGzip(head):
		return gzipFormat
	case has(257, "ustar\x00"), has(257, "ustar  \x00"):
		return tarFormat
	case has(0, "Rar!\x1a\x07"):
		return "rar"
	case has(0, "7z\xbc\xaf\x27\x1c"):
		return "7z"
	case has(0, "BZh") && has(4, "1AY&SY"):
		return "bzip2"
	case has(0, "\xfd7zXZ\x00"):
		return "xz"
	case has(0, "\x28\xb5\x2f\xfd"):
		return "zstd"
	}
	return plainFormat
}

// startsAsHeader reports a first line such as "Return-Path: …".
func startsAsHeader(head []byte) bool {
	name, _, found := bytes.Cut(head, []byte(": "))
	return found && len(name) > 0 && !bytes.ContainsFunc(name, func(r rune) bool {
		return r != '-' && (r < 'A' || r > 'Z') && (r < 'a' || r > 'z')
	})
}

// peek returns up to size bytes, and waits for no more once it has the text that is enough.
// It leaves a regular file as it is, for readers that go faster with one.
func (f *File) peek(size int, enough string) ([]byte, error) {
	source, regular := unread(f.Reader)
	var r io.Reader = source
	if !regular {
		r = f.Reader
	}
	head := make([]byte, 0, size)
	var err error
	for err == nil && len(head) < size && !bytes.Contains(head, []byte(enough)) {
		var n int
		n, err = r.Read(head[len(head):size])
		head = head[:len(head)+n]
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, Unreadable(f.Name, err)
	}
	if !regular {
		f.Reader = io.MultiReader(bytes.NewReader(head), f.Reader)
	}
	return head, nil
}

// unread returns what is left of r, if it is a regular file. Standard input may start part of the way in.
func unread(r io.Reader) (rest *io.SectionReader, regular bool) {
	file, ok := r.(*os.File)
	if !ok {
		return nil, false
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	start, err := file.Seek(0, io.SeekCurrent)
	return io.NewSectionReader(file, start, max(0, info.Size()-start)), err == nil
}

// randomAccess reads a regular file where it lies, and any other stream into memory.
func randomAccess(r io.Reader, name string) (*io.SectionReader, error) {
	if content, regular := unread(r); regular {
		return content, nil
	}
	data, err := ReadAll(r, name, MaxFile)
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), err
}
