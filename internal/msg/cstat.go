package msg

// SEFAZ's codes are a table, so they have no constructor each. The tests of internal/codes cover every row.

// CStat is the meaning of a code in a section of that table.
func CStat(section, code string) Message { return Message{key: "cstat." + section + "." + code} }

// CStatElement points to an element of SEFAZ's XML.
func CStatElement(name string) Message { return Message{"cstat.element", []Arg{{"name", name}}} }
