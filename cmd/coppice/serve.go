package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

const defaultPort = 8080

func serve(ctx context.Context, arguments []string, std streams) error {
	line := newCommandLine("serve [DIR] [--port N]")
	port := line.Int("port", 0, "`N`The port on localhost. Default: 8080, or a free one if that is taken.")
	operands, err := line.parse(arguments, 0, 1, std.out)
	if err != nil {
		return err
	}
	dir := append(operands, "dist")[0]
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return fmt.Errorf("%s has no index.html: build the site with make dist, or name its folder", dir)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }() // It was only read.
	listener, err := listen(ctx, *port)
	if err != nil {
		return err
	}
	files := http.FileServerFS(root.FS())
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // A rebuilt site shows at the next reload.
		files.ServeHTTP(w, r)
	})}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if _, err := fmt.Fprintf(std.out, "Coppice is at http://%s/ (Ctrl-C stops it)\n", listener.Addr()); err != nil {
		return err
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func listen(ctx context.Context, port int) (net.Listener, error) {
	var config net.ListenConfig
	if port == 0 {
		if listener, err := listen(ctx, defaultPort); err == nil {
			return listener, nil
		}
	}
	return config.Listen(ctx, "tcp", "127.0.0.1:"+strconv.Itoa(port))
}
