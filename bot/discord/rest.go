package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// Discord's error codes that the bot acts on.
const (
	unknownChannel      = 10003
	unknownServer       = 10004
	slowMode            = 20016
	alreadyAcknowledged = 40060
	missingAccess       = 50001
	missingPermissions  = 50013
	fileTooLarge        = 50045
	threadArchived      = 50083
	threadLocked        = 160005
	blockedByAutoMod    = 200000
	blockedAsHarmful    = 240000
)

const (
	mostAttempts = 5
	callTimeout  = 20 * time.Second
	// uploadTimeout lets the largest file through a slow uplink.
	uploadTimeout = 90 * time.Second
)

func newClient(apiURL string) (*http.Client, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	client := &http.Client{
		Transport: transport, Timeout: callTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	if apiURL == "" {
		return client, nil
	}
	base, err := url.Parse(apiURL)
	if err != nil || base.Host == "" || !strings.HasPrefix(base.Scheme, "http") {
		return nil, errors.New("DISCORD_API_URL must be a web address that ends in /api/")
	}
	client.Transport = redirected{base, transport}
	return client, nil
}

// redirected sends Discord's REST calls elsewhere. discordgo fixes its addresses before main runs.
type redirected struct {
	base *url.URL
	next http.RoundTripper
}

func (r redirected) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Host != "discord.com" {
		return r.next.RoundTrip(request)
	}
	moved, address := *request, *request.URL
	address.Scheme, address.Host = r.base.Scheme, r.base.Host
	address.Path = strings.TrimSuffix(r.base.Path, "/") + strings.TrimPrefix(address.Path, "/api")
	moved.URL, moved.Host = &address, ""
	return r.next.RoundTrip(&moved)
}

// newSession turns off discordgo's own retries, which repeat posts and ignore contexts.
func (b *Bot) newSession() *discordgo.Session {
	s, _ := discordgo.New("Bot " + strings.TrimPrefix(b.Token, "Bot ")) // never fails
	s.Client, s.MaxRestRetries, s.ShouldRetryOnRateLimit = b.client, 0, false
	s.LogLevel = -1 // its log lines can hold tokens
	return s
}

// request is one REST call.
type request struct {
	method, url string
	// bucket is the route whose rate limit applies, if that is not the url.
	bucket string
	body   any
	files  []slash.File
}

// call makes a request, trying again a few times after a passing failure.
// The answer's JSON goes into result, unless that is nil.
func (b *Bot) call(ctx context.Context, s *discordgo.Session, r request, result any) error {
	contentType, body, err := r.encode()
	if err != nil {
		return err
	}
	if r.bucket == "" {
		r.bucket = r.url
	}
	for attempt := 1; ; attempt++ {
		answer, err := b.send(ctx, s, r, contentType, body)
		if err == nil && result != nil {
			return json.Unmarshal(answer, result)
		}
		if err == nil {
			return nil
		}
		f := classify(err)
		if f.code == alreadyAcknowledged && attempt > 1 {
			return nil // an earlier attempt got through, and only its answer was lost
		}
		wait := max(f.retryAfter, b.Patience/20<<attempt)
		if !f.passing() || attempt == mostAttempts || wait > 5*time.Second || !sleep(ctx, wait) {
			return err
		}
	}
}

// send makes one attempt. Its time limit is the context's, since the client's own costs a goroutine for each call.
func (b *Bot) send(ctx context.Context, s *discordgo.Session, r request, contentType string, body []byte) ([]byte, error) {
	limit := callTimeout
	if len(r.files) > 0 {
		limit = uploadTimeout
	}
	bucket := s.Ratelimiter.LockBucket(r.bucket)
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	untimed := *b.client
	untimed.Timeout = 0
	options := []discordgo.RequestOption{discordgo.WithContext(ctx), discordgo.WithClient(&untimed)}
	return s.RequestWithLockedBucket(r.method, r.url, contentType, body, bucket, 0, options...)
}

func (r request) encode() (contentType string, body []byte, err error) {
	if len(r.files) > 0 {
		files := make([]*discordgo.File, len(r.files))
		for i, f := range r.files {
			files[i] = &discordgo.File{Name: f.Name, Reader: bytes.NewReader(f.Data)}
		}
		return discordgo.MultipartBodyWithJSON(r.body, files)
	}
	if r.body != nil {
		body, err = json.Marshal(r.body)
	}
	return "application/json", body, err
}

// failure is what matters about a failed call, without the address, which can hold a token.
type failure struct {
	// status is zero if there was no answer from Discord itself.
	status, code int
	retryAfter   time.Duration
	detail       string
}

func classify(err error) failure {
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return failure{status: http.StatusTooManyRequests, retryAfter: limited.RetryAfter, detail: "rate limited"}
	}
	if rejected, ok := errors.AsType[*discordgo.RESTError](err); ok {
		f := failure{status: rejected.Response.StatusCode, detail: string(rejected.ResponseBody)}
		if rejected.Message != nil {
			f.code = rejected.Message.Code
		}
		return f
	}
	if _, notJSON := errors.AsType[*json.SyntaxError](err); notJSON {
		return failure{retryAfter: time.Minute, detail: "an answer that is not JSON, as when a proxy limits the rate"}
	}
	if transport, ok := errors.AsType[*url.Error](err); ok {
		err = transport.Err
	}
	return failure{detail: err.Error()}
}

// passing reports whether the same call may work later. Retrying any other failure gets a bot banned.
func (f failure) passing() bool {
	return f.status == 0 || f.status == http.StatusTooManyRequests || f.status >= 500 || f.code == slowMode
}

// rejected reports whether Discord found fault with the message itself.
func (f failure) rejected() bool {
	return f.status == http.StatusRequestEntityTooLarge ||
		slices.Contains([]int{discordgo.ErrCodeInvalidFormBody, fileTooLarge, blockedByAutoMod, blockedAsHarmful}, f.code)
}

// blockCause says what keeps the bot from posting in the channel at all. It is empty for any other failure.
func (f failure) blockCause() store.BlockCause {
	switch {
	case f.code == missingAccess:
		return store.NoAccess
	case f.code == threadLocked || f.code == threadArchived: // a post reopens an archived thread, unless it is locked
		return store.ThreadLocked
	case f.code == missingPermissions || f.code == 0 && f.status == http.StatusForbidden:
		return store.NoPermission
	case f.status == http.StatusUnauthorized:
		return store.Failing
	}
	return ""
}

func (f failure) String() string {
	detail := strings.Join(strings.Fields(rules.Excerpt(f.detail, 500)), " ")
	if f.status == 0 {
		return detail
	}
	return fmt.Sprintf("HTTP %d %s", f.status, detail)
}
