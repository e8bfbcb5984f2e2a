package api_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// standIn gives one answer in place of the API.
func standIn(status int, body string) *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}))
}

func Example() {
	server := standIn(200, `{"id":"pedido-42","status":"Negada","motivoStatus":"778 - NCM inválido"}`)
	defer server.Close()

	client, err := api.New(api.Config{BaseURL: server.URL, Secret: sign.NewSecret("example-secret"), Timeout: 30 * time.Second, Retries: 4})
	if err != nil {
		log.Panic(err)
	}
	response, err := client.Do(context.Background(), api.Request{Route: "nfe.status", Params: api.Params{"empresaId": "7", "id": "pedido-42"}})
	if err != nil {
		log.Panic(err)
	}
	// A rejection by SEFAZ is a call that succeeded, so read the status.
	status, err := payload.NFe.ParseStatus(response.Body)
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(status.Status.Authorized(), status.CStat, status.Reason)
	// Output: false 778 NCM inválido
}

func ExampleError() {
	server := standIn(404, `[{"codigo":"NFe0001","mensagem":"Nota não encontrada"}]`)
	defer server.Close()

	client, err := api.New(api.Config{BaseURL: server.URL, Secret: sign.NewSecret("example-secret")})
	if err != nil {
		log.Panic(err)
	}
	_, err = client.Do(context.Background(), api.Request{Route: "nfe.status", Params: api.Params{"empresaId": "7", "id": "pedido-43"}})
	if failure, ok := errors.AsType[*api.Error](err); ok && failure.Has("NFe0001") {
		fmt.Println(failure)
	}
	// Output: api: refused: HTTP 404: NFe0001 Nota não encontrada
}

func ExampleClient_Prepare() {
	client, err := api.New(api.Config{
		BaseURL: "https://api.example", Secret: sign.NewSecret("example-secret"),
		Now: func() time.Time { return time.Unix(1798200000, 0) },
	})
	if err != nil {
		log.Panic(err)
	}
	request, covered, err := client.Prepare(context.Background(), api.Request{Route: "echo", Body: []byte(`{ "message": "olá" }`)})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(covered)
	fmt.Println(request.Header.Get("sign"))
	// Output:
	// {secret}/openapi/demo/echo{"message":"olá"}1798200000
	// 29885bac9ebec699462e5a9cd958bb05
}

func ExampleRoutes_Override() {
	routes := api.DefaultRoutes() // for Config.Routes
	if err := routes.Override("cte.status", "GET /openapi/v3/cte/{id}"); err != nil {
		log.Panic(err)
	}
	route, _ := routes.Lookup("cte.status")
	fmt.Println(route.Method, route.Path, route.Grade)
	// Output: GET /openapi/v3/cte/{id} configured
}
