// Package child runs a command against a sandbox, apart from the user's own account.
package child

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// A Variable is one that points a program at a sandbox.
type Variable struct {
	Setting config.Setting
	Value   string // empty for the sandbox's secret
}

// Variables lists them, for both vendors. A real API token must not reach the sandbox, so one that is set is replaced.
func Variables(address, empresa string, hasToken bool) []Variable {
	variables := []Variable{
		{config.BaseURL, address}, {config.AppSecret, ""}, {config.Empresa, empresa},
		{config.EmissaoBaseURL, address}, {config.EmissaoAuthorization, ""},
	}
	if hasToken {
		variables = append(variables, Variable{Setting: config.APIToken})
	}
	return variables
}

// Isolate keeps a command from every profile, the default one too, and from the user's inbox.
// It gets a config file with only the recipe and the routes of the user's, until clean is called.
func Isolate(command *exec.Cmd, file *config.File) (clean func(), err error) {
	folder, err := os.MkdirTemp("", "tffiscal-sandbox-")
	if err != nil {
		return nil, fault.Unwritable.New(msg.ErrorUnwritable(os.TempDir(), err))
	}
	clean = func() { _ = os.RemoveAll(folder) }
	lines := slices.Concat([]string{"[signing]"}, file.SigningLines(), []string{"[routes]"})
	for _, route := range file.Routes {
		if route.Grade == api.Configured {
			lines = append(lines, config.RouteLine(route))
		}
	}
	path := filepath.Join(folder, "config.toml")
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
		clean()
		return nil, fault.Unwritable.New(msg.ErrorUnwritable(path, err))
	}

	command.Env = slices.DeleteFunc(command.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return strings.EqualFold(name, "TFFISCAL_PROFILE") || strings.EqualFold(name, config.APIToken.Variable())
	})
	// Of two entries with one name, the last counts.
	command.Env = append(command.Env, "TFFISCAL_CONFIG="+path, config.Inbox.Variable()+"="+filepath.Join(folder, "inbox.db"))
	return clean, nil
}

// Run passes signals on to a command until it ends, and returns its exit code as a shell would give it.
// A terminal sends its interrupt to the command itself, which must not get it twice.
func Run(command *exec.Cmd, onTerminal bool) (int, error) {
	signals := make(chan os.Signal, len(passedOn()))
	for _, s := range passedOn() {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	defer signal.Stop(signals)
	if err := command.Start(); err != nil {
		return 0, notStarted(command.Args[0], err)
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case s := <-signals:
			if s != os.Interrupt || !onTerminal {
				_ = command.Process.Signal(s) // it may have just ended
			}
		case err := <-ended:
			if command.ProcessState == nil {
				return 0, err
			}
			if status, ok := command.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
				return 128 + int(status.Signal()), nil
			}
			return command.ProcessState.ExitCode(), nil
		}
	}
}

func passedOn() []os.Signal {
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}
}

func notStarted(name string, err error) error {
	switch {
	case errors.Is(err, exec.ErrDot): // Windows looks there first
		return fault.Usage.New(msg.SandboxOnlyHere(name, "."+string(os.PathSeparator)+name))
	case errors.Is(err, exec.ErrNotFound):
		err = os.ErrNotExist
	}
	return fault.Usage.New(msg.SandboxCannotRun(name, err))
}
