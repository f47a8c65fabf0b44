package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/internal/engine"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
	"github.com/kubestall/kube-stall-exporter/internal/source/snapshot"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// question is what explain was asked.
type question struct {
	explain.Query
	subjects []diagnosis.Subject
	// mustExist is an object whose absence is an error, and no clean bill of health.
	mustExist *explain.Target
	// mustRead lists the resources without which there is no answer.
	mustRead []string
	// nothing is how to say that there is no stall.
	nothing string
	// diagnose makes the report. A forecast has its own way.
	diagnose func(engine.Source, engine.Options) (*engine.Report, error)
}

func diagnoseOnce(source engine.Source, options engine.Options) (*engine.Report, error) {
	return engine.Once(source, options), nil
}

func questionOf(s *settings, stdin io.Reader) (q question, err error) {
	e := s.explain
	q.Query = explain.Query{Namespace: e.namespace, All: e.all, Wide: e.output == "wide", FromSnapshot: len(s.snapshots) > 0, Context: s.context}
	q.Owner, q.Team = string(e.owner), string(e.team)
	q.subjects, q.nothing, q.diagnose = withoutRisks(s.enabled(collectors.ClusterSubjects(s.passingTaints...)...)), "No stalls", diagnoseOnce
	if e.target != "" {
		if q.Target, err = explain.ParseTarget(strings.TrimSuffix(e.target+"/"+e.name, "/")); err != nil {
			return q, err
		}
		q.mustExist = q.Target
	}
	switch {
	case e.node != "":
		q.askOfHost(s)
	case e.risks:
		err = q.askOfRisks(s)
	case e.forecast.asked():
		err = q.askAhead(s, stdin)
	}
	return q, err
}

func (q question) namesOne() bool { return q.Target != nil && q.Target.Name != "" }

func runExplain(ctx context.Context, s *settings, std streams, logger *slog.Logger) error {
	q, err := questionOf(s, std.in)
	if err != nil {
		return err
	}
	o := opener{settings: s, subjects: q.subjects, asked: q.mustExist, stdin: std.in, logger: logger}
	var account explain.Account
	if s.explain.wait.on {
		account, err = q.await(ctx, o, std.err)
	} else {
		progress := explain.StartProgress(std.err, isTerminal(std.err))
		o.progress = progress.Reading
		account, err = q.answer(ctx, o)
		progress.Stop()
	}
	if err != nil {
		return err
	}
	if s.explain.output == "json" {
		err = explain.WriteJSON(std.out, account)
	} else {
		err = explain.WriteText(std.out, account, q.nothing+q.scope(), isTerminal(std.out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
	}
	if err == nil && (account.Stalls() > 0 || account.Wait != nil && account.Wait.Result != explain.Finished) {
		return errStalled
	}
	return err
}

func (q question) answer(ctx context.Context, o opener) (explain.Account, error) {
	r, err := q.read(ctx, o)
	if err != nil {
		return explain.Account{}, err
	}
	account := r.tell()
	if err := q.checkReadEnough(r.report.Inputs, account); err != nil || account.Stalls() > 0 {
		return account, err
	}
	if i := slices.IndexFunc(r.report.Sections, func(s engine.Section) bool { return s.Sight == engine.Failed }); i >= 0 {
		return account, fmt.Errorf("collector %s failed, so there is no answer: %s", r.report.Sections[i].Collector, r.report.Sections[i].Failure)
	}
	if q.mustExist != nil {
		err = r.examine(&account)
	}
	return account, err
}

func (q question) checkReadEnough(inputs []view.Status, account explain.Account) error {
	for _, input := range inputs {
		if slices.Contains(q.mustRead, input.Resource) && input.State != view.Synced {
			return q.unread(input.Resource, input)
		}
	}
	// examine says what a dump has of the target.
	if len(account.Stories) > 0 || q.Target != nil && q.FromSnapshot ||
		slices.ContainsFunc(inputs, func(s view.Status) bool { return s.State == view.Synced && (s.Judged || !s.Optional) }) {
		return nil
	}
	if i := slices.IndexFunc(inputs, func(s view.Status) bool { return s.Resource == "pods" && s.State == view.Forbidden }); i >= 0 && !q.FromSnapshot {
		return fmt.Errorf("%w. If you have rights in one namespace, give it with -n", q.unread("any kind that is diagnosed", inputs[i]))
	}
	return q.unread("any kind that is diagnosed", inputs...)
}

func (q question) unread(what string, inputs ...view.Status) error {
	if i := slices.IndexFunc(inputs, func(s view.Status) bool { return s.Problem != "" }); i >= 0 {
		err := fmt.Errorf("could not read %s: %s", what, inputs[i].Problem)
		if inputs[i].State == view.Syncing {
			return passing{err}
		}
		return err
	}
	if q.FromSnapshot {
		return fmt.Errorf("the snapshot does not have %s. %s", what, snapshot.Advice)
	}
	return errors.New("could not read " + what)
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
