package slash

// NeedsThread is the error by which an order that is otherwise sound asks for a thread, since a handler may change nothing
// outside the database. The order is taken back, the thread is started, and the order runs again with Request.Thread.
type NeedsThread struct{ Name string }

func (NeedsThread) Error() string { return "the order needs a thread" }
