package cmd

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newVersion(a *app) *cobra.Command {
	return command("version", `tffiscal version
		tffiscal version --field version`,
		func(context.Context, []string) error { return a.showVersion() })
}

func (a *app) showVersion() error {
	version, commit := a.build()
	a.setupView.Version(version, commit, runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	return nil
}

// build returns the release, or else what the Go toolchain recorded.
func (a *app) build() (version, commit string) {
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = setting.Value
			}
		}
	}
	return cmp.Or(a.release, version, "(devel)"), commit
}
