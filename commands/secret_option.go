package commands

import "slices"

// secret marks an option whose value can hold a secret although the order is public, such as a file with a
// character's hidden traits. Discord shows everyone the options of a public reply, so an order that is given
// one answers in private. An order that is itself secret, such as a sealed move, needs no mark.
func (p option[T]) secret() option[T] {
	p.Secret = true
	return p
}

// typedSecret reports whether a public reply to the order would show a secret option. That of a button shows none.
func (c *Command) typedSecret(o *order) bool {
	if o.request.Server == "" || o.request.Button != "" {
		return false
	}
	return slices.ContainsFunc(c.options, func(option *Option) bool {
		_, given := o.request.Options[option.Name]
		return given && option.Secret
	})
}

// hidingSecretOptions makes a handler post what would have been its public reply, when that would show a secret option.
func (c *Command) hidingSecretOptions(run handler) handler {
	return func(o *order) (Reply, error) {
		reply, err := run(o)
		if err != nil || c.lookUp || reply.Private || o.audience.Secret() || !c.typedSecret(o) {
			return reply, err
		}
		// The journal takes the public words, before the private ones can be taken for them.
		if o.books != nil {
			if err := o.logReply(reply); err != nil {
				return Reply{}, err
			}
		}
		receipt := Reply{Private: true}
		if words := reply.textLines(); len(words) > 0 {
			receipt.add(plain("%s", words[0]))
		}
		receipt.add(plain("The answer is in the channel. Only you see what you entered."))
		// The answer goes ahead of the posts that follow from it.
		following := o.posts
		o.posts = nil
		err = o.post(o.request.Channel, headedBy(plain("%s used ", o.user.Name).code("/%s", o.request.Command).plain("."), reply))
		o.posts = append(o.posts, following...)
		return receipt, err
	}
}
