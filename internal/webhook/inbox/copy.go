package inbox

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// migrateCopy puts a migrated copy in the place of an older file that is open to be read.
// The copy has no name, so the system removes it however the process ends.
func (s *Store) migrateCopy() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.version == schemaVersion {
		return nil
	}
	temporary, err := sql.Open("sqlite", "")
	if err != nil {
		return err
	}
	temporary.SetMaxOpenConns(1) // another connection would be another database
	_ = s.disconnect()           // it has changed nothing
	s.db = temporary
	if err = restore(temporary, s.address(s.access)); err == nil {
		err = s.migrate()
	}
	if IsNoRoom(err) {
		return fault.Unwritable.New(msg.InboxNoRoomForCopy(s.Path))
	}
	return err
}

// restore fills a database from another, as that stands at one moment.
func restore(db *sql.DB, from string) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		backup, err := driver.(restorer).NewRestore(from)
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = backup.Step(allPages)
		return errors.Join(err, backup.Finish())
	})
}

type restorer interface {
	NewRestore(from string) (*sqlite.Backup, error)
}
