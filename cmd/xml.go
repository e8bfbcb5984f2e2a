package cmd

import "github.com/spf13/cobra"

func newXML(a *app) *cobra.Command { return group("xml", newXMLVerify(a)) }
