package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"
)

// moment is a flag that holds an RFC 3339 time.
type moment time.Time

func (m *moment) String() string { return "" }

func (m *moment) Set(text string) error {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return fmt.Errorf("%q is not a time such as 2026-03-01T12:00:00Z", text)
	}
	*m = moment(t)
	return nil
}

// interval is a flag that holds a duration above zero.
type interval time.Duration

func (i *interval) String() string { return time.Duration(*i).String() }

func (i *interval) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return fmt.Errorf("%q is not a duration above zero, such as 30s", text)
	}
	*i = interval(d)
	return nil
}

// address is a flag that holds a URL to which paths can be added.
type address string

func (a *address) String() string { return string(*a) }

func (a *address) Set(text string) error {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.ContainsAny(text, "?#") {
		// The text stays out of the message, since it may hold a password.
		return errors.New("--web.external-url must be like https://stalls.example.com, with no user, query or fragment")
	}
	*a = address(u.String())
	return nil
}

// joinStdin turns "--snapshot -" into one word, because kingpin drops a lone dash.
func joinStdin(args []string) []string {
	var joined []string
	for _, arg := range args {
		if last := len(joined) - 1; arg == "-" && last >= 0 && (joined[last] == "--snapshot" || joined[last] == "--apply") {
			joined[last] += "=-"
		} else {
			joined = append(joined, arg)
		}
	}
	return joined
}
