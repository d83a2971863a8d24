package slash

import "adjutant/store"

// showRestaffed lets the features follow a change in a battle that the order's handler knew nothing of.
func (call *Call) showRestaffed() error {
	for _, id := range call.Restaffed() {
		for _, feature := range call.App.Features {
			if feature.Restaffed == nil {
				continue
			}
			if err := feature.Restaffed(call, id); err != nil {
				return err
			}
		}
	}
	return nil
}

// giveNotices adds each notice to the answer if that is public in the right channel, and otherwise posts it there.
func (call *Call) giveNotices(answer *Reply) {
	answersChannel := call.User.ID != "" && !answer.Private
	for _, notice := range call.Notices() {
		if answersChannel && notice.Channel == call.Request.Channel {
			answer.Add(notice.Line)
			continue
		}
		post := store.Post{Campaign: notice.Campaign, Channel: notice.Channel, At: call.Now}
		call.Posts = append(call.Posts, Post{Post: post, Reply: Say(notice.Line)})
	}
}
