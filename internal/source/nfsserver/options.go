package nfsserver

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// flag is an option that is on or off, spelt as etab does.
type flag struct {
	// changed is the spelling of the state that is not the default.
	changed, usual string
	// byFlavour marks the flags that each sec= flavour has for itself.
	byFlavour bool
}

var flags = []flag{
	{"rw", "ro", true},
	{"no_root_squash", "root_squash", true},
	{"all_squash", "no_all_squash", true},
	{"insecure", "secure", true},
	{changed: "async", usual: "sync"},
	{changed: "no_wdelay", usual: "wdelay"},
	{changed: "nohide", usual: "hide"},
	{changed: "crossmnt", usual: "nocrossmnt"},
	{changed: "subtree_check", usual: "no_subtree_check"},
	{changed: "insecure_locks", usual: "secure_locks"},
	{changed: "no_acl", usual: "acl"},
	{changed: "pnfs", usual: "no_pnfs"},
	{changed: "nordirplus"},
	{changed: "security_label"},
	{changed: "sign_fh"},
}

var (
	aliases        = map[string]string{"no_auth_nlm": "insecure_locks", "auth_nlm": "secure_locks", "mp": "mountpoint"}
	flavourNames   = map[string]string{"sys": "sys", "unix": "sys", "none": "none", "null": "none", "krb5": "krb5", "krb5i": "krb5i", "krb5p": "krb5p"}
	transportNames = []string{"none", "tls", "mtls"}
)

// flagSet has a bit for each of flags that is changed.
type flagSet uint16

type flavour struct {
	name  string
	flags flagSet
}

// Options is what an option list means. The zero value is the defaults.
type Options struct {
	flags      flagSet
	flavours   []flavour
	transports []string
	// values has the options that take one, as they would be written. Defaults are left out.
	values map[string]string
	// Unknown lists the keywords that no nfs-utils up to 2.9 knows.
	Unknown []string
}

// with returns the options once a list is applied, and the first option whose value exportfs refuses.
// A flag counts for the flavours of the sec= before it in the same list, and for those named later.
func (o Options) with(list string) (_ Options, refused string) {
	o.flavours, o.transports, o.Unknown = slices.Clone(o.flavours), slices.Clone(o.transports), slices.Clone(o.Unknown)
	o.values = maps.Clone(o.values)
	var active []string
	for list = strings.TrimLeft(list, " \t"); list != ""; list = strings.TrimLeft(list, " \t") {
		var option string
		option, list, _ = strings.Cut(list, ",")
		name, value, hasValue := strings.Cut(option, "=")
		if alias, ok := aliases[name]; ok {
			name = alias
		}
		valid := true
		switch {
		case name == "mountpoint":
			o.set(name, strings.TrimSuffix("mountpoint="+value, "="))
		case !hasValue:
			o.setFlag(name, active)
		case name == "sec":
			active, valid = o.addFlavours(value)
		default:
			valid = o.setValue(name, value)
		}
		if !valid && refused == "" {
			refused = option
		}
	}
	return o, refused
}

func (o *Options) setFlag(name string, active []string) {
	i := slices.IndexFunc(flags, func(f flag) bool { return name == f.changed || name == f.usual })
	if i < 0 || name == "" {
		o.Unknown = append(o.Unknown, name)
		return
	}
	turn := func(set *flagSet) {
		if *set &^= 1 << i; name == flags[i].changed {
			*set |= 1 << i
		}
	}
	turn(&o.flags)
	for j := range o.flavours {
		if slices.Contains(active, o.flavours[j].name) {
			turn(&o.flavours[j].flags)
		}
	}
}

func (o *Options) addFlavours(list string) (names []string, valid bool) {
	for spelt := range strings.SplitSeq(list, ":") {
		name, known := flavourNames[spelt]
		if !known {
			return nil, false
		}
		if names = append(names, name); !slices.ContainsFunc(o.flavours, func(f flavour) bool { return f.name == name }) {
			o.flavours = append(o.flavours, flavour{name, o.flags})
		}
	}
	return names, true
}

// nobody is the default of anonuid and anongid.
const nobody = 65534

func (o *Options) setValue(name, value string) (valid bool) {
	switch name {
	case "anonuid", "anongid":
		id, err := strconv.ParseInt(value, 10, 64)
		// etab prints 4294967294 as -2.
		if o.set(name, fmt.Sprintf("%s=%d", name, int32(id))); id == nobody {
			delete(o.values, name)
		}
		return err == nil
	case "fsid":
		return o.setFSID(value)
	case "refer", "replicas":
		delete(o.values, "refer")
		delete(o.values, "replicas")
		o.set(name, name+"="+value)
	case "reexport":
		if o.set(name, name+"="+value); value == "none" {
			delete(o.values, name)
		}
		return slices.Contains([]string{"none", "auto-fsidnum", "predefined-fsidnum"}, value)
	case "xprtsec":
		for mode := range strings.SplitSeq(value, ":") {
			if !slices.Contains(transportNames, mode) {
				return false
			}
			o.transports = append(o.transports, mode)
		}
	case "squash_uids", "squash_gids": // Accepted, and never passed to the kernel.
	default:
		o.Unknown = append(o.Unknown, name)
	}
	return true
}

var (
	cNumber = regexp.MustCompile(`^[-+]?(0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)$`)
	notHex  = regexp.MustCompile(`[^0-9a-f]`)
)

func (o *Options) setFSID(value string) (valid bool) {
	if value == "root" {
		value = "0"
	}
	if cNumber.MatchString(value) {
		number, _ := strconv.ParseInt(value, 0, 64) // Out of range it is the largest, which etab prints as -1 too.
		o.set("fsid", fmt.Sprintf("fsid=%d", int32(number)))
		return true
	}
	uuid := notHex.ReplaceAllString(strings.ToLower(value), "")
	o.set("uuid", "fsid="+uuid)
	return len(uuid) == 32
}

func (o *Options) set(name, written string) {
	if o.values == nil {
		o.values = map[string]string{}
	}
	o.values[name] = written
}
