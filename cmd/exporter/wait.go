package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
)

const (
	defaultTimeout = 5 * time.Minute
	// glancePace is the time between two reads of a named object, which take one request each.
	glancePace = time.Second
	// A whole diagnosis lists many kinds. The pause after one doubles from the first to the
	// longest, and is at least restFactor times what it took, so a large cluster is asked seldom.
	firstPause, longestPause = 2 * time.Second, 15 * time.Second
	restFactor               = 9
	// lastLook is how long past the timeout the last diagnosis may take.
	lastLook = time.Minute
)

type waitSettings struct {
	on      bool
	timeout interval
}

func (e *explainSettings) addWaitFlags(cmd flagger) {
	cmd.Flag("wait", "Wait until the operations of what is selected have finished, and exit 0. Exits 1 at the timeout, or when a Job or pod has failed.").BoolVar(&e.wait.on)
	cmd.Flag("timeout", "How long --wait lasts. Without it: 5m.").PlaceHolder("DURATION").SetValue(&e.wait.timeout)
}

func (s *settings) validateWait() error {
	switch e := s.explain; {
	case !e.wait.on && e.wait.timeout != 0:
		return errors.New("--timeout needs --wait")
	case !e.wait.on:
		return nil
	case len(s.snapshots) > 0:
		return errors.New("--wait cannot go with --snapshot, which never changes")
	case e.risks || e.forecast.asked() || e.node != "":
		return errors.New("--wait cannot go with --risks, a forecast or --node, which tell of no operation")
	}
	return nil
}

// passing marks an error that asking again may mend.
type passing struct{ error }

func (p passing) Unwrap() error { return p.error }

// waiter looks at the cluster until all that a question selects has finished.
type waiter struct {
	question
	opener opener
	// began has whole seconds, as the cluster's times do.
	began time.Time
	// watched has the named objects as they were last diagnosed, and latest that diagnosis.
	watched []watched
	latest  *reading
	log     io.Writer
	said    string
}

// await returns the last account, which has the outcome.
func (q question) await(ctx context.Context, o opener, log io.Writer) (explain.Account, error) {
	if q.namesOne() && (q.Owner != "" || q.Team != "") {
		return explain.Account{}, errors.New("--wait for one object cannot go with --owner or --team, which would hide what holds it")
	}
	timeout := cmp.Or(time.Duration(o.explain.wait.timeout), defaultTimeout)
	end := time.Now().Add(timeout)
	ctx, cancel := context.WithDeadline(ctx, end.Add(lastLook))
	defer cancel()
	q.All = true
	w := &waiter{question: q, opener: o, began: time.Now().Truncate(time.Second), log: log}
	for pause, sighted := firstPause, false; ; pause = min(2*pause, longestPause) {
		start := time.Now()
		account, err := w.look(ctx)
		took, late := time.Since(start), !time.Now().Before(end)
		switch {
		// An API server that restarts refuses and denies for a moment, so only a first answer is final.
		case err != nil && !sighted && !errors.As(err, &passing{}):
			return account, err
		case err != nil && late:
			return account, fmt.Errorf("timed out after %s, and cannot tell whether it has finished: %w", timeout, err)
		case err != nil:
			w.say("Cannot tell, and will ask again: " + err.Error())
		case account.Wait != nil:
			return account, nil
		case late:
			account.Wait = &explain.Outcome{Result: explain.TimedOut, Message: fmt.Sprintf("Timed out after %s: %s has not finished.", timeout, w.subject())}
			return account, nil
		default:
			sighted = true
			w.say(causesOf(account))
		}
		if err := w.rest(ctx, took, min(max(pause, restFactor*took), time.Until(end))); err != nil {
			return account, err
		}
	}
}

// rest lasts until the next diagnosis is due, or until a named object looks to have ended.
func (w *waiter) rest(ctx context.Context, took, pause time.Duration) error {
	due := time.After(pause)
	// An object that flaps must not have the cluster listed without a break.
	for next := max(glancePace, took); ; next = glancePace {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-due:
			return nil
		case <-time.After(next):
			if w.glance() {
				return nil
			}
		}
	}
}

func (w *waiter) subject() string {
	if w.namesOne() {
		return w.Target.String()
	}
	return "what is selected"
}

// say tells each change once.
func (w *waiter) say(news string) {
	if news != w.said {
		w.said = news
		fmt.Fprintf(w.log, "%s %s\n", time.Now().Format(time.TimeOnly), explain.Printable(finding.Redact(news)))
	}
}

func causesOf(account explain.Account) string {
	var causes []string
	for _, story := range account.Stories {
		cause := fmt.Sprintf("%s: %s", story.Object, story.Cause)
		if story.Normal {
			cause += " (a normal wait)"
		}
		causes = append(causes, cause)
	}
	return "Waiting for " + finding.List(causes) + "."
}
