package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/common/promslog"
	promslogflag "github.com/prometheus/common/promslog/flag"
	"github.com/prometheus/common/version"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
)

const (
	serveCommand   = "serve"
	nodeCommand    = "node"
	explainCommand = "explain"
	dumpCommand    = "dump"
)

// settings is the command line, parsed.
type settings struct {
	command       string
	log           promslog.Config
	configFile    string
	kubeconfig    string
	context       string
	snapshots     []string
	snapshotTime  time.Time
	collectors    map[catalogue.Collector]*bool
	passingTaints []string
	// export is that of serve or of node.
	export  *exportSettings
	explain explainSettings
	dump    dumpSettings
}

type flagger interface {
	Flag(name, help string) *kingpin.FlagClause
	Arg(name, help string) *kingpin.ArgClause
}

// parseFlags returns nil settings once it has answered --help or --version.
func parseFlags(name string, args []string, out io.Writer) (*settings, error) {
	s := &settings{}
	// The plugin has no commands, and a plain word is a kind there.
	if name != programName && len(args) > 0 && args[0] == dumpCommand {
		name = programName
	}
	app, exports := newApp(name, s)
	if args = forCompletion(args); completesFreeValue(app, args) {
		return nil, nil
	}
	answered := false
	app.Writer(out).Terminate(func(int) {
		answered = true
		app.Writer(io.Discard) // Parsing goes on, and may print the help again.
	})
	command, err := app.Parse(joinStdin(args))
	if answered {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%w; try --help", err)
	}
	if s.command, s.export = command, exports[command]; name != programName {
		s.command = explainCommand
	}
	return s, s.validate()
}

func newApp(name string, s *settings) (*kingpin.Application, map[string]*exportSettings) {
	const explainHelp = "Print each stall with its cause, evidence, owners and next step. Exits 1 if there is one, 0 if not, and 2 on an error."
	isPlugin := name != programName
	app := kingpin.New(name, "Says why Kubernetes operations stall, and whose they are to fix. --completion-script-bash or -zsh prints shell completion.").Version(version.Print(programName))
	app.HelpFlag.Short('h')
	s.addCommonFlags(app)
	if isPlugin {
		app.Help = explainHelp + " `" + name + " dump` writes a dump to explain later."
		s.explain.addFlags(app)
		return app, nil
	}
	serve, node := &exportSettings{}, &exportSettings{}
	serve.addServeFlags(app.Command(serveCommand, "Export the stalls of a cluster. Run one for each cluster.").Default())
	node.addNodeFlags(app.Command(nodeCommand, "Export the mount-option drift of one node, or the export drift of an NFS server. Run one on each."))
	s.explain.addFlags(app.Command(explainCommand, explainHelp))
	s.dump.addFlags(app.Command(dumpCommand, "Write what explain reads of a cluster, without its secrets, for explain --snapshot."))
	return app, map[string]*exportSettings{serveCommand: serve, nodeCommand: node}
}

func (s *settings) addCommonFlags(app *kingpin.Application) {
	app.Flag("config.file", "The policy: owners, delays, severities, excluded namespaces, teams and known errors. A running exporter takes up changes.").PlaceHolder("FILE").StringVar(&s.configFile)
	app.Flag("kubeconfig", "The kubeconfig file. Without it: $KUBECONFIG, ~/.kube/config, then the pod's service account.").PlaceHolder("FILE").StringVar(&s.kubeconfig)
	app.Flag("context", "The kubeconfig context.").PlaceHolder("NAME").StringVar(&s.context)
	app.Flag("snapshot", "Read a file, a folder, an archive or - in place of a cluster. Repeatable.").PlaceHolder("PATH").StringsVar(&s.snapshots)
	app.Flag("snapshot.time", "The moment that a snapshot's ages are measured to. Without it: the newest past timestamp there.").
		PlaceHolder("RFC3339").SetValue((*moment)(&s.snapshotTime))
	app.Flag("passing-taint", "Another taint key that comes and goes, and so rules no node out. A * at either end matches anything. Repeatable.").
		PlaceHolder("KEY").StringsVar(&s.passingTaints)
	s.collectors = map[catalogue.Collector]*bool{}
	names := []catalogue.Collector{catalogue.EtcdCollector}
	for _, subject := range collectors.ClusterSubjects() {
		names = append(names, subject.Collector())
	}
	slices.Sort(names)
	for _, name := range names {
		s.collectors[name] = app.Flag("collector."+string(name), fmt.Sprintf("Run the %s collector.", name)).Default("true").Bool()
	}
	promslogflag.AddFlags(app, &s.log)
}

func (s *settings) validate() error {
	switch {
	case len(s.snapshots) == 0 && !s.snapshotTime.IsZero():
		return errors.New("--snapshot.time needs --snapshot")
	case len(s.snapshots) > 0 && s.command == dumpCommand:
		return errors.New("dump reads a cluster, so it cannot go with --snapshot")
	case len(s.snapshots) > 0 && (s.kubeconfig != "" || s.context != ""):
		return errors.New("--snapshot takes the place of a cluster, so it cannot go with --kubeconfig or --context")
	case s.export != nil && s.export.maxSeries < 1:
		return errors.New("--max-series must be at least 1")
	case s.command == nodeCommand && s.export.node == "":
		return errors.New("node needs --node, or NODE_NAME in the environment")
	}
	return cmp.Or(s.explain.validate(), s.validateWait())
}
