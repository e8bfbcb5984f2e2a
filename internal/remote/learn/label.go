package learn

import (
	"regexp"
	"slices"
	"strings"
)

// Rounds whose parts have labels, as in "accessKey=…&ts=…&body=…".

// labelledAsListed has the parts under any of their labels, in the order in which pages tend to list them.
func (p pantry) labelledAsListed() round {
	return round{ordered: true, separators: []string{"&"}, parts: p.labelledParts(true), closings: p.labelledSecrets()}
}

// labelledAndSorted has them in the order of their labels, and the secret may be one of them.
func (p pantry) labelledAndSorted() round {
	r := p.labelledAsListed()
	r.parts = append(r.parts, r.closings...)
	label := func(p part) string { return p.text[:strings.IndexByte(p.text, '=')] }
	slices.SortStableFunc(r.parts, func(a, b part) int { return strings.Compare(label(a), label(b)) })
	return r
}

// labelledInAnyOrder has few labels: a header's own name, and one word for each other part.
func (p pantry) labelledInAnyOrder() round {
	return round{tight: true, separators: []string{"&", "\n", ""}, parts: p.labelledParts(false), closings: p.labelledSecrets()}
}

func (p pantry) labelledSecrets() []part {
	secret := p.secret()
	secret.slots = secretSlot
	return labelled(secret, strings.Fields("key secret appSecret app_secret appsecret secretKey secret_key accessSecret clientSecret client_secret"))
}

func (p pantry) labelledParts(everyLabel bool) []part {
	var parts []part
	add := func(bare part, header, usual string) {
		labels := append(p.probe.spellings(header), strings.Fields(usual)...)
		if !everyLabel {
			labels = labels[:1]
		}
		parts = append(parts, labelled(bare, labels)...)
	}
	tokenHeader := p.tokenHeader(p.lane, p.lane.clock.header, p.lane.nonceHeader)
	add(p.token(), tokenHeader, "token appKey app_key appId app_id appid accessKey")
	add(p.part("{timestamp}", timestampSlot), p.lane.clock.header, "timestamp ts")
	if p.lane.nonceHeader != "" {
		add(p.part("{nonce}", nonceSlot), p.lane.nonceHeader, "nonce nonceStr nonce_str")
	}
	add(p.part("{method}", methodSlot), "", "method")
	add(p.part("{path}{query}", pathSlot|querySlot), "", "path url uri")
	if p.some(Request.hasQuery) {
		add(p.part("{path}", pathSlot), "", "path url uri")
	}
	add(p.part("{body}", bodySlot), "", "body data")
	return parts
}

func labelled(bare part, labels []string) []part {
	var parts []part
	for i, label := range labels {
		if slices.Index(labels, label) == i {
			parts = append(parts, part{text: label + "=" + bare.text, slots: bare.slots, value: append([]byte(label+"="), bare.value...)})
		}
	}
	return parts
}

// spellings lists what a header's name may be as a label: as the capture spells it, in lower case,
// and as a variable would be named, so that X-App-Key gives appKey.
func (r Request) spellings(header string) []string {
	const mostRead = 1 << 20
	if header == "" {
		return nil
	}
	var labels []string
	named := regexp.MustCompile(`(?i)(?:^|[\s"'])(` + regexp.QuoteMeta(header) + `)[":]`)
	if match := named.FindSubmatch(r.Capture[:min(len(r.Capture), mostRead)]); match != nil {
		labels = append(labels, string(match[1]))
	}
	header = strings.ToLower(header)
	// HTTP/2 lowers every name, so accessKey may have arrived as accesskey.
	apart := regexp.MustCompile(`(key|id|token|str)$`).ReplaceAllString(strings.TrimPrefix(header, "x-"), "-$1")
	var variable string
	for word := range strings.FieldsFuncSeq(apart, func(r rune) bool { return r == '-' || r == '_' }) {
		if variable != "" {
			word = strings.ToUpper(word[:1]) + word[1:]
		}
		variable += word
	}
	return append(labels, header, variable)
}
