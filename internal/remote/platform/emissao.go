package platform

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The Emissao service's calls. Its page gives their paths, and no shape for any reply.

// Deliveries asks for a webhook's history, which is a list under any name.
func (c *Client) Deliveries(webhook string) Call[Receipt] {
	return c.emissaoCall("emissao.deliveries", webhook, func(r reply) error {
		if !r.holdsList() && !r.has("entregas", "data", "dados", "total") {
			return wrongReply{field: "entregas"}
		}
		return cmp.Or(r.complaint(), r.aboutWebhook(webhook))
	})
}

// PingWebhook has the service send a test delivery.
func (c *Client) PingWebhook(webhook string) Call[Receipt] {
	return c.emissaoCall("emissao.ping", webhook, func(r reply) error {
		if r.saysNothing() {
			return nil
		}
		return cmp.Or(
			r.expect("id", "webhook_id", "webhookId", "evento", "evento_id", "entrega", "entrega_id", "entregue", "enviado",
				"status", "http_status", "ok", "success", "sucesso", "mensagem"),
			r.aboutWebhook(webhook),
		)
	})
}

// Export asks for an export, whose reply holds the link to a ZIP once that is ready.
func (c *Client) Export(id string) Call[Receipt] {
	return c.emissaoCall("emissao.export", id, func(r reply) error {
		if !r.holdsLink() && !r.has("link", "url", "id", "exportacao_id", "exportacaoId", "status") {
			return wrongReply{field: "link"}
		}
		return cmp.Or(r.complaint(), r.about(id, exactly, "id", "exportacao_id", "exportacaoId"))
	})
}

func (c *Client) emissaoCall(route, id string, check func(reply) error) Call[Receipt] {
	return newCall(c, api.Request{Route: route, Params: api.Params{"id": id}}, func(r reply) (Receipt, error) {
		return Receipt{ID: id, Raw: r.text}, check(r)
	})
}

func (r reply) aboutWebhook(id string) error { return r.about(id, exactly, "webhook_id", "webhookId") }

// holdsLink reports a reply with an address in it, under any name.
func (r reply) holdsLink() bool {
	return bytes.Contains(r.text, []byte(`"https:`)) || bytes.Contains(r.text, []byte(`"http:`))
}

// holdsList reports a reply that is a list, or has one as a member.
func (r reply) holdsList() bool {
	root := gjson.ParseBytes(r.text)
	return root.IsArray() || root.IsObject() && slices.ContainsFunc(root.Get("@values").Array(), gjson.Result.IsArray)
}

// A SecretRegistration is a call whose reply holds a new secret, once only.
type SecretRegistration struct{ Call[reply] }

// A SavedSecret is what can be shown of such a reply: the secret could be anywhere else in it.
type SavedSecret struct {
	WebhookID  string
	WholeReply bool // the secret was not where it was expected, so the file has all of the reply
}

// RegisterForSecret registers an address with the Emissao service. The field names are assumed.
func (c *Client) RegisterForSecret(registration Registration) SecretRegistration {
	body := registration.Body
	if body == nil {
		body = encode(struct {
			URL string `json:"url"`
		}{registration.Address})
	}
	request := api.Request{Route: "emissao.register", Body: body}
	return SecretRegistration{newCall(c, request, func(r reply) (reply, error) { return r, nil })}
}

// SaveTo makes the call, having first made the new file that will keep the secret.
func (s SecretRegistration) SaveTo(ctx context.Context, path string) (SavedSecret, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return SavedSecret{}, fault.Unwritable.New(msg.ErrorUnwritable(path, err))
	}
	r, err := s.receive(ctx)
	if err != nil {
		return SavedSecret{}, errors.Join(err, file.Close(), os.Remove(path))
	}

	secret := r.value("segredo")
	s.client.options.Guard.Conceal(sign.NewSecret(secret))
	content := []byte(secret + "\n")
	if secret == "" {
		content = r.Body
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return SavedSecret{}, fault.Unwritable.New(msg.ErrorUnwritable(path, err)).WithHint(msg.RegisterSecretLost())
	}

	if secret == "" && r.expect("id", "url") != nil {
		failure := fault.BadReply.New(msg.APIMissingField("segredo")).WithHint(msg.RegisterOddReply(path))
		failure.HTTPStatus = r.Status
		failure.OutcomeUnknown = true
		return SavedSecret{}, failure
	}
	return SavedSecret{WebhookID: r.value("id"), WholeReply: secret == ""}, nil
}

// receive returns any success that may hold a secret, even one that is not JSON.
func (s SecretRegistration) receive(ctx context.Context) (reply, error) {
	r, err := s.Send(ctx)
	if errors.Is(err, api.ErrNotAPI) && !bytes.HasPrefix(ResponseOf(err).Body, []byte("<")) {
		return replyOf(ResponseOf(err)), nil
	}
	if err == nil && len(r.text) == 0 {
		failure := fault.BadReply.New(msg.RegisterEmptyReply())
		failure.OutcomeUnknown = true
		return r, failure
	}
	return r, err
}
