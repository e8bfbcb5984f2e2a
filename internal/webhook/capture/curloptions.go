package capture

import (
	"iter"
	"strings"
)

// A word is one argument of a command, without its quoting.
type word struct {
	text        string
	substituted bool // a $variable or a $(command) comes after text
}

// longName returns the option that a letter is short for, if it is one that matters here.
func longName(letter byte) string {
	const names = " A--user-agent b--cookie d--data e--referer F--form g--globoff G--get H--header" +
		" I--head T--upload-file u--user X--request "
	_, rest, found := strings.Cut(names, " "+string(letter)+"--")
	if !found {
		return ""
	}
	name, _, _ := strings.Cut(rest, " ")
	return "--" + name
}

// The options that take a value, which must not be mistaken for the address or for another option.
const (
	lettersWithValue = "AbcCdDeEFHKmoPQrtTuUwxXyYz"
	namesWithValue   = " --cacert --capath --cert --cert-type --config --connect-timeout --connect-to --cookie" +
		" --cookie-jar --data --data-ascii --data-binary --data-raw --data-urlencode --dump-header --form" +
		" --form-string --header --interface --json --key --limit-rate --max-redirs --max-time --noproxy" +
		" --oauth2-bearer --output --pass --proxy --proxy-header --proxy-user --range --referer --request" +
		" --request-target --resolve --retry --retry-delay --retry-max-time --trace --trace-ascii --unix-socket" +
		" --upload-file --url --url-query --user --user-agent --write-out "
)

// curlOptions yields each option by its long name, with its value if it has one. An address is a --url.
func curlOptions(args []word) iter.Seq2[string, word] {
	return func(yield func(string, word) bool) {
		p := optionParser{rest: args, yield: yield}
		for len(p.rest) > 0 {
			if !p.parse(p.take()) {
				return
			}
		}
	}
}

type optionParser struct {
	rest  []word
	yield func(string, word) bool
}

func (p *optionParser) take() word {
	if len(p.rest) == 0 {
		return word{}
	}
	next := p.rest[0]
	p.rest = p.rest[1:]
	return next
}

func (p *optionParser) parse(arg word) bool {
	if !strings.HasPrefix(arg.text, "-") {
		return p.yield("--url", arg)
	}
	if !strings.HasPrefix(arg.text, "--") {
		return p.parseLetters(arg)
	}
	name, joined, hasJoined := strings.Cut(arg.text, "=")
	switch {
	case hasJoined:
		return p.yield(name, word{joined, arg.substituted})
	case strings.Contains(namesWithValue, " "+name+" "):
		return p.yield(name, p.take())
	}
	return p.yield(name, word{})
}

// parseLetters reads short options, which may run together and into a value, as in -sXPOST.
func (p *optionParser) parseLetters(arg word) bool {
	for i := 1; i < len(arg.text); i++ {
		letter := arg.text[i]
		if strings.IndexByte(lettersWithValue, letter) < 0 {
			if !p.yield(longName(letter), word{}) {
				return false
			}
			continue
		}
		value := word{arg.text[i+1:], arg.substituted}
		if value == (word{}) {
			value = p.take()
		}
		return p.yield(longName(letter), value)
	}
	return true
}
