package document

import (
	"context"
	"io"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/table"
)

// IDs reads the named input: an id on each line, or a table with a column named id.
func IDs(r io.Reader, name string) iter.Seq2[string, error] {
	return table.Column{Names: doctype.IDColumns()}.Values(context.Background(), r, name)
}
