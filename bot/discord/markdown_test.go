package discord

import "testing"

func TestEscape(t *testing.T) {
	for typed, want := range map[string]string{
		"NSR-9J Nightstar [95] 4/5": "NSR-9J Nightstar [95] 4/5",
		"**a** _b_ ~~c~~ ||d|| `e`": "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\`",
		"@everyone <@1> <t:1:R>":    `\@everyone \<@1> \<t:1:R>`,
		"# big\n> quote\n-# small":  "\\# big\n\\> quote\n\\-# small",
		"1. first":                  `1\. first`,
		"[a](https://example.org)":  `[a]\(https\://example.org)`,
		`ends in \`:                 `ends in \\`,
	} {
		if got := escape(typed); got != want {
			t.Errorf("escape(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestClipCutsBetweenCharacters(t *testing.T) {
	if got := clip("🤖🤖🤖", 5); got != "🤖🤖…" {
		t.Errorf("got %q", got)
	}
}
