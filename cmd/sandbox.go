package cmd

import (
	"context"
	"fmt"
	"net"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/serve"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type sandboxOptions struct {
	sandbox.Config
	address, secretFile string
	quiet               bool
}

func newSandbox(a *app) *cobra.Command {
	o := sandboxOptions{address: "127.0.0.1:8788", Config: sandbox.Config{Empresa: event.SampleEmpresa}}
	c := command("sandbox", `tffiscal sandbox
		tffiscal sandbox --strict
		tffiscal sandbox --addr 127.0.0.1:0 --speed 60 > sandbox.env &`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	textFlag(c, &o.address, "addr", "HOST:PORT")
	textFlag(c, &o.Empresa, "empresa", "ID")
	fileFlag(c, &o.secretFile, "secret-file")
	rateFlag(c, &o.Speed, "speed", 1)
	c.Flags().BoolVar(&o.Strict, "strict", false, "")
	c.Flags().BoolVar(&o.AllowRemote, "allow-remote", false, "")
	c.Flags().BoolVarP(&o.quiet, "quiet", "q", false, "")
	return c
}

func (o *sandboxOptions) check() error {
	host, _, _ := net.SplitHostPort(o.address)
	switch {
	case !loopback.Is(host):
		return fault.Usage.New(msg.SandboxNotLoopback(o.address))
	case o.secretFile == input.Stdin: // the variables that it prints have to name the file
		return fault.Usage.New(msg.UsageBadValue("secret-file", o.secretFile))
	case o.Speed == 0:
		return fault.Usage.New(msg.UsageBadValue("speed", "0"))
	}
	return nil
}

func (o *sandboxOptions) run(ctx context.Context, a *app) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	if err := o.check(); err != nil {
		return err
	}
	demo, err := o.chooseSecret(ctx, a)
	if err != nil {
		return err
	}
	o.Routes = settings.File.Routes
	o.Recipe = settings.File.Recipe
	o.Transport = a.transport
	o.Now = a.now
	o.OnAttempt = func(attempt sandbox.Attempt) { a.setupView.SandboxAttempt(attempt, a.now()) }
	o.OnCall = func(call sandbox.Call) {
		if !o.quiet {
			a.setupView.SandboxCall(call, a.now())
		}
	}

	socket, err := serve.Listen(o.address)
	if err != nil {
		return err
	}
	address := "http://" + socket.Addr().String()
	exports := o.exports(shellOf(runtime.GOOS), address, settings.HasSecret(config.APIToken))
	signal.Ignore(syscall.SIGPIPE) // a script may read the variables and close the pipe
	a.setupView.SandboxReady(address, o.Empresa, demo, exports)
	if a.out.Err() != nil {
		return socket.Close()
	}
	return serve.Run(ctx, socket, sandbox.New(ctx, o.Config, address))
}

// chooseSecret never takes the configured secret: what the sandbox signs must
// be worthless in production. It returns the secret if that is the public one.
func (o *sandboxOptions) chooseSecret(ctx context.Context, a *app) (demo string, err error) {
	if o.secretFile == "" {
		o.Secret = sign.NewSecret(sandbox.DemoSecret)
		return sandbox.DemoSecret, nil
	}
	o.Secret, err = a.readSecret(ctx, o.secretFile)
	if err != nil {
		return "", err
	}
	a.out.Conceal(o.Secret)
	return "", nil
}

// exports writes the lines that point the tool at the sandbox. They name a secret's file, and never hold it.
func (o *sandboxOptions) exports(in shell, address string, hasToken bool) []string {
	secret := in.quote(sandbox.DemoSecret)
	if o.secretFile != "" {
		path, _ := filepath.Abs(o.secretFile)
		secret = fmt.Sprintf(in.readFile, in.quote(path))
	}
	lines := []string{
		fmt.Sprintf(in.set, config.BaseURL.Variable(), in.quote(address)),
		fmt.Sprintf(in.set, config.AppSecret.Variable(), secret),
		fmt.Sprintf(in.set, config.Empresa.Variable(), in.quote(o.Empresa)),
	}
	if hasToken { // the real one must not be sent here
		lines = append(lines, fmt.Sprintf(in.set, config.APIToken.Variable(), secret))
	}
	return lines
}

// A shell is how a variable is set, a word quoted and a file read.
type shell struct {
	set, readFile string
	quote         func(string) string
}

func shellOf(system string) shell {
	if system != "windows" {
		return shell{set: "export %s=%s", readFile: `"$(tr -d '\r' < %s)"`, quote: shellWord}
	}
	// PowerShell takes a curly quote for a straight one, and any of them doubled for itself.
	doubled := strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")
	return shell{
		set:      "$env:%s = %s",
		readFile: "(Get-Content -LiteralPath %s -Encoding UTF8 -TotalCount 1)",
		quote:    func(word string) string { return "'" + doubled.Replace(word) + "'" },
	}
}
