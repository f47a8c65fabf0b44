package main

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// writeTo has write fill a file that only its owner can read, and that gets its name only once it is whole.
func writeTo(path string, stdout io.Writer, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return write(stdout)
	}
	if strings.HasSuffix(path, ".gz") {
		write = compressed(write)
	}
	// A rename would replace a link, a device or a pipe with a plain file.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(file), file.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.part")
	if unmade := (*fs.PathError)(nil); errors.As(err, &unmade) {
		return fmt.Errorf("cannot write %s: %w", path, unmade.Err)
	}
	defer os.Remove(file.Name()) // It is gone once it has been renamed.
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func compressed(write func(io.Writer) error) func(io.Writer) error {
	return func(out io.Writer) error {
		packed := gzip.NewWriter(out)
		if err := write(packed); err != nil {
			return err
		}
		return packed.Close()
	}
}
