package learn

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// What the words of an address say that it is for. A route that cancels, saved as one
// that reads, would cancel every document that is asked about.

type action int

const (
	unknown action = iota
	reads
	issues
	cancels
	corrects
	downloads
)

func actionOfRoute(name string) action {
	family, verb, _ := strings.Cut(name, ".")
	switch {
	case verb == "status", verb == "show", strings.HasPrefix(verb, "verify"), family == "lookup":
		return reads
	case verb == "issue":
		return issues
	case verb == "cancel", strings.HasSuffix(verb, "_undo"):
		return cancels
	case strings.HasPrefix(verb, "correct"):
		return corrects
	}
	return unknown
}

func actionOfWord(word string) action {
	starts := func(stems string) bool {
		return slices.ContainsFunc(strings.Fields(stems), func(stem string) bool { return strings.HasPrefix(word, stem) })
	}
	switch {
	case strings.Contains(word, "cancel"), strings.Contains(word, "inutiliz"), starts("anul void delet exclu remov estorn revo"):
		return cancels
	case strings.Contains(word, "correc"), starts("correç corrig amend"), word == "cce":
		return corrects
	case starts("emitir reemit issue envi reenvi send resend transmit submit autorizar"), word == "emit":
		return issues
	case starts("status consult situac query search busca"), word == "get":
		return reads
	case starts("xml pdf danfe dacte dace download"):
		return downloads
	}
	return unknown
}

// checkMeaning doubts an address that names another action or another type of document than the route's.
func (a *address) checkMeaning(routeName string) Doubt {
	own := actionOfRoute(routeName)
	isOther := func(word string) bool {
		named := actionOfWord(word)
		return named != unknown && named != own && (named != downloads || routeName != "nfe.verify_xml")
	}
	all := slices.Concat(wordsOf(a.path), wordsOf(a.query))
	// A service may be named for what it mostly does, so other words count only at the path's end.
	changes := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return actionOfWord(word) != cancels && actionOfWord(word) != corrects })
	if slices.ContainsFunc(changes, isOther) || own != unknown && slices.ContainsFunc(wordsOf(a.ending()), isOther) {
		return OtherAction
	}
	family, _, _ := strings.Cut(routeName, ".")
	isOwn := func(pieces []piece) bool { return cmp.Or(lastDocument(pieces), family) == family }
	if documentOfWord(family) != "" && (!isOwn(a.path) || !isOwn(a.query)) {
		return OtherDocument
	}
	return ""
}

// lastDocument is the type of document that the pieces name last, since a service may be named for another.
func lastDocument(pieces []piece) string {
	for _, word := range slices.Backward(wordsOf(pieces)) {
		if named := documentOfWord(word); named != "" {
			return named
		}
	}
	return ""
}

// ending is the path's last segment that is no parameter, and the values in the query.
func (a *address) ending() []piece {
	var pieces []piece
	for _, p := range slices.Backward(a.path) {
		if !p.parameter && p.text != "" {
			pieces = append(pieces, p)
			break
		}
	}
	for _, p := range a.query {
		pieces = append(pieces, piece{value: p.value, parameter: p.parameter})
	}
	return pieces
}

// wordsOf splits pieces at their punctuation and their humps, into lower case. "nf-e" is one word.
func wordsOf(pieces []piece) []string {
	hump, suffix := regexp.MustCompile(`([a-z])([A-Z])`), regexp.MustCompile(`(^|[^a-z])(nf|nfc|nfs|ct|dc|mdf|cc)[ _-](es?)\b`)
	var words []string
	for _, p := range pieces {
		text := p.name
		if !p.parameter {
			text += p.value
		}
		text = suffix.ReplaceAllString(strings.ToLower(hump.ReplaceAllString(text, "$1 $2")), "$1$2$3")
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
			words = append(words, unjoin(word)...)
		}
	}
	return words
}

// unjoin parts an action and a type of document that are run together, as in "cancelarcte".
func unjoin(word string) []string {
	for i := range word {
		head, tail := word[:i], word[i:]
		if documentOfWord(head) != "" && actionOfWord(tail) != unknown || documentOfWord(tail) != "" && actionOfWord(head) != unknown {
			return []string{head, tail}
		}
	}
	return []string{word}
}

func documentOfWord(word string) string {
	switch word = strings.TrimSuffix(word, "s"); word {
	case "nfe", "cte", "dce", "nfce", "nfse", "mdfe":
		return word
	case "conhecimento":
		return "cte"
	case "declaracao", "declaracoe":
		return "dce"
	}
	return ""
}

// hasDocumentValue reports a pair of the query that may belong to one document. Kept, it would send
// every call to that document; left out, the API might not know which one is meant.
func (a *address) hasDocumentValue(credentials []string) bool {
	idWords := strings.Fields("id ids ref referencia reference pedido order numero number num doc documento document chave nota invoice serie protocolo codigo uuid cnpj cpf")
	return slices.ContainsFunc(a.query, func(p piece) bool {
		if p.parameter || p.text == "" || isPrivate(p, credentials) {
			return false
		}
		named := slices.ContainsFunc(wordsOf([]piece{{name: p.name}}), func(word string) bool {
			stem := strings.TrimSuffix(word, "id") // as in orderid
			return slices.Contains(idWords, word) || slices.Contains(idWords, stem) || documentOfWord(stem) != ""
		})
		isSwitch := p.text == "0" || p.text == "1"
		isVersion := p.name == "v=" || mentions(p.name, []string{"vers"})
		return named || !isConstant(p.text) || isDigits(p.text) && !isSwitch && !isVersion
	})
}

// isPrivate reports a pair that is a credential, or part of one call's signature.
func isPrivate(p piece, credentials []string) bool {
	return mentions(p.name, append(credentialWords(), "sig", "nonce", "code", "hash")) || holds(p, credentials) || isTimestamp(p.text)
}

// isConstant accepts a query's value that every call may well have.
func isConstant(text string) bool {
	const longest = 16
	return len(text) <= longest && isWordLike(text) && !isNumbered(text)
}

// isNumbered reports a word with a number that is no version, such as pedido-1.
func isNumbered(text string) bool {
	if strings.Trim(text, "0123456789-.") == "" || !hasDigit(text) {
		return false
	}
	unversioned := regexp.MustCompile(`(?i)(^|[-_.]|api)v\d+(\.\d+)?(alpha|beta)?\d*`).ReplaceAllString(text, "")
	return hasDigit(unversioned)
}
