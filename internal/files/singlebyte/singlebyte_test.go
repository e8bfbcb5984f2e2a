package singlebyte

import "testing"

func TestMisreadingsAreUndone(t *testing.T) {
	// The second byte of Á is one that Windows-1252 lacks.
	const text = "ÁÇ"
	for want, got := range map[string][]byte{
		"Ã\u0081Ã‡":      FromWindows1252([]byte(text)),
		"Ã\u0081Ã\u0087": FromLatin1([]byte(text)),
	} {
		if string(got) != want || string(Narrow(got)) != text {
			t.Errorf("got %q and then %q, want %q and then %q", got, Narrow(got), want, text)
		}
	}
	for _, text := range []string{"plain", "é中", "é\xff"} {
		if got := Narrow([]byte(text)); got != nil {
			t.Errorf("%q became %q", text, got)
		}
	}
}
