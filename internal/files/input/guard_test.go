package input_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

func TestAnOutputIsNoNamedInput(t *testing.T) {
	inTree(t, "a.xlsx", "", "b.xlsx", "")
	if err := os.Link("a.xlsx", "link"); err != nil {
		t.Skip(err)
	}
	for name, refused := range map[string]bool{"./a.xlsx": true, "*.xlsx": true, "link": true, "b.xlsx": false, "gone*": false, "": false} {
		var g input.Guard
		if err := g.WillWrite("a.xlsx", "b.xlsx", name); (err != nil) != refused {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnOutputIsFoundAsItIsRead(t *testing.T) {
	inTree(t, "a", "", "b", "")
	var g input.Guard
	reads := func(name string) error {
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		return g.Reads(file)
	}
	if g.WillWrite("new") != nil || g.WillWrite("a") != nil || reads("b") != nil || g.Err() != nil {
		t.Fatal(g.Err())
	}
	if reads("a") == nil || g.Err() == nil || !strings.HasPrefix(g.Err().Error(), "a is also an input") {
		t.Errorf("got %v", g.Err())
	}
}
