package keyscan

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

// endlessFiles returns a stream of each kind that is read as it comes.
func endlessFiles() map[string]io.Reader {
	return map[string]io.Reader{"list": &endless{text: keyA + "\n"}, "table": &endless{text: "1;" + keyA + "\n"}}
}

func TestErrorFromVisitEndsTheScan(t *testing.T) {
	files := endlessFiles()
	files["archive"] = strings.NewReader(zipped(t, "a.txt", keyA, "b.txt", keyB))
	for name, content := range files {
		r, visits := record(Scanner{}), 0
		r.Visit = func(*Entry) error { visits++; return io.ErrClosedPipe }
		if err := r.readStream(t.Context(), name, content); !errors.Is(err, io.ErrClosedPipe) || visits != 1 || r.failures != nil {
			t.Errorf("%s: %v after %d visits, with failures %v", name, err, visits, r.failures)
		}
	}
}

func TestProgressAndInterruption(t *testing.T) {
	for name, content := range endlessFiles() {
		ctx, cancel := context.WithCancel(t.Context())
		s := Scanner{Progress: func(keys int) {
			if keys > 5000 {
				cancel()
			}
		}}
		if err := s.readStream(ctx, name, content); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
	}
}

// An onAnswer is input that, like a person, types no more until the last key has been answered.
type onAnswer struct {
	keys     []string
	answered chan bool
	typed    strings.Reader
}

func (o *onAnswer) Read(p []byte) (int, error) {
	if o.typed.Len() > 0 {
		return o.typed.Read(p)
	}
	if len(o.keys) == 0 {
		return 0, io.EOF
	}
	select {
	case <-o.answered:
	case <-time.After(time.Minute):
		return 0, errors.New("the scan waits for more than it needs")
	}
	o.typed.Reset(o.keys[0] + "\n")
	o.keys = o.keys[1:]
	return o.typed.Read(p)
}

func TestKeysAreAnsweredAsTheyArrive(t *testing.T) {
	r, typist := record(Scanner{}), &onAnswer{keys: []string{keyA, keyB, keyC}, answered: make(chan bool, 1)}
	visit := r.Visit
	r.Visit = func(e *Entry) error { typist.answered <- true; return visit(e) }
	typist.answered <- true
	r.stream(t, typist).want(t, "1:$A 2:$B 3:$C")
}

func TestKeysBeforeAReadErrorCount(t *testing.T) {
	content := io.MultiReader(strings.NewReader(expand("$A\n$B\n3526")), iotest.ErrReader(errors.New("disk")))
	record(Scanner{}).stream(t, content).want(t, "1:$A 2:$B input.unreadable")
}
