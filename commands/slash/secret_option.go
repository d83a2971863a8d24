package slash

import (
	"slices"

	"adjutant/rules/words"
)

// Secret marks an option whose value can hold a secret although the order is public, such as a file with a
// character's hidden traits. Discord shows everyone the options of a public reply, so an order that is given
// one answers in private. An order that is itself secret, such as a sealed move, needs no mark.
func (p Input[T]) Secret() Input[T] {
	p.Option.Secret = true
	return p
}

// typedSecret reports whether a public reply to the order would show a secret option. That of a button shows none.
func (c *Command) typedSecret(call *Call) bool {
	if call.Request.Server == "" || call.Request.Button != "" {
		return false
	}
	return slices.ContainsFunc(c.Declared, func(option *Option) bool {
		_, given := call.Request.Options[option.Name]
		return given && option.Secret
	})
}

// hidingSecretOptions makes a handler post what would have been its public reply, when that would show a secret option.
func (c *Command) hidingSecretOptions(run Handler) Handler {
	return func(call *Call) (Reply, error) {
		reply, err := run(call)
		if err != nil || !c.IsPublic || reply.Private || call.Audience().Secret() || !c.typedSecret(call) {
			return reply, err
		}
		receipt := Reply{Private: true}
		if lines := reply.textLines(); len(lines) > 0 {
			receipt.Add(words.Plain("%s", lines[0]))
		}
		receipt.Add(words.Plain("The answer is in the channel. Only you see what you entered."))
		// The answer goes ahead of the posts that follow from it.
		following := call.Posts
		call.Posts = nil
		used := words.Plain("%s used ", call.User.Name).Code("/%s", call.Request.Command).Plain(".")
		err = call.Post(call.Request.Channel, HeadedBy(used, reply))
		call.Posts = append(call.Posts, following...)
		return receipt, err
	}
}
