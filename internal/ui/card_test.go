package ui

import "testing"

func TestColumnsLineUpInChinese(t *testing.T) {
	b := newBench(Options{}, false)
	b.Show(Card{rows: []row{{label: "访问密钥", value: "1"}, {label: "PDF", value: "2"}}})
	if got, want := b.stdout.String(), "  访问密钥  1\n  PDF       2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
