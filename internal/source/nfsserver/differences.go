package nfsserver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Difference is one option on which two lists disagree in meaning.
type Difference struct {
	// Option is the flag as it is wanted, or the name of an option that takes a value.
	Option string
	// Want and Have can follow "has" in a sentence.
	Want, Have string
}

// Differences compares the wanted options with others.
func (o Options) Differences(have Options) (found []Difference) {
	for i, f := range flags {
		want, got, where := o.flags, have.flags, ""
		if f.byFlavour {
			want, got, where = o.flavourThatDiffers(have, 1<<i)
		}
		if (want^got)&(1<<i) == 0 {
			continue
		}
		usual := cmp.Or(f.usual, "no "+f.changed)
		if want&(1<<i) != 0 {
			found = append(found, Difference{f.changed, f.changed + where, usual + where})
		} else {
			found = append(found, Difference{cmp.Or(f.usual, f.changed), usual + where, f.changed + where})
		}
	}
	for _, name := range []string{"sec", "xprtsec", "anonuid", "anongid", "fsid", "mountpoint", "refer", "replicas", "reexport"} {
		// A re-export gets its fsid from a database.
		assigned := name == "fsid" && o.values["reexport"] != "" && o.values["fsid"]+o.values["uuid"] == ""
		if want, got := o.written(name), have.written(name); want != got && !assigned {
			found = append(found, Difference{name, want, got})
		}
	}
	return found
}

// flavourThatDiffers returns the flags of the first flavour on which a bit differs. The kernel
// goes by those alone, so the list's own flags, which etab prints first, say nothing.
func (o Options) flavourThatDiffers(have Options, bit flagSet) (want, got flagSet, where string) {
	ours, theirs := o.effectiveFlavours(), have.effectiveFlavours()
	want, got = ours[0].flags, theirs[0].flags
	for _, our := range ours {
		i := slices.IndexFunc(theirs, func(their flavour) bool { return their.name == our.name })
		if i < 0 {
			continue
		}
		if want, got = our.flags, theirs[i].flags; (want^got)&bit != 0 {
			if len(o.flavours) > 0 {
				where = " for sec=" + our.name
			}
			break
		}
	}
	return want, got, where
}

func (o Options) effectiveFlavours() []flavour {
	if len(o.flavours) == 0 {
		return []flavour{{"sys", o.flags}}
	}
	return o.flavours
}

// written spells an option's value in one way for each meaning.
func (o Options) written(name string) string {
	switch name {
	case "sec": // The order is the server's preference.
		var names []string
		for _, f := range o.effectiveFlavours() {
			names = append(names, f.name)
		}
		return "sec=" + strings.Join(names, ":")
	case "xprtsec":
		return "xprtsec=" + strings.Join(slices.DeleteFunc(slices.Clone(transportNames), func(mode string) bool {
			return len(o.transports) > 0 && !slices.Contains(o.transports, mode)
		}), ":")
	case "anonuid", "anongid":
		return cmp.Or(o.values[name], fmt.Sprintf("%s=%d", name, nobody))
	case "fsid":
		return cmp.Or(o.values["uuid"], o.values[name], "no fsid")
	}
	return cmp.Or(o.values[name], "no "+name)
}
