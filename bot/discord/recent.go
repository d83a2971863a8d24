package discord

import "sync"

// recent remembers the last few thousand of something, by Discord's id.
type recent[T any] struct {
	mu           sync.Mutex
	newer, older map[string]T
}

func (r *recent[T]) get(id string) (value T, known bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.find(id)
}

func (r *recent[T]) find(id string) (value T, known bool) {
	value, known = r.newer[id]
	if !known {
		value, known = r.older[id]
	}
	return value, known
}

// add reports whether the id is new.
func (r *recent[T]) add(id string, value T) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, known := r.find(id)
	if !known {
		r.keep(id, value)
	}
	return !known
}

func (r *recent[T]) set(id string, value T) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.keep(id, value)
}

func (r *recent[T]) keep(id string, value T) {
	const generation = 2048
	if r.newer == nil || len(r.newer) == generation {
		r.newer, r.older = map[string]T{}, r.newer
	}
	r.newer[id] = value
}
