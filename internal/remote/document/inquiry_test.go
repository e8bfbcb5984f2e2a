package document_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
)

func TestShortNamesAreNotJoinedIntoAKey(t *testing.T) {
	const grouped = "3524 1204 8934 0200 0113 6500 1000 0117 6910 1724 4265"
	t.Chdir(t.TempDir())
	for _, folder := range []string{"jan", "fev", "1204"} {
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		typed string
		want  []string
	}{
		{"1.xml 2.xml", []string{"1.xml", "2.xml"}},
		{"jan fev 1204 -", []string{"jan", "fev", "1204", "-"}},
		{"a.xml 3524 8934 b.xml", []string{"a.xml", "3524 8934", "b.xml"}},
		{grouped, []string{grouped}},
	} {
		if got := document.JoinKeys(strings.Fields(test.typed)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q", test.typed, got)
		}
	}
}
