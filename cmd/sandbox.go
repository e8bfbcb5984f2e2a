package cmd

import (
	"cmp"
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
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/child"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/serve"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type sandboxOptions struct {
	sandbox.Config
	address, secretFile, rulesFile string
	quiet                          bool
}

func newSandbox(a *app) *cobra.Command {
	o := sandboxOptions{address: "127.0.0.1:8788"}
	c := command("sandbox", `tffiscal sandbox
		tffiscal sandbox --strict --rules rules.json
		tffiscal sandbox --seed 1 --now 2026-03-02T12:00:00Z
		tffiscal sandbox --addr 0.0.0.0:8788 --secret-file secret.txt --allow-remote`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	o.bind(a, c)
	c.Args = checkSubcommand
	c.AddCommand(newSandboxRun(a))
	return c
}

func (o *sandboxOptions) bind(a *app, c *cobra.Command) {
	o.Empresa = event.SampleEmpresa
	textFlag(c, &o.address, "addr", "HOST:PORT")
	textFlag(c, &o.Empresa, "empresa", "ID")
	fileFlag(c, &o.secretFile, "secret-file")
	fileFlag(c, &o.rulesFile, "rules", "json")
	countFlag(c, &o.Seed, "seed", 0)
	noteGiven(c, &o.Seeded, "seed")
	a.timeFlag(c, &o.Date, "now")
	rateFlag(c, &o.Speed, "speed", 1)
	c.Flags().BoolVar(&o.Strict, "strict", false, "")
	c.Flags().BoolVar(&o.AllowRemote, "allow-remote", false, "")
	c.Flags().BoolVarP(&o.quiet, "quiet", "q", false, "")
}

func (o *sandboxOptions) run(ctx context.Context, a *app) error {
	settings, socket, err := o.prepare(ctx, a)
	if err != nil {
		return err
	}
	address := sandbox.URL(socket)
	exports := o.exports(shellOf(runtime.GOOS), child.Variables(address, o.Empresa, settings.HasSecret(config.APIToken)))
	signal.Ignore(syscall.SIGPIPE) // a script may read the variables and close the pipe
	a.setupView.SandboxReady(address, o.Empresa, o.secretFile == "", exports)
	if a.out.Err() != nil {
		return socket.Close()
	}
	return serve.Run(ctx, socket, sandbox.New(ctx, o.Config))
}

// prepare completes the configuration, and binds the address.
func (o *sandboxOptions) prepare(ctx context.Context, a *app) (*config.Settings, net.Listener, error) {
	settings, err := a.settings()
	if err != nil {
		return nil, nil, err
	}
	o.Routes, o.Recipe = settings.File.Routes, settings.File.Recipe
	o.Transport, o.Now, o.Mask = a.transport, a.now, a.setupView.SandboxMask
	o.Language = a.out.Words.Language()
	o.OnAttempt = func(attempt courier.Attempt) { a.setupView.SandboxAttempt(attempt, a.now()) }
	o.OnCall = func(call sandbox.Call) {
		if !o.quiet || len(call.Causes) > 0 {
			a.setupView.SandboxCall(call, a.now())
		}
	}
	if err := o.check(); err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(o.chooseSecret(ctx, a), o.readRules(ctx, a)); err != nil {
		return nil, nil, err
	}
	if err := sandbox.CheckAddress(o.address, o.Secret); err != nil {
		return nil, nil, err
	}
	socket, err := serve.Listen(o.address)
	return settings, socket, err
}

func (o *sandboxOptions) check() error {
	switch {
	case o.secretFile == input.Stdin: // the variables that it prints have to name the file
		return fault.Usage.New(msg.UsageBadValue("secret-file", o.secretFile))
	case o.Speed == 0:
		return fault.Usage.New(msg.UsageBadValue("speed", "0"))
	case !o.Date.IsZero() && !clock.Holds(o.Date):
		return fault.Usage.New(msg.SandboxBadDate())
	}
	return nil
}

// chooseSecret never takes the configured secret: what the sandbox signs must be worthless in production.
func (o *sandboxOptions) chooseSecret(ctx context.Context, a *app) (err error) {
	o.Secret = sign.NewSecret(sandbox.DemoSecret)
	if o.secretFile != "" {
		o.Secret, err = a.readSecret(ctx, o.secretFile)
		a.out.Conceal(o.Secret)
	}
	return err
}

func (o *sandboxOptions) readRules(ctx context.Context, a *app) error {
	text, err := a.readJSON(ctx, o.rulesFile)
	if err != nil || o.rulesFile == "" {
		return err
	}
	if o.Rules, err = rule.Parse(text, o.Routes); err != nil {
		return fault.From(err).Code.New(msg.SandboxRuleInFile(input.Name(o.rulesFile), fault.From(err).Message))
	}
	return nil
}

// exports writes the lines that point the tool at the sandbox. They name a secret's file, and never hold it.
func (o *sandboxOptions) exports(in shell, variables []child.Variable) (lines []string) {
	secret := in.quote(sandbox.DemoSecret)
	if o.secretFile != "" {
		path, _ := filepath.Abs(o.secretFile)
		secret = fmt.Sprintf(in.readFile, in.quote(path))
	}
	for _, v := range variables {
		value := secret
		if v.Value != "" {
			value = in.quote(v.Value)
		}
		lines = append(lines, fmt.Sprintf(in.set, v.Setting.Variable(), value))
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
