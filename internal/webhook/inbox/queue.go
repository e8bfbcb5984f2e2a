package inbox

import (
	"errors"
	"math"
	"runtime"
	"time"
)

const (
	// mostPerCommit keeps a transaction, and so the wait of those behind it, short.
	mostPerCommit = 256

	// enoughPerCommit makes a sync worth its cost. A commit that took every client would
	// leave the processor idle while it is synced, and the disk idle while they are answered.
	enoughPerCommit = 32

	// settleAfter is how long a commit stays in the log alone.
	settleAfter = time.Second
)

// A queue lets many goroutines share each commit, and so each wait for the disk.
type queue struct {
	writer   *writer
	onDamage func(error)
	jobs     chan job
	stopped  chan error
	recent   unsettled
}

type job struct {
	change change
	credit int // on a full disk, refusals with less give it their room
	done   chan error

	again change // for a delivery: what stores it again
	size  int    // of its body
}

func startQueue(w *writer, onDamage func(error)) *queue {
	q := &queue{writer: w, onDamage: onDamage, jobs: make(chan job, mostPerCommit), stopped: make(chan error)}
	go q.serve()
	return q
}

func (q *queue) serve() {
	var settle <-chan time.Time
	for {
		select {
		case first, open := <-q.jobs:
			if !open {
				q.settle()
				q.stopped <- q.writer.close()
				return
			}
			q.commitWith(first)
			if q.recent.bytes > mostUnsettled {
				q.settle()
			}
			if settle == nil {
				settle = time.After(settleAfter)
			}
		case <-settle:
			settle = nil
			if q.settle(); q.recent.bytes > 0 {
				settle = time.After(settleAfter)
			}
		}
	}
}

// settle copies the log into the inbox, once an empty commit has shown it to be sound.
// If that fails, the log still has everything.
func (q *queue) settle() {
	if q.insist(job{change: noChange}) != nil {
		return
	}
	// A reader that stays for long may keep the log from being copied, but not make memory grow.
	if whole, _ := q.writer.checkpoint("PASSIVE"); whole || q.recent.bytes > mostUnsettled {
		q.recent = unsettled{}
	}
}

// hasMore reports whether a commit of so many jobs should take another.
func (q *queue) hasMore(taken int) bool {
	if taken >= enoughPerCommit {
		return len(q.jobs) > enoughPerCommit && taken < mostPerCommit
	}
	if len(q.jobs) == 0 {
		runtime.Gosched() // handlers that are about to add theirs need not wait for the next commit
	}
	return len(q.jobs) > 0
}

// commitWith commits a job, and with it others that arrive meanwhile.
func (q *queue) commitWith(first job) {
	jobs := []job{first}
	err := q.recent.commit(q.writer, func(w *writer) error {
		err := first.change(w)
		for err == nil && q.hasMore(len(jobs)) {
			next := <-q.jobs
			jobs = append(jobs, next)
			err = next.change(w)
		}
		return err
	})
	if IsNoRoom(err) || isMendable(err) {
		for _, j := range jobs {
			q.finish(j, q.insist(j))
		}
		return
	}
	// Those that waited on a locked file fail together, and not each after a wait of its own.
	for err != nil && len(q.jobs) > 0 && len(jobs) < mostPerCommit {
		jobs = append(jobs, <-q.jobs)
	}
	for _, j := range jobs {
		q.finish(j, err)
	}
}

func (q *queue) finish(j job, err error) {
	if err == nil {
		q.recent.add(j)
	}
	j.done <- err
}

func isMendable(err error) bool {
	return errors.Is(err, errLogMoved) || errors.Is(err, errLogOverwritten)
}

// insist commits one job, mending the log and making room if it has to.
func (q *queue) insist(j job) error {
	w := q.writer
	err := q.recent.commit(w, j.change)
	if isMendable(err) && w.mend(err) == nil {
		q.recent.lost = true
		q.onDamage(err)
		err = q.recent.commit(w, j.change)
	}
	for IsNoRoom(err) && w.shed(j.credit) {
		err = q.recent.commit(w, j.change)
	}
	return err
}

// do returns once a change is durable, or has failed.
func (q *queue) do(c change) error { return q.run(job{change: c, credit: math.MaxInt}) }

func (q *queue) run(j job) error {
	j.done = make(chan error, 1)
	q.jobs <- j
	return <-j.done
}

// stop ends the queue. Nothing may call do after it.
func (q *queue) stop() error {
	close(q.jobs)
	return <-q.stopped
}
