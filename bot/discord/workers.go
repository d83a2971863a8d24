package discord

import "time"

// workers runs each job at once, on a goroutine that has just finished another if there is one.
// A new goroutine would spend a twentieth of a roll's time growing its stack.
type workers chan func()

func (w workers) run(job func()) {
	select {
	case w <- job:
	default:
		go w.work(job)
	}
}

func (w workers) work(job func()) {
	const linger = 100 * time.Millisecond
	idle := time.NewTimer(linger)
	for {
		job()
		idle.Reset(linger)
		select {
		case job = <-w:
		case <-idle.C:
			return
		}
	}
}
