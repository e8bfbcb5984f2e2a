package msg

// CStat is the meaning of one of SEFAZ's codes, which are a table and so have no constructor each.
// A page of that table is a topic of its own, cstat-PAGE.toml, so that one lookup parses little.
func CStat(page, code string) Message { return Message{key: "cstat-" + page + "." + code} }
