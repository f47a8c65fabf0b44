package snapshot

import (
	"cmp"
	"compress/gzip"
	"errors"
	"io"
)

// budget keeps what one file expands to within the limits.
type budget struct {
	// packed is the file's size, or what has been read of a pipe.
	packed, expanded int64
	// failure is the latest error of its decompression.
	failure error
}

func (b *budget) spend(size int64) error {
	switch b.expanded += size; {
	case b.expanded > maxExpandedBytes:
		return errExpandsTooFar
	case b.expanded > ratioFreeBytes && b.expanded/maxRatio > b.packed:
		return errExpandsTooFast
	}
	return nil
}

func (b *budget) gunzip(packed io.Reader) io.Reader {
	return &watchedReader{&gunzipper{packed: packed, budget: b}, &b.failure}
}

type gunzipper struct {
	packed io.Reader
	budget *budget
	text   *gzip.Reader
	err    error
}

func (g *gunzipper) Read(p []byte) (n int, _ error) {
	if g.text == nil && g.err == nil {
		g.text, g.err = gzip.NewReader(g.packed)
	}
	if g.err != nil {
		return 0, g.err
	}
	// This is what follows a stream whose checksum was right. On a pipe, BSD tar pads with zeros.
	if n, g.err = g.text.Read(p); errors.Is(g.err, gzip.ErrHeader) {
		g.err = io.EOF
	}
	g.err = cmp.Or(g.budget.spend(int64(n)), g.err)
	return n, g.err
}

// watchedReader keeps an error of the packing, which a parser would pass off as one of the text.
type watchedReader struct {
	io.Reader
	failure *error
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		*r.failure = err
	}
	return n, err
}

type countingReader struct {
	io.Reader
	count *int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	*r.count += int64(n)
	return n, err
}
