package event

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// IDs returns a source of ids in the platform's style, which depend only on the
// seed and the vendor. It is not safe for concurrent use.
func IDs(seed uint64, vendor sign.Scheme) func() string {
	source := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(vendor)))))
	return func() string { return strconv.FormatInt(1e18+source.Int64N(8e18), 10) }
}

// RebuiltID is the id of an event that was rebuilt from a status. It is the same on every run, so that a receiver
// can tell a repeat, and has the platform's form, 19 digits. Receivers have stored these ids: never change the formula.
func RebuiltID(empresa, name string, status payload.Payload) string {
	sum := sha256.Sum256([]byte(strings.Join([]string{empresa, name, status.ID, status.Chave, status.CStat}, "\n")))
	return strconv.FormatUint(1e18+binary.BigEndian.Uint64(sum[:])%8e18, 10)
}
