package midstate_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"hash"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/midstate"
)

func TestItAgreesWithTheStandardLibrary(t *testing.T) {
	message := bytes.Repeat([]byte("0123456789"), 30)
	for _, fresh := range []func() hash.Hash{md5.New, sha1.New, sha256.New, sha512.New} {
		check := func(h *midstate.Hasher, standard hash.Hash) {
			standard.Write(message)
			state := h.Extend(nil, h.Start)
			for at := range message {
				if got, want := h.Sum(state, message[at:]), standard.Sum(nil); !bytes.Equal(got, want) {
					t.Fatalf("from byte %d: got %x, want %x", at, got, want)
				}
				state = h.Extend(state, state, message[at:at+1])
			}
		}
		check(midstate.Plain(fresh()), fresh())
		for _, length := range []int{0, 14, 64, 65, 128, 129} {
			check(midstate.Keyed(fresh(), message[:length]), hmac.New(fresh, message[:length]))
		}
	}
}
