package main

import (
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/objects"
)

const (
	// completerName is the program that kubectl asks to complete the plugin's words.
	completerName = "kubectl_complete-stall"
	// completeFlag has kingpin print what may follow. Its scripts for bash and zsh pass it first.
	completeFlag = "--completion-bash"
)

// kindNames lists the kinds that are judged. It asks no cluster, which could hang the shell.
func kindNames() (names []string) {
	for _, resource := range diagnosis.Resources(subjects.Cluster()...) {
		if resource.Kind != view.AnyKind && resource.Kind != "Event" {
			names = append(append(names, strings.ToLower(resource.Kind)), strings.Fields(resource.ShortName)...)
		}
	}
	for _, kind := range objects.Awaitable {
		names = append(names, strings.ToLower(kind.Kind))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// forCompletion spells the words so far as kingpin completes them: it knows only
// long flags, and bash hands it --flag=value as three words.
func forCompletion(args []string) []string {
	if len(args) == 0 || args[0] != completeFlag {
		return args
	}
	var words []string
	for i, arg := range args {
		switch last := i == len(args)-1; {
		case arg == "=" && last:
			words = append(words, "")
		case arg == "=":
		case arg == "-o" && !last:
			words = append(words, "--output")
		case arg == "-n" && !last:
			words = append(words, "--namespace")
		// kingpin would take half a command for an argument of serve. The shell picks by the prefix.
		case last && i == 1 && !strings.HasPrefix(arg, "-"):
		case last && !strings.HasPrefix(arg, "-"):
			words = append(words, "")
		default:
			words = append(words, arg)
		}
	}
	return words
}

// flagsWithChoices are the flags whose values are completed.
var flagsWithChoices = []string{"output", "owner", "log.level", "log.format"}

// completesFreeValue reports whether the last word is a path or a name. kingpin would offer
// kinds there, where an empty answer has the shell offer files.
func completesFreeValue(app *kingpin.Application, words []string) bool {
	if len(words) < 3 || words[0] != completeFlag {
		return false
	}
	flags := app.Model().Flags
	for _, command := range app.Model().Commands {
		flags = append(flags, command.Flags...)
	}
	return slices.ContainsFunc(flags, func(flag *kingpin.FlagModel) bool {
		return "--"+flag.Name == words[len(words)-2] && !flag.IsBoolFlag() && !slices.Contains(flagsWithChoices, flag.Name)
	})
}
