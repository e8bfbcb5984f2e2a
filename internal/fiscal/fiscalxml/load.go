package fiscalxml

import (
	"context"
	"iter"

	"golang.org/x/sync/semaphore"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// mostLoaded is how many bytes of files are judged at once. A larger file is judged alone.
const mostLoaded = 16 << 20

// A loaded file has been read, since a walk closes each as it moves on.
type loaded struct {
	name    string
	named   bool
	data    []byte
	release func() // lets other files be read in its place
}

// take lets go of the file's bytes, since a result may wait long behind a slower one.
func (file *loaded) take() (data []byte) {
	data, file.data = file.data, nil
	return data
}

// load reads ahead only while there is room. Each file that comes with no error must be released.
func load(ctx context.Context, files iter.Seq2[input.File, error]) iter.Seq2[*loaded, error] {
	return func(yield func(*loaded, error) bool) {
		room := semaphore.NewWeighted(mostLoaded)
		for file, err := range files {
			next := &loaded{name: file.Name, named: file.Named}
			if err == nil {
				err = next.read(ctx, file, room)
			}
			if !yield(next, err) {
				return
			}
		}
	}
}

func (file *loaded) read(ctx context.Context, from input.File, room *semaphore.Weighted) (err error) {
	// A file's size is not known until it is read, so first wait for any room at all.
	if err := room.Acquire(ctx, 1); err != nil {
		return err
	}
	room.Release(1)
	if file.data, err = from.ReadAll(input.MaxFile); err != nil {
		return err
	}
	size := int64(min(len(file.data), mostLoaded))
	file.release = func() { room.Release(size) }
	return room.Acquire(ctx, size)
}
