package web

import (
	"net/http"
	"strconv"

	"github.com/kubestall/kube-stall-exporter/internal/output/explain"
)

const (
	jsonPath = "findings.json"
	// findingsPerPage counts findings and not stories, since one story can have thousands.
	findingsPerPage = 200
)

// jsonAnswer adds to the shape of explain -o json. Scripts depend on these names.
type jsonAnswer struct {
	State   state  `json:"state"`
	Sight   state  `json:"sight"`
	Heading string `json:"heading"`
	Detail  string `json:"detail,omitzero"`
	Stalls  int    `json:"stalls"`
	Risks   int    `json:"risks"`
	Total   int    `json:"totalFindings"`
	Page    int    `json:"page"`
	Pages   int    `json:"pages"`
	Next    string `json:"next,omitzero"`
	explain.Document
}

func (p *Page) serveJSON(w http.ResponseWriter, r *http.Request) {
	if p.Reporter == nil {
		http.Error(w, "This exporter serves no findings: it runs with --no-web.findings.", http.StatusNotFound)
		return
	}
	a := p.answer(r)
	a.Stalls.Gaps = a.Sight.Gaps
	document := jsonAnswer{
		State: a.State, Sight: a.Sight.Level, Heading: a.Heading, Detail: a.Detail, Stalls: a.Stalls.Stalls(), Risks: len(a.Risks.Stories),
		Page: a.Address.page(), Document: explain.DocumentOf(*a.listed(), (a.Address.page()-1)*findingsPerPage, findingsPerPage),
	}
	if document.Sight == healthy {
		document.Sight = "full"
	}
	for _, story := range a.listed().Stories {
		document.Total += sizeOf(story)
	}
	if document.Pages = max((document.Total+findingsPerPage-1)/findingsPerPage, 1); document.Page < document.Pages {
		document.Next = a.Address.With(pageParam, strconv.Itoa(document.Page+1)).JSON()
	}
	setHeaders(w, "application/json")
	w.WriteHeader(a.status())
	_ = explain.Encode(w, document) // Nothing in it fails to encode, and the gate's buffer takes all.
}
