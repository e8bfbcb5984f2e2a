package learn

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A round is a set of messages. A variant that no request could tell apart is left out of each.
type round struct {
	parts      []part
	separators []string
	ordered    bool   // the parts keep their order
	tight      bool   // the secret may also stand at an end with no separator
	needsRare  bool   // a message with no rare part belongs to another round
	closings   []part // ways to end with the secret, besides the bare one
}

// Separators lists what may stand between the parts of a message, likeliest first.
func Separators() []string {
	return []string{"", "\n", "|", "&", ":", ".", ",", " ", "-", "_", ";", "+", "#", "\r\n"}
}

func commonSeparators() []string { return Separators()[:6] }

// inOrder has some of the default's parts and the method, in their order.
func (p pantry) inOrder() round {
	return round{ordered: true, separators: Separators(), parts: []part{
		p.part("{method}", methodSlot),
		p.part("{path}{query}", pathSlot|querySlot),
		p.part("{path}", pathSlot),
		p.part("{body}", bodySlot),
		p.part("{timestamp}", timestampSlot),
	}}
}

// anyOrder has the token too, any nonce, and the body on one line.
func (p pantry) anyOrder() round {
	r := round{tight: true, separators: Separators(), parts: append(p.inOrder().parts, p.token())}
	if p.some(Request.hasLineBreak) {
		r.parts = append(r.parts, p.part("{body_one_line}", bodySlot))
	}
	if p.lane.nonceHeader != "" {
		r.parts = append(r.parts, p.part("{nonce}", nonceSlot))
		r.separators = commonSeparators()
	}
	return r
}

// with is anyOrder for the messages that have one of some rare parts.
func (p pantry) with(separators []string, rare ...part) round {
	if len(rare) == 0 {
		return round{}
	}
	r := round{needsRare: true, separators: separators, parts: append(p.anyOrder().parts, rare...)}
	if p.lane.nonceHeader != "" { // which makes seven times as many
		r.separators = Separators()[:4]
	}
	return r
}

// queryApart has the query away from the path.
func (p pantry) queryApart() round {
	var rare []part
	if p.lane.nonceHeader == "" {
		rare = append(rare, p.rarePart("{query}", querySlot))
	}
	if p.some(Request.hasQuery) || p.lane.nonceHeader != "" {
		rare = append(rare, p.rarePart("{query_bare}", querySlot))
	}
	return p.with(Separators(), rare...)
}

func (p pantry) sortedQuery() round {
	if !p.some(Request.hasUnsortedQuery) {
		return round{}
	}
	return p.with(commonSeparators(), p.rarePart("{path}{query_sorted}", pathSlot|querySlot), p.rarePart("{query_sorted_bare}", querySlot))
}

// commonDigest has the body's MD5 or SHA-256 in hex, with the path and the query together.
func (p pantry) commonDigest() round { return p.digests("{body_md5}", "{body_sha256}") }

// digestAndQuery has those digests, and the query on its own.
func (p pantry) digestAndQuery() round {
	r := p.commonDigest()
	r.separators = []string{"\n"} // as the schemes that follow Amazon's have it
	r.parts = append(r.parts, p.part("{query_bare}", querySlot))
	if p.some(Request.hasUnsortedQuery) {
		r.parts = append(r.parts, p.part("{query_sorted_bare}", querySlot))
	}
	return r
}

func (p pantry) rareDigest() round {
	return p.digests("{body_md5_upper}", "{body_md5_base64}", "{body_sha256_upper}", "{body_sha256_base64}", "{body_sha1}", "{body_sha512}")
}

func (p pantry) digests(placeholders ...string) round {
	var rare []part
	for _, placeholder := range placeholders {
		rare = append(rare, p.rarePart(placeholder, bodySlot))
	}
	r := p.with(commonSeparators(), rare...)
	r.parts = slices.DeleteFunc(r.parts, func(p part) bool { return p.slots == bodySlot && !p.rare })
	if p.some(Request.hasUnsortedQuery) {
		r.parts = append(r.parts, p.part("{path}{query_sorted}", pathSlot|querySlot))
	}
	return r
}

func (r Request) hasUnsortedQuery() bool {
	return sign.Recipe{Message: "{path}{query_sorted}"}.Covered(sign.Call{Target: r.Target}) != r.Target
}
