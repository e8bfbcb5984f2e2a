// Package batch takes many inputs through one function: a few at a time, with
// the results in input order, giving up on a service that has stopped answering.
// It knows nothing of what the inputs are.
package batch

import (
	"context"
	"errors"
	"iter"
)

// What may wait behind a result that is slow: so many others, holding so many bytes.
const (
	ahead      = 1024
	aheadBytes = 24 << 20
)

// A Weigher is a value or an error that may be large, such as one that holds a reply.
type Weigher interface {
	Weight() int // in bytes
}

// A Result is what became of one input.
type Result[In, Out any] struct {
	Input In
	Value Out
	Err   error

	weight int
}

// held makes a result, and counts its bytes among those that wait.
func held[In, Out any](g *gate, input In, value Out, err error) Result[In, Out] {
	r := Result[In, Out]{Input: input, Value: value, Err: err}
	if heavy, ok := any(value).(Weigher); ok {
		r.weight = heavy.Weight()
	}
	if heavy := Weigher(nil); errors.As(err, &heavy) {
		r.weight += heavy.Weight()
	}
	g.hold(r.weight)
	return r
}

// A Job is the work to do on each input.
type Job[In, Out any] struct {
	// Begin is optional. It runs for one input at a time, in input order.
	Begin func(context.Context, In) (Out, error)

	// Finish runs for up to AtOnce inputs together. It is given what Begin returned.
	Finish func(context.Context, In, Out) (Out, error)
	AtOnce int
}

// Each returns a job with nothing to begin.
func Each[In, Out any](atOnce int, work func(context.Context, In) (Out, error)) Job[In, Out] {
	return Job[In, Out]{
		AtOnce: atOnce,
		Finish: func(ctx context.Context, input In, _ Out) (Out, error) { return work(ctx, input) },
	}
}

// Run yields a result for every input, in input order. An input that came with
// an error keeps it. It reads only so far ahead, so memory does not grow with the list.
func (j Job[In, Out]) Run(ctx context.Context, inputs iter.Seq2[In, error]) iter.Seq[Result[In, Out]] {
	return func(yield func(Result[In, Out]) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		queue := make(chan chan Result[In, Out], ahead)
		// The first call goes alone: with wrong credentials, the others would only use up quota.
		g := newGate(j.AtOnce, j.Begin == nil)
		context.AfterFunc(ctx, func() { g.hold(0) }) // wakes an input that waits for room
		go j.feed(ctx, g, inputs, queue)
		for place := range queue {
			result := <-place
			g.hold(-result.weight)
			if !yield(result) {
				return
			}
		}
	}
}

// feed starts each input in turn, having queued the place where its result will be.
func (j Job[In, Out]) feed(ctx context.Context, g *gate, inputs iter.Seq2[In, error], queue chan<- chan Result[In, Out]) {
	defer close(queue)
	for input, err := range inputs {
		result := make(chan Result[In, Out], 1)
		select {
		case queue <- result:
		case <-ctx.Done():
			return
		}
		if err == nil {
			err = j.start(ctx, g, input, result)
		}
		if err != nil {
			var none Out
			result <- held(g, input, none, err)
		}
		if ctx.Err() != nil {
			return
		}
	}
}

// start returns an error if the input ends here. Otherwise its result will follow.
func (j Job[In, Out]) start(ctx context.Context, g *gate, input In, result chan<- Result[In, Out]) error {
	turn, err := g.enter(ctx)
	if err != nil {
		return err
	}
	var begun Out
	if j.Begin != nil {
		begun, err = j.Begin(ctx, input)
		if err != nil {
			g.leave(turn, err)
			return err
		}
	}
	go func() {
		value, err := j.Finish(ctx, input, begun)
		result <- held(g, input, value, err)
		g.leave(turn, err)
	}()
	return nil
}

// Values yields a list as inputs.
func Values[In any](list []In) iter.Seq2[In, error] {
	return func(yield func(In, error) bool) {
		for _, input := range list {
			if !yield(input, nil) {
				return
			}
		}
	}
}
