package webhookview

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

func TestLogWaitsForNoReader(t *testing.T) {
	for name, resumes := range map[string]bool{"stuck for good": false, "stuck for a while": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				const printed = 20_000
				unread, stdout := io.Pipe()
				defer unread.Close()
				var stderr, got bytes.Buffer
				p := ui.New(ui.Stream{Writer: stdout}, ui.Stream{Writer: &stderr}, locale.New(locale.English), ui.Options{JSON: true})
				log := p.AsLog()
				for i := range printed {
					Printer{p}.InboxLine(inbox.Record{ID: int64(i + 1)})
				}
				if resumes {
					go func() { _, _ = io.Copy(&got, unread) }()
				}
				synctest.Wait()
				if warned := stderr.Len() > 0; warned != resumes {
					t.Errorf("before the end, standard error has %q", stderr.String())
				}
				log.Close()
				synctest.Wait()

				read := 0
				for line := range strings.Lines(got.String()) {
					read++
					if !json.Valid([]byte(line)) {
						t.Fatalf("a broken line: %s", line)
					}
				}
				want := fmt.Sprintf(`{"warning":"Log lines dropped, because nothing was reading them: %d"}`+"\n", printed-read)
				if stderr.String() != want || log.Dropped() != int64(printed-read) || resumes == (read == 0) {
					t.Errorf("%d lines read, %d dropped, and the warning %s", read, log.Dropped(), stderr.String())
				}
			})
		})
	}
}
