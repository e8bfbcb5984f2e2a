package cert

import (
	"bytes"
	"encoding/asn1"
	"encoding/hex"
	"os"
	"testing"
)

func TestBERBecomesDER(t *testing.T) {
	for ber, want := range map[string]string{
		"30800201030000":                     "3003020103",
		"308103020103":                       "3003020103",
		"30850000000003020103":               "3003020103",
		"2480" + "0401aa" + "24030401bb0000": "0402aabb",
		"a080" + "2480" + "0000" + "0000":    "a0020400",
		"0480aa0000":                         "", // only a compound value may be left open
		"2403020103":                         "", // a piece that is no string
		"3080020103":                         "",
		"3002020103":                         "",
		"3004" + "3080" + "0500" + "0000":    "", // the end lies outside its parent
	} {
		data, _ := hex.DecodeString(ber)
		got := ""
		if e, _, err := parseBER(data); err == nil {
			got = hex.EncodeToString(e.der())
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", ber, got, want)
		}
	}
}

// Whatever is read as BER is written as one value that Go reads, and that is its own DER.
func FuzzBER(f *testing.F) {
	for _, name := range []string{"nss.pfx", "bouncy-castle.pfx", "no-mac.pfx", "public.cer"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := parsePFX(data); err == nil {
			file.sealed("senha")
		}
		e, _, err := parseBER(data)
		if err != nil {
			return
		}
		der := e.der()
		rest, err := asn1.Unmarshal(der, new(asn1.RawValue))
		if err != nil || len(rest) > 0 {
			t.Fatalf("Go refuses %x: %v", der, err)
		}
		again, _, err := parseBER(der)
		if err != nil || !bytes.Equal(again.der(), der) {
			t.Fatalf("%x is not its own DER: %v", der, err)
		}
	})
}
