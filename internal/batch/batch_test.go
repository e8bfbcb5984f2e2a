package batch

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// numbers yields from 0 with no end, and counts what it has yielded.
func numbers(read *atomic.Int64) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for more := true; more; {
			more = yield(int(read.Add(1)-1), nil)
		}
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

func TestOrderIsKeptAndLittleIsReadAhead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const atOnce = 4
		var read, inFlight atomic.Int64
		var full atomic.Bool
		job := Each(atOnce, func(ctx context.Context, n int) (int, error) {
			running := inFlight.Add(1)
			defer inFlight.Add(-1)
			if running > atOnce {
				t.Errorf("%d at once", running)
			}
			full.CompareAndSwap(false, running == atOnce)
			if n == 5 {
				pause(ctx, 24*time.Hour)
			}
			pause(ctx, time.Duration(7-n%7)*time.Second) // later ones answer sooner
			return -n, nil
		})
		done := 0
		for r := range job.Run(t.Context(), numbers(&read)) {
			if r.Input != done || r.Value != -done {
				t.Fatalf("result %d is %+v", done, r)
			}
			done++
			synctest.Wait()
			if read.Load() > int64(done+ahead+1) {
				t.Fatalf("%d inputs were read for %d results", read.Load(), done)
			}
			if done == 100 {
				break
			}
		}
		if !full.Load() || read.Load() < ahead {
			t.Error("the work did not overlap, or one slow input held up the others")
		}
	})
}

func TestBeginningsKeepInputOrderWhileEndsOverlap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var begun []int
		job := Job[int, int]{
			AtOnce: 50,
			Begin: func(ctx context.Context, n int) (int, error) {
				pause(ctx, time.Duration(5-n)*time.Millisecond)
				begun = append(begun, n)
				return n * 10, nil
			},
			Finish: func(ctx context.Context, _, value int) (int, error) {
				pause(ctx, time.Minute)
				return value + 1, nil
			},
		}
		start := time.Now()
		var values []int
		for r := range job.Run(t.Context(), Values([]int{1, 2, 3, 4})) {
			values = append(values, r.Value)
		}
		if !slices.Equal(begun, []int{1, 2, 3, 4}) || !slices.Equal(values, []int{11, 21, 31, 41}) || time.Since(start) > 61*time.Second {
			t.Errorf("began %v, and got %v after %v", begun, values, time.Since(start))
		}
	})
}

// An input is a letter: y is answered, r is refused, x gets no answer, u has wrong credentials.
// In a result, a dash was not tried.
func TestGivingUp(t *testing.T) {
	nine := strings.Repeat("x", Patience-1)
	for inputs, want := range map[string]string{
		nine + "xyyy":                  nine + "x---",
		"yyyyy" + nine + "xxxy":        "yyyyy" + nine + "x---",
		nine + "y" + nine + "r" + nine: nine + "y" + nine + "r" + nine,
		"uyy":                          "u--",
	} {
		codes := map[rune]fault.Code{'r': fault.Refused, 'x': fault.Unavailable, 'u': fault.Unauthorized, '-': fault.NotTried}
		work := func(ctx context.Context, letter rune) (rune, error) {
			if letter == 'y' {
				return letter, nil // an answer overtakes the failures before it
			}
			pause(ctx, time.Second)
			return 0, codes[letter].New(msg.Verbatim("no"))
		}
		inOrder := Job[rune, rune]{AtOnce: 8, Begin: work, Finish: func(_ context.Context, _, value rune) (rune, error) { return value, nil }}
		for _, job := range []Job[rune, rune]{Each(8, work), inOrder} {
			synctest.Test(t, func(t *testing.T) {
				var got []rune
				for r := range job.Run(t.Context(), Values([]rune(inputs))) {
					for letter, code := range codes {
						if r.Err != nil && fault.From(r.Err).Code == code {
							r.Value = letter
						}
					}
					got = append(got, r.Value)
				}
				if string(got) != want {
					t.Errorf("%s: got %s, want %s", inputs, string(got), want)
				}
			})
		}
	}
}

func TestAnUnreadableInputKeepsItsPlace(t *testing.T) {
	bad := errors.New("bad line")
	inputs := func(yield func(string, error) bool) { _ = yield("", bad) && yield("b", nil) }
	job := Each(2, func(_ context.Context, id string) (string, error) { return id + "!", nil })
	got := slices.Collect(job.Run(t.Context(), inputs))
	if len(got) != 2 || !errors.Is(got[0].Err, bad) || got[0].Value != "" || got[1].Value != "b!" {
		t.Errorf("got %+v", got)
	}
}

func TestProgress(t *testing.T) {
	for lookAhead, want := range map[int]string{100: "1 of 61, about 2 min left", 5: "1 done"} {
		synctest.Test(t, func(t *testing.T) {
			inputs, progress := Track(t.Context(), Values(make([]int, 61)), lookAhead, time.Now())
			for _, err := range inputs {
				if err != nil {
					t.Fatal(err)
				}
				time.Sleep(2 * time.Second)
				if got := locale.New(locale.English).Text(progress.Advance(time.Now())); got != want {
					t.Errorf("got %q, want %q", got, want)
				}
				break
			}
		})
	}
}
