//go:build unix

package inbox

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

func TestExportSparesTheInboxsOwnFiles(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("1")
	path, elsewhere := r.Store.Path, t.TempDir()
	at := func(name string) string { return filepath.Join(elsewhere, name) }
	must(0, errors.Join(
		os.Symlink(path+"-wal", at("link")), os.Symlink("link", at("link to link")), os.Link(path+"-shm", at("hard link")),
		os.Symlink(path+"-journal", at("dangling")), os.Symlink(filepath.Dir(path), at("folder")),
	))
	for _, output := range []string{
		path, path + "-wal", path + "-shm", path + "-journal", path + "-tffiscal.lock", path + "-emissao.lock",
		at("link"), at("link to link"), at("hard link"), at("dangling"), at("folder/inbox.db-journal"),
	} {
		_, err := Export{}.ToFile(t.Context(), r.Store, output)
		equal(t, output, messageKey(err), "inbox.own_file")
	}
	equal(t, "found", afterKill(t, path), "1")
}

func TestExportWritesThrough(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("1")
	want, _ := export(t, r.Store, Filter{})
	t.Chdir(t.TempDir())
	must(0, errors.Join(
		os.WriteFile("target", bytes.Repeat([]byte("old"), 1000), 0o600), os.Symlink("target", "link"),
		os.Symlink("new", "dangling"), syscall.Mkfifo("pipe", 0o600),
	))
	piped := make(chan []byte)
	go func() { piped <- must(os.ReadFile("pipe")) }()
	for _, output := range []string{"link", "dangling", "pipe"} {
		mode := must(os.Lstat(output)).Mode()
		equal(t, "count", must(Export{Version: "1.0"}.ToFile(t.Context(), r.Store, output)).Count, 1)
		equal(t, output, must(os.Lstat(output)).Mode(), mode)
	}
	for _, got := range [][]byte{must(os.ReadFile("target")), must(os.ReadFile("new")), <-piped} {
		equal(t, "archive", string(got), string(want))
	}
}

func TestExportSaysWhereToSplit(t *testing.T) {
	const count, readable = 300, 100 << 10
	s, began := start(t, tempPath(t)).Store, time.Now()
	fill(s, count, func(i int) (delivery.Delivery, time.Time) {
		return signed(strconv.Itoa(i), kilobyte(strconv.Itoa(i))), began.Add(time.Duration(i/3) * time.Millisecond)
	})
	cuts := must(Export{Readable: readable}.To(t.Context(), s, io.Discard)).Cuts
	var since time.Time
	total := 0
	for _, before := range append(cuts, time.Time{}) {
		var part bytes.Buffer
		done := must(Export{Filter: Filter{Since: since, Before: before}, Readable: readable}.To(t.Context(), s, &part))
		equal(t, "a part can be read", part.Len() <= readable && done.Cuts == nil, true)
		since = before
		total += done.Count
	}
	equal(t, "events in all the parts", total, count)
}
