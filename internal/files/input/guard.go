package input

import (
	"io"
	"io/fs"
	"os"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Guard keeps a run from writing over a file that it reads. The zero value is ready.
type Guard struct {
	outputs []output
	err     error
}

type output struct {
	path string
	file fs.FileInfo
}

// WillWrite declares a file that the run will replace, if any, and checks the inputs that are
// known by name, so that most mistakes are found before any work is done.
func (g *Guard) WillWrite(path string, inputs ...string) error {
	file, _ := os.Stat(path)
	if file == nil || !file.Mode().IsRegular() {
		return nil // there is nothing to lose
	}
	g.outputs = append(g.outputs, output{path, file})
	for _, name := range inputs {
		matches, _ := Expand(name) // the failure is told when it is opened
		for _, match := range matches {
			read, _ := os.Stat(match)
			g.compare(read)
		}
	}
	return g.err
}

// Reads checks an input as it is opened, which alone finds one in a folder or behind a redirection.
func (g *Guard) Reads(r io.Reader) error {
	if file, isFile := r.(*os.File); isFile && len(g.outputs) > 0 {
		read, _ := file.Stat()
		g.compare(read)
	}
	return g.err
}

// Err is the refusal, once an output has turned out to be an input. Nothing may then be written.
func (g *Guard) Err() error { return g.err }

func (g *Guard) compare(read fs.FileInfo) {
	for _, out := range g.outputs {
		if g.err == nil && os.SameFile(read, out.file) {
			g.err = fault.Usage.New(msg.UsageOverwritesInput(out.path))
		}
	}
}
