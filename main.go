// Tffiscal is an unofficial command-line tool for the TF Fiscal e-invoicing API.
package main

import (
	"os"

	"github.com/tffiscal-cli/tffiscal/cmd"
)

// version is set by the release build.
var version string

func main() { os.Exit(cmd.Main(version)) }
