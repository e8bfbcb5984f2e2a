package inbox

import (
	"crypto/rand"
	"database/sql"
	_ "embed"
	"fmt"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	applicationID = 0x54464649 // "TFFI", in the file's header
	schemaVersion = 3
)

// A new inbox takes each step in turn, so it has the very schema of a migrated one.
var (
	//go:embed schema/1.sql
	version1 string
	//go:embed schema/2.sql
	version2 string
	//go:embed schema/3.sql
	version3 string
)

// migrate brings the file to the current version in one transaction.
func (s *Store) migrate() error {
	if s.version == schemaVersion {
		return nil
	}
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := s.migrateIn(tx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	s.version = schemaVersion
	// The header that inspect reads is in the file itself, and not in its log.
	_, err = s.db.Exec("PRAGMA wal_checkpoint(PASSIVE)")
	return err
}

func (s *Store) migrateIn(tx *sql.Tx) error {
	var version int // another process may have been first
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	for ; version < schemaVersion; version++ {
		step := []func(*sql.Tx) error{toVersion1, toVersion2, toVersion3}[version]
		if err := step(tx); err != nil {
			return err
		}
	}
	if err := checkVersion(s.Path, version); err != nil {
		return err
	}
	_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version))
	return err
}

func toVersion1(tx *sql.Tx) error {
	if _, err := tx.Exec(version1); err != nil {
		return err
	}
	_, err := tx.Exec("INSERT INTO inbox VALUES (?, FALSE)", []byte(rand.Text()))
	return err
}

func toVersion2(tx *sql.Tx) error {
	if _, err := tx.Exec(version2); err != nil {
		return err
	}
	// The refusals after the last accepted event are as near as version 1 can tell.
	_, err := tx.Exec(`UPDATE listeners SET refused_in_a_row = (SELECT count(*)` + fromRefused + `AND scheme = listeners.scheme
		AND id > ifnull((SELECT id FROM events WHERE state <> 'refused' ORDER BY id DESC LIMIT 1), 0))`)
	if err != nil {
		return err
	}
	unfilled, err := tx.Query(`SELECT id, received_at, scheme, state, event, refusal, headers, body
		FROM events INDEXED BY by_state WHERE state IN ('pending', 'refused')`)
	if err != nil {
		return err
	}
	return eachRow(unfilled, func(rows *sql.Rows) error {
		var r Record
		var receivedAt int64
		var headers string
		if err := rows.Scan(&r.ID, &receivedAt, &r.Scheme, &r.State, &r.Event, &r.Refusal, &headers, &r.Body); err != nil {
			return err
		}
		r.Arrived, r.Header = time.UnixMilli(receivedAt), decodeHeader(headers)
		return fillVersion2(tx, r)
	})
}

// fillVersion2 works out what version 1 did not record of a pending or a refused delivery.
func fillVersion2(tx *sql.Tx, r Record) error {
	if r.State == Pending {
		_, err := tx.Exec(`UPDATE events SET subject = ? WHERE id = ?`, r.readSubject(), r.ID)
		return err
	}
	j := delivery.Policy{Scheme: r.Scheme, Tolerance: sign.Tolerance}.Judge(r.Delivery)
	if r.Refusal == BadToken || r.Refusal == BadTimestamp {
		j.Signature = delivery.Valid
	}
	_, err := tx.Exec(`UPDATE events SET credit = ?, wrong_token = ? WHERE id = ?`, r.signs(j), r.Refusal == BadToken, r.ID)
	return err
}

func toVersion3(tx *sql.Tx) error {
	_, err := tx.Exec(version3)
	return err
}
