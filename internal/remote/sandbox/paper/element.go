package paper

import "strings"

// An element is XML that is already in canonical form, so that it is signed as it is written.
type element string

// tagged takes its attributes in canonical order.
func tagged(name, attributes string, children ...element) element {
	return element("<"+name+" "+attributes+">") + join(children...) + element("</"+name+">")
}

// group is left out if it has nothing in it.
func group(name string, children ...element) element {
	content := join(children...)
	if content == "" {
		return ""
	}
	return element("<"+name+">") + content + element("</"+name+">")
}

// field is left out if it has no value.
func field(name, value string) element {
	value = strings.ReplaceAll(value, "&", "&amp;")
	value = strings.ReplaceAll(value, "<", "&lt;")
	return group(name, element(strings.ReplaceAll(value, ">", "&gt;")))
}

func join(elements ...element) element {
	var all strings.Builder
	for _, e := range elements {
		all.WriteString(string(e))
	}
	return element(all.String())
}
