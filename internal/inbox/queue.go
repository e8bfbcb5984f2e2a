package inbox

// mostPerCommit keeps a transaction, and so the wait of those behind it, short.
const mostPerCommit = 256

// A queue lets many goroutines share each commit, and so each wait for the disk.
type queue struct {
	jobs    chan job
	stopped chan error
}

type job struct {
	change change
	done   chan error
}

func startQueue(w *writer) *queue {
	q := &queue{make(chan job, mostPerCommit), make(chan error)}
	go func() {
		for first := range q.jobs {
			q.commitWith(w, first)
		}
		q.stopped <- w.close()
	}()
	return q
}

// commitWith commits a job, and with it all that arrive until none is waiting.
func (q *queue) commitWith(w *writer, first job) {
	jobs := []job{first}
	waiting := func() bool { return len(q.jobs) > 0 && len(jobs) < mostPerCommit }
	err := w.commit(func(w *writer) error {
		err := first.change(w)
		for err == nil && waiting() {
			next := <-q.jobs
			jobs, err = append(jobs, next), next.change(w)
		}
		return err
	})
	// Those that waited on a locked file fail together, and not each after a wait of its own.
	for err != nil && waiting() {
		jobs = append(jobs, <-q.jobs)
	}
	for _, j := range jobs {
		j.done <- err
	}
}

// do returns once a change is durable, or has failed.
func (q *queue) do(c change) error {
	done := make(chan error, 1)
	q.jobs <- job{c, done}
	return <-done
}

// stop ends the queue. Nothing may call do after it.
func (q *queue) stop() error {
	close(q.jobs)
	return <-q.stopped
}
