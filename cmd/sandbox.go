package cmd

import (
	"context"
	"net"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/internal/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/serve"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type sandboxOptions struct {
	sandbox.Config
	address, secretFile string
	quiet               bool
}

func newSandbox(a *app) *cobra.Command {
	o := sandboxOptions{address: "127.0.0.1:8788", Config: sandbox.Config{Empresa: sample.Empresa}}
	c := command("sandbox", `tffiscal sandbox
		tffiscal sandbox --addr 127.0.0.1:0 --speed 60 > sandbox.env &`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	textFlag(c, &o.address, "addr", "HOST:PORT")
	textFlag(c, &o.Empresa, "empresa", "ID")
	fileFlag(c, &o.secretFile, "secret-file")
	rateFlag(c, &o.Speed, "speed", 1)
	c.Flags().BoolVar(&o.AllowRemote, "allow-remote", false, "")
	c.Flags().BoolVarP(&o.quiet, "quiet", "q", false, "")
	return c
}

func (o *sandboxOptions) run(ctx context.Context, a *app) error {
	settings, err := a.settings()
	switch host, _, _ := net.SplitHostPort(o.address); {
	case err != nil:
		return err
	case !loopback.Is(host):
		return fault.Usage.New(msg.SandboxNotLoopback(o.address))
	case o.secretFile == input.Stdin: // the variables that it prints have to name the file
		return fault.Usage.New(msg.UsageBadValue("secret-file", o.secretFile))
	case o.Speed == 0:
		return fault.Usage.New(msg.UsageBadValue("speed", "0"))
	}
	// Never the configured secret: what the sandbox signs must be worthless in production.
	demo, exported := sandbox.DemoSecret, sandbox.DemoSecret
	if o.Secret = sign.NewSecret(demo); o.secretFile != "" {
		if o.Secret, err = a.readSecret(ctx, o.secretFile); err != nil {
			return err
		}
		a.out.Conceal(o.Secret)
		path, _ := filepath.Abs(o.secretFile)
		demo, exported = "", `"$(tr -d '\r' < `+shellWord(path)+`)"`
	}
	o.Routes, o.Recipe, o.Transport, o.Now = settings.File.Routes, settings.File.Recipe, a.transport, a.now
	o.OnAttempt = func(attempt sandbox.Attempt) { a.out.SandboxAttempt(attempt, a.now()) }
	o.OnCall = func(call sandbox.Call) {
		if !o.quiet {
			a.out.SandboxCall(call, a.now())
		}
	}

	socket, err := serve.Listen(o.address)
	if err != nil {
		return err
	}
	address := "http://" + socket.Addr().String()
	exports := []string{
		config.BaseURL.Variable() + "=" + shellWord(address),
		config.AppSecret.Variable() + "=" + exported,
		config.Empresa.Variable() + "=" + shellWord(o.Empresa),
	}
	if settings.HasSecret(config.APIToken) { // the real one must not be sent here
		exports = append(exports, config.APIToken.Variable()+"="+exported)
	}
	signal.Ignore(syscall.SIGPIPE) // a script may read the variables and close the pipe
	if a.out.SandboxReady(address, o.Empresa, demo, exports); a.out.Err() != nil {
		return socket.Close()
	}
	return sandbox.Run(ctx, o.Config, socket)
}
