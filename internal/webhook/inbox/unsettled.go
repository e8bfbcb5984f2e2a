package inbox

// mostUnsettled is the bytes of deliveries after which the log is copied into the inbox, however soon.
const mostUnsettled = 2 << 20

// unsettled holds the deliveries that were acknowledged and are in the log alone,
// so that they can be stored again if a careless hand overwrites it.
type unsettled struct {
	changes []change // each does nothing if its delivery is still there
	bytes   int
	lost    bool // the log has been started anew, so the next commit begins with them
}

func (u *unsettled) add(j job) {
	const overhead = 1 << 10 // of a record and its headers
	if j.again != nil {
		u.changes = append(u.changes, j.again)
		u.bytes += j.size + overhead
	}
}

// commit is the writer's, with what was lost put back first.
func (u *unsettled) commit(w *writer, c change) error {
	if !u.lost {
		return w.commit(c)
	}
	err := w.commit(func(w *writer) error {
		if err := forEach(u.changes, func(again change) error { return again(w) }); err != nil {
			return err
		}
		return c(w)
	})
	u.lost = err != nil
	return err
}
