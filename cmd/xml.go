package cmd

import (
	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

func newXML(a *app) *cobra.Command { return group("xml", newXMLVerify(a), newXMLReport(a)) }

// walkArchives is [app.walk] that also reads inside archives and mail, and names what it skips if it is asked to.
func (a *app) walkArchives(listSkipped bool, extensions ...string) *input.Walk {
	files := a.walk(extensions...)
	files.Archives = true
	if listSkipped {
		files.OnSkip = func(name string, _ input.SkipReason) { a.out.Warn(msg.XMLSkipped(input.Name(name))) }
	}
	return files
}

// noteSkipped joins what a run passed over to what its walk did.
func (a *app) noteSkipped(listSkipped bool, run *fiscalxml.Run, files *input.Walk) {
	run.Totals.Skipped += files.Skipped
	if listSkipped {
		for _, name := range run.Skipped {
			a.out.Warn(msg.XMLSkipped(input.Name(name)))
		}
	}
}
