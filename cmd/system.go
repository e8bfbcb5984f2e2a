package cmd

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/muesli/termenv"
	"golang.org/x/term"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// A system is everything that a run takes from outside itself.
type system struct {
	stdin          io.Reader
	interactive    bool                   // standard input is a terminal
	readHidden     func() ([]byte, error) // a line from that terminal, not echoed
	stdout, stderr ui.Stream
	env            config.Env
	now            func() time.Time
	transport      http.RoundTripper
	release        string // empty unless this is a release build
}

// Main runs the tool as this process, and returns its exit code.
func Main(release string) int {
	ctx := untilSignalled()
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 16 // as many as are ever in flight to one host
	loopback.Guard(transport)
	return int(run(ctx, system{
		stdin: os.Stdin, interactive: isTerminal(os.Stdin), readHidden: func() ([]byte, error) { return readHidden(ctx) },
		stdout: stream(os.Stdout), stderr: stream(os.Stderr),
		env: os.LookupEnv, now: time.Now, transport: transport, release: release,
	}, os.Args[1:]))
}

// untilSignalled ends with the first signal to stop. A second ends the process at once,
// unless it is a hang-up: a dropped connection sends two, and the run has results to save.
func untilSignalled() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP)
		stop()
	})
	return ctx
}

func isTerminal(file *os.File) bool {
	return isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd())
}

func stream(file *os.File) ui.Stream {
	s := ui.Stream{Writer: file, Terminal: isTerminal(file)}
	if s.Terminal {
		s.Width, _, _ = term.GetSize(int(file.Fd()))
		_, err := termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(file)) // Windows has to be asked
		s.Color = err == nil && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return s
}

// readHidden turns the echo back on even if it is interrupted.
func readHidden(ctx context.Context) ([]byte, error) {
	fd := int(os.Stdin.Fd())
	state, err := term.GetState(fd)
	if err != nil {
		return nil, err
	}
	line, err := unlessInterrupted(ctx, func() ([]byte, error) { return term.ReadPassword(fd) })
	return line, errors.Join(err, term.Restore(fd, state))
}

// unlessInterrupted abandons a read that cannot be cancelled. The run is ending by then.
func unlessInterrupted[T any](ctx context.Context, read func() (T, error)) (none T, err error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
