package exports

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/source/nfsserver"
)

// everyone is the key of an entry that names no client. No client can be spelt so.
const everyone = "()"

// client is what can be known of an export's client without DNS.
type client struct {
	// keys has what exportfs takes for the same client: the spelling, and a single host's addresses.
	keys []string
	// network is the one spelling of a subnet. exportfs keeps two spellings apart.
	network string
	// name is set for a single host that is not given by its address.
	name string
	// host marks a single host, and unresolved one that /etc/hosts lacks.
	host, unresolved bool
	// badNetwork marks a subnet that exportfs refuses.
	badNetwork bool
}

func clientOf(e nfsserver.Export, hosts map[string][]netip.Addr) client {
	text := strings.ToLower(e.Client)
	c := client{keys: []string{text}}
	switch special := strings.IndexAny(text, "*?[/"); {
	case e.Unnamed:
		c.keys, c.network = []string{everyone}, everyone
	case text == "*":
		c.network = everyone
	case strings.HasPrefix(text, "@") || strings.HasPrefix(text, "gss/"):
	case special >= 0 && text[special] == '/':
		c.network = networkOf(text[:special], text[special+1:])
		c.badNetwork = c.network == ""
	case special < 0:
		c.host = true
		if address, err := netip.ParseAddr(text); err == nil {
			c.keys = append(c.keys, address.Unmap().String())
			break
		}
		c.name = strings.TrimSuffix(text, ".")
		c.keys, c.unresolved = append(c.keys, c.name), len(hosts[c.name]) == 0
		for _, address := range hosts[c.name] {
			c.keys = append(c.keys, address.String())
		}
	}
	return c
}

// networkOf returns nothing for a subnet that is not valid.
func networkOf(base, length string) string {
	address, err := netip.ParseAddr(base)
	if err != nil {
		return ""
	}
	var mask net.IPMask
	if spelt, err := netip.ParseAddr(length); err == nil && spelt.BitLen() == address.BitLen() {
		mask = spelt.AsSlice()
	} else if bits, err := strconv.Atoi(length); err == nil {
		mask = net.CIDRMask(bits, address.BitLen())
	}
	if mask == nil {
		return ""
	}
	return fmt.Sprintf("%s/%s", net.IP(address.AsSlice()).Mask(mask), mask)
}

// shortFor reports whether one name is the other with a search domain added.
func (c client) shortFor(other client) bool {
	return c.name != "" && other.name != "" && (strings.HasPrefix(other.name, c.name+".") || strings.HasPrefix(c.name, other.name+"."))
}

// mayBe reports whether DNS could make a declared client the one in the table. exportfs lists a host
// under the first name that it met for the address, so any name that needs DNS may stand for another entry.
func (c client) mayBe(served client, filesNeedDNS bool) bool {
	return c.host && served.host && (c.unresolved || served.unresolved && (c.name == "" || filesNeedDNS || c.shortFor(served)))
}
