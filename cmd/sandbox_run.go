package cmd

import (
	"cmp"
	"context"
	"os/exec"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/child"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/serve"
)

func newSandboxRun(a *app) *cobra.Command {
	o := sandboxOptions{address: "127.0.0.1:0"}
	c := command("run -- COMMAND...", `tffiscal sandbox run -- npm test
		tffiscal sandbox run --quiet --rules rules.json -- pytest
		tffiscal sandbox run -- tffiscal nfe issue examples/nfe.json`,
		func(ctx context.Context, args []string) error { return o.runCommand(ctx, a, args) })
	o.bind(a, c)
	c.Flags().SetInterspersed(false) // whatever follows the command is the command's
	c.ValidArgsFunction = nil
	c.Args = func(c *cobra.Command, args []string) error {
		if len(args) == 0 {
			return missingArgument(c, "COMMAND")
		}
		return nil
	}
	return c
}

func (o *sandboxOptions) runCommand(ctx context.Context, a *app, args []string) error {
	settings, socket, err := o.prepare(ctx, a)
	if err != nil {
		return err
	}
	defer socket.Close()
	command := exec.Command(args[0], args[1:]...)
	command.Stdin, command.Stdout, command.Stderr = a.stdin, a.stdout.Writer, a.stderr.Writer
	clean, err := child.Isolate(command, settings.File)
	if err != nil {
		return err
	}
	defer clean()
	for _, v := range child.Variables(sandbox.URL(socket), o.Empresa, false) {
		command.Env = append(command.Env, v.Setting.Variable()+"="+cmp.Or(v.Value, o.Secret.Reveal()))
	}

	// A signal is for the command, which may need the sandbox while it winds up.
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	served := make(chan error, 1)
	go func() { served <- serve.Run(ctx, socket, sandbox.New(ctx, o.Config)) }()
	code, err := child.Run(command, a.interactive)
	a.exit = exitCode(code)
	stop()
	return cmp.Or(err, <-served)
}
