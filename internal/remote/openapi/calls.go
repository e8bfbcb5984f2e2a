package openapi

// A call is what is known of a route besides its address. Its schemas are named as in schemas.json.
type call struct {
	summary, notes string
	headers        []parameter
	request        content
	reply          string
	errors         errorFamily
}

// An errorFamily is the shape of a route's own errors, and the statuses that the vendor gives it.
type errorFamily struct {
	shape    string
	statuses []string
}

func callOf(name string) call {
	var (
		issuing   = errorFamily{"ErrorList", []string{"400", "404"}}
		verifying = errorFamily{"ErrorObject", []string{"400"}}
		lookingUp = errorFamily{"ErrorObject", []string{"400", "422", "428", "451", "503"}}
	)
	sends := func(name string) content { return inJSON(ref(name)) }
	const sameID = "Sending the same id and content again is safe. The outcome comes later, by webhook or in the status."
	calls := map[string]call{
		"echo": {
			summary: "Test the signature and the clock", notes: "That it takes any JSON is assumed.",
			request: inJSON(schema{}), reply: "Echo", errors: errorFamily{"EnvelopeError", []string{"400"}},
		},
		"company.create":      {summary: "Register a company", request: sends("CompanyRequest"), reply: "Company", errors: issuing},
		"company.show":        {summary: "Read a company", reply: "Company", errors: issuing},
		"company.certificate": {summary: "Upload a company's certificate", request: content{"multipart/form-data": {ref("CertificateRequest")}}, errors: issuing},

		"nfe.issue":   {summary: "Issue an NF-e", notes: sameID, request: sends("NFeRequest"), errors: issuing},
		"nfe.status":  {summary: "Read an NF-e's status", reply: "DocumentStatus", errors: issuing},
		"nfe.cancel":  {summary: "Cancel an NF-e", errors: issuing},
		"nfe.correct": {summary: "Register a correction letter", request: sends("CorrectionRequest"), reply: "Correction", errors: issuing},
		"cte.issue":   {summary: "Issue a CT-e", notes: sameID, request: sends("DocumentRequest"), errors: issuing},
		"cte.status":  {summary: "Read a CT-e's status", notes: "One that ends in Falha sends no webhook.", reply: "DocumentStatus", errors: issuing},
		"cte.cancel":  {summary: "Cancel a CT-e", errors: issuing},
		"dce.issue":   {summary: "Issue a DC-e", notes: sameID, request: sends("DocumentRequest"), errors: issuing},
		"dce.status":  {summary: "Read a DC-e's status", reply: "DocumentStatus", errors: issuing},
		"dce.cancel":  {summary: "Cancel a DC-e", errors: issuing},

		"nfe.verify_xml": {
			summary: "Verify an NF-e by its XML", notes: "A final verdict is reused for 24 hours.",
			headers: []parameter{{Name: "forceRevalidate", In: "header", Description: "Starts a new verification. It is not signed.", Schema: schema{Type: "boolean"}}},
			request: content{"application/xml": {text()}}, reply: "Verification", errors: verifying,
		},
		"nfe.verify_key": {summary: "Verify an NF-e by its key", reply: "Verification", errors: verifying},
		"lookup.cnpj":    {summary: "Look up a CNPJ", reply: "Registration", errors: lookingUp},
		"lookup.cpf":     {summary: "Look up a CPF", reply: "Registration", errors: lookingUp},
		"webhook.register": {
			summary: "Register the webhook", notes: "An application has one. This replaces it, and resets the breaker.",
			request: sends("WebhookRequest"), reply: "Webhook", errors: issuing,
		},

		"emissao.register":   {summary: "Register a webhook with the Emissao service", request: sends("EmissaoWebhookRequest"), reply: "EmissaoWebhook"},
		"emissao.deliveries": {summary: "List a webhook's deliveries"},
		"emissao.ping":       {summary: "Have webhook.teste sent"},
		"emissao.export":     {summary: "Read an export, which has the link to its ZIP"},
	}
	for kind, event := range map[string]string{
		"correction": "correction letter", "delivered": "proof of delivery", "undelivered": "failed delivery", "dispute": "dispute of the service",
	} {
		c := call{notes: "It is not safe to repeat.", request: sends("Unknown"), reply: "CTeEvent", errors: issuing}
		for name, verb := range map[string]string{kind: "Register", kind + "_undo": "Undo"} {
			c.summary = verb + " a CT-e's " + event
			calls["cte."+name] = c
		}
	}
	return calls[name]
}
