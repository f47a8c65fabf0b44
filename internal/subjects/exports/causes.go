package exports

import (
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
)

// Collector is off unless it is asked for, since few hosts serve NFS.
const Collector catalogue.Collector = "exports"

// The signals.
const (
	ExportDrift catalogue.Signal = "nfs_export_drift"
	ServerDrift catalogue.Signal = "nfs_server_drift"
)

// The causes of ExportDrift.
const (
	OptionDiffers    catalogue.Cause = "option_differs"
	ExportMissing    catalogue.Cause = "export_missing"
	ExportUndeclared catalogue.Cause = "export_undeclared"
	DuplicateIgnored catalogue.Cause = "duplicate_ignored"
	DirectoryMissing catalogue.Cause = "directory_missing"
	StraySpace       catalogue.Cause = "stray_space"
	SyntaxError      catalogue.Cause = "syntax_error"
)

// The causes of ServerDrift.
const (
	SettingDiffers catalogue.Cause = "setting_differs"
	NotRunning     catalogue.Cause = "not_running"
)

const (
	reexportCaution = "exportfs -r applies every pending edit, and withdraws each export that is in no file, even while clients use it."
	restartCaution  = "A restart pauses every client, and NFSv4 opens and locks then wait out the grace period, 90 seconds by default. " +
		"It also does what exportfs -r does."
)

var (
	toStorage = catalogue.Alerts(catalogue.Warning, 30*time.Minute, catalogue.Storage)
	// Nobody is halfway through a change that needs these.
	soon = catalogue.Alerts(catalogue.Warning, 5*time.Minute, catalogue.Storage)
)

var exportDrift = catalogue.Section{Signal: ExportDrift, Collector: Collector, Title: "NFS export drift", Identity: []string{"node", "option", faultLabel}, Entries: []catalogue.Entry{
	{Cause: OptionDiffers, Alert: toStorage,
		Summary: "An export is served with another option than its file gives.",
		Next:    "If the file is right, run exportfs -r. If not, correct the file, or the next restart will apply it.",
		Careful: reexportCaution},
	{Cause: ExportMissing, Alert: toStorage,
		Summary: "An export is in the files, but is not served.",
		Next:    "Run exportfs -r, and read what it prints: it exits 0 even where a client's name does not resolve.",
		Careful: reexportCaution},
	{Cause: ExportUndeclared, Alert: toStorage,
		Summary: "An export is served that is in no file, so the next restart ends it.",
		Next:    "To keep it, add it to /etc/exports. To end it, run exportfs -r.",
		Careful: "Clients that use it get errors once it is withdrawn. If a cluster manager such as Pacemaker made it, leave it and mute this cause."},
	{Cause: DuplicateIgnored, Alert: toStorage,
		Summary: "A path is declared twice for one client with different options, and the second entry is ignored.",
		Next:    "Keep one of the two entries, with the options that are meant, then run exportfs -r.",
		Careful: reexportCaution},
	{Cause: DirectoryMissing, Alert: toStorage,
		Summary: "An exported directory does not exist, so no client can mount it.",
		Next:    "Mount its filesystem or create it, or else correct or remove the entry. Then run exportfs -r.",
		Careful: "If a filesystem belongs there, an empty directory in its place sends the clients' writes to the wrong disk."},
	{Cause: StraySpace, Alert: soon,
		Summary: "A space before an option list gives those options to every host, and the defaults to the client that was meant.",
		Next:    "Remove the space, then run exportfs -r.",
		Careful: "Hosts that have come to rely on the open export lose it."},
	{Cause: SyntaxError, Alert: toStorage,
		Summary: "exportfs cannot read an entry, and drops it with the rest of its file.",
		Next:    "Correct the entry, then run exportfs -r.",
		Careful: "Until it is corrected, exportfs -r or a restart withdraws every export from that entry to the end of the file."},
}}

var serverDrift = catalogue.Section{Signal: ServerDrift, Collector: Collector, Title: "NFS server drift", Identity: []string{"setting"}, Entries: []catalogue.Entry{
	{Cause: SettingDiffers, Alert: toStorage,
		Summary: "A setting of [nfsd] in nfs.conf is not in effect.",
		Next:    "If the file is right, run systemctl restart nfs-server at a quiet time.",
		Careful: restartCaution},
	{Cause: NotRunning, Alert: soon,
		Summary: "The NFS server has no threads, so it serves nothing.",
		Next:    "Read journalctl -u nfs-server for why it stopped, then run systemctl restart nfs-server.",
		Careful: "On the standby of a failover pair, leave it stopped: two servers on one disk corrupt it."},
}}
