package event

import (
	"hash/crc32"
	"math/rand/v2"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// IDs returns a source of ids in the platform's style, which depend only on the
// seed and the vendor. It is not safe for concurrent use.
func IDs(seed uint64, vendor sign.Scheme) func() string {
	source := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(vendor)))))
	return func() string { return strconv.FormatInt(1e18+source.Int64N(8e18), 10) }
}
