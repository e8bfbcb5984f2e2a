package service

import (
	"fmt"
	"time"
)

// taskTime is how long the platform takes over a document. It is the sandbox's own choice.
const taskTime = time.Second

// later runs a step under the lock once its time has passed, and after every earlier one.
func (s *Service) later(step func()) {
	s.tasks = append(s.tasks, step)
	through := s.tasksDone + len(s.tasks)
	time.AfterFunc(s.Clock.Scaled(taskTime), func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.runTasks(through - s.tasksDone)
	})
}

// Finish ends every task that is in progress, with no wait.
func (s *Service) Finish() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.runTasks(len(s.tasks))
}

func (s *Service) runTasks(count int) {
	for range count {
		step := s.tasks[0]
		s.tasks[0], s.tasks = nil, s.tasks[1:]
		s.tasksDone++
		step()
	}
}

// A ticket is what a task may need when it ends. It is drawn when the task is
// accepted, so that it depends on the order of the calls and not on their timing.
type ticket struct{ protocol, eventID string }

func (s *Service) ticket() ticket {
	s.serial++
	return ticket{fmt.Sprintf("135%02d%010d", s.Clock.Date().UTC().Year()%100, s.serial), s.NewID()}
}
