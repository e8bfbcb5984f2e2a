// Package midstate hashes many messages that start alike, for the searches that explain and learn
// signatures. It goes on from a saved state, which allocates nothing where cloning a hash does.
// crypto/hmac cannot save its state, so HMAC is spelt out here. No delivery is accepted on its word.
package midstate

import (
	"bytes"
	"encoding"
	"hash"
)

// A State is a hash that was saved part-way.
type State []byte

type resumable interface {
	hash.Hash
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

// A Hasher computes one hash, or one HMAC.
type Hasher struct {
	Start State // before any of the message

	hash   resumable
	outer  State // nil unless it is keyed
	buffer []byte
}

// Plain takes over a new hash of the standard library.
func Plain(fresh hash.Hash) *Hasher {
	h := &Hasher{hash: fresh.(resumable)}
	h.Start = h.save(nil)
	return h
}

// Keyed is [Plain] for the HMAC of that hash.
func Keyed(fresh hash.Hash, key []byte) *Hasher {
	h := Plain(fresh)
	if len(key) > h.BlockSize() {
		key = bytes.Clone(h.Sum(h.Start, key))
	}
	padded := func(pad byte) []byte {
		block := bytes.Repeat([]byte{pad}, h.BlockSize())
		for i, b := range key {
			block[i] ^= b
		}
		return block
	}
	h.Start, h.outer = h.Extend(nil, h.Start, padded(0x36)), h.Extend(nil, h.Start, padded(0x5c))
	return h
}

// IsKeyed reports whether it computes an HMAC.
func (h *Hasher) IsKeyed() bool { return h.outer != nil }

// BlockSize is that of its hash.
func (h *Hasher) BlockSize() int { return h.hash.BlockSize() }

// Extend hashes more after a state, and saves the result over another, or over the same.
func (h *Hasher) Extend(over, from State, more ...[]byte) State {
	h.resume(from, more...)
	return h.save(over)
}

// Sum returns the digest of a state and a last text. It holds until the next call.
func (h *Hasher) Sum(from State, last []byte) []byte {
	h.resume(from, last)
	h.buffer = h.hash.Sum(h.buffer[:0])
	if h.IsKeyed() {
		h.resume(h.outer, h.buffer)
		h.buffer = h.hash.Sum(h.buffer[:0])
	}
	return h.buffer
}

// The standard hashes fail neither to save a state nor to restore their own.
func (h *Hasher) save(over State) State {
	saved, _ := h.hash.AppendBinary(over[:0])
	return saved
}

func (h *Hasher) resume(from State, more ...[]byte) {
	_ = h.hash.UnmarshalBinary(from)
	for _, text := range more {
		h.hash.Write(text)
	}
}
