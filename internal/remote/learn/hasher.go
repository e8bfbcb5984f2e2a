package learn

import (
	"encoding"
	"hash"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A state is a hash that was saved part-way.
type state []byte

type resumable interface {
	hash.Hash
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

// A hasher goes on from saved states, which costs a third of what cloning a hash does. crypto/hmac
// cannot save its state, so HMAC is spelt out here; what is found is proven with the real one.
type hasher struct {
	hash         resumable
	start, outer state // outer is nil unless it is keyed
	buffer       []byte
}

func newHasher(plain sign.Algorithm, key []byte) *hasher {
	h := &hasher{hash: plain.New(sign.Secret{}).(resumable)}
	h.start = h.save(nil)
	if key == nil {
		return h
	}
	if len(key) > h.hash.BlockSize() {
		key = append([]byte(nil), h.sum(h.start, key)...)
	}
	padded := func(pad byte) []byte {
		block := make([]byte, h.hash.BlockSize())
		copy(block, key)
		for i := range block {
			block[i] ^= pad
		}
		return block
	}
	h.start, h.outer = h.extend(nil, h.start, padded(0x36)), h.extend(nil, h.start, padded(0x5c))
	return h
}

// The standard hashes fail neither to save a state nor to restore their own.
func (h *hasher) save(over state) state {
	saved, _ := h.hash.AppendBinary(over[:0])
	return saved
}

func (h *hasher) resume(from state, more ...[]byte) {
	_ = h.hash.UnmarshalBinary(from)
	for _, text := range more {
		h.hash.Write(text)
	}
}

// extend hashes more after a state, and saves the result over another.
func (h *hasher) extend(over, from state, more ...[]byte) state {
	h.resume(from, more...)
	return h.save(over)
}

// sum returns the digest of a state and a last text. It holds until the next call.
func (h *hasher) sum(from state, last []byte) []byte {
	h.resume(from, last)
	h.buffer = h.hash.Sum(h.buffer[:0])
	if h.outer != nil {
		h.resume(h.outer, h.buffer)
		h.buffer = h.hash.Sum(h.buffer[:0])
	}
	return h.buffer
}
