package platform

import (
	"context"

	"golang.org/x/time/rate"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Trial is the end of trying recipes on the API itself.
type Trial struct {
	Recipe sign.Recipe // the one that was accepted; zero if none was
	Tried  int
}

// EchoSignedBy returns the echo under another recipe. It is never retried, so that each recipe costs one call.
func (c *Client) EchoSignedBy(recipe sign.Recipe) (Call[*api.Response], error) {
	other := *c
	other.config.Recipe = recipe
	other.config.Retries = 0
	var err error
	other.api, err = api.New(other.config)
	if err != nil {
		return Call[*api.Response]{}, describeRefusal(err)
	}
	return other.Echo(), nil
}

// TryRecipes sends an echo under each recipe in turn, for as long as the answer is that the
// signature was refused. Any other failure says nothing of the recipe, and ends the trial.
func (c *Client) TryRecipes(ctx context.Context, recipes []sign.Recipe, onTry func(number int)) (Trial, error) {
	pace := rate.NewLimiter(rate.Inf, 1)
	if c.config.Rate > 0 {
		pace = rate.NewLimiter(rate.Limit(c.config.Rate), 1)
	}
	var trial Trial
	for _, recipe := range recipes {
		echo, err := c.EchoSignedBy(recipe)
		if err != nil {
			return trial, err
		}
		if err := pace.Wait(ctx); err != nil {
			return trial, err
		}
		trial.Tried++
		onTry(trial.Tried)
		_, err = echo.Send(ctx)
		if err == nil {
			trial.Recipe = recipe
			return trial, nil
		}
		if !hasCode(err, codes.SignatureRefused) {
			return trial, err
		}
	}
	return trial, nil
}
