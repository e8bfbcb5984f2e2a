package input

import (
	"archive/tar"
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// gzip yields the file that is compressed, under the name that it has on disk, or the members of the tar.
func (w walker) gzip(ctx context.Context, file File, outer nesting) bool {
	packed, err := randomAccess(file.Reader, file.Name)
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	inside, err := outer.enter(file.Name, packed.Size())
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	unpack := func() io.Reader {
		const padding = "\r\n\x00" // from saving, or from tar on a pipe
		content := newGunzipper(io.NewSectionReader(packed, 0, packed.Size()), padding)
		return &unpacking{ctx: ctx, r: content, name: file.Name, nesting: inside}
	}
	file.Reader = unpack()
	format, err := file.format()
	if format == tarFormat {
		return w.tar(ctx, file, inside)
	}
	// gzip's word on its size is not to be had in advance, so one that could be too large is first measured.
	if err == nil && packed.Size()*maxRatio > int64(MaxFile) {
		err = measure(unpack(), file.Name)
	}
	if err != nil {
		return w.fail(ctx, file.Name, err)
	}
	return w.content(ctx, file, inside)
}

// measure refuses what is too large without holding it in memory.
func measure(r io.Reader, name string) error {
	size, err := io.Copy(io.Discard, io.LimitReader(r, int64(MaxFile)+1))
	if size > int64(MaxFile) {
		return MaxFile.Exceeded(name)
	}
	return err
}

// An unpacking counts what comes out of a gzip against the limit, as it comes.
type unpacking struct {
	nesting
	ctx  context.Context
	r    io.Reader
	name string
}

func (u *unpacking) Read(p []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := u.r.Read(p)
	if err := u.spend(int64(n)); err != nil {
		return 0, err
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(u.name, gzipFormat)
	}
	return n, err
}

// tar yields members as they pass. It stops at one that is too large, since to get past it would be to unpack it.
func (w walker) tar(ctx context.Context, file File, inside nesting) bool {
	blocks := bufio.NewReader(file.Reader)
	members := tar.NewReader(blocks)
	for !inside.isSpent() {
		header, err := members.Next()
		if errors.Is(err, io.EOF) {
			// After a tar's end comes the checksum of its gzip, or another tar that was joined on.
			if err = skipZeros(blocks); errors.Is(err, io.EOF) {
				return true
			}
			if err == nil {
				members = tar.NewReader(blocks)
				continue
			}
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return w.fail(ctx, file.Name, orElse(err, damaged(file.Name, tarFormat)))
		}
		name := memberName(file.Name, header.Name)
		switch {
		case header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader:
		case !w.takes(file.Name, header.Name):
		case header.Typeflag != tar.TypeReg || isSparse(header):
			w.skip(name, SkipSpecial)
		case header.Size > int64(MaxFile):
			return w.fail(ctx, name, fault.From(MaxFile.Exceeded(name)).WithHint(msg.WalkRestUnread(Name(file.Name))))
		case !w.content(ctx, File{Name: name, Reader: members}, inside):
			return false
		}
	}
	return true
}

func skipZeros(r *bufio.Reader) error {
	for {
		if _, err := r.Peek(1); err != nil {
			return err
		}
		ahead, _ := r.Peek(r.Buffered())
		rest := bytes.TrimLeft(ahead, "\x00")
		_, _ = r.Discard(len(ahead) - len(rest)) // they are in the buffer
		if len(rest) > 0 {
			return nil
		}
	}
}

// isSparse reports a member with holes, which no document has, and which would expand past every limit.
func isSparse(header *tar.Header) bool {
	for record := range header.PAXRecords {
		if strings.HasPrefix(record, "GNU.sparse.") {
			return true
		}
	}
	return false
}
