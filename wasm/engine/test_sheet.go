package engine

import (
	"context"
	"reflect"

	"coppice/learn/read"
	"coppice/learn/table"
	"coppice/wasm/protocol"
)

// testSheet is a test file, read to match the training table.
type testSheet struct {
	source  int
	options read.Options
	table   *table.Table
	notes   []string
}

// follow returns the sheet that the request asks for, which is this one if nothing about its reading has changed.
func (s *testSheet) follow(ctx context.Context, request protocol.Request, training *table.Table) (*testSheet, error) {
	config, err := request.Settings.Reading().Config()
	if err != nil {
		return nil, err
	}
	config.Read.Like = training.Schema()
	if s != nil && s.source == request.Test.ID && reflect.DeepEqual(s.options, config.Read) {
		return s, nil
	}
	result, err := readSource(ctx, request.Test, config.Read)
	if err != nil {
		return nil, err
	}
	return &testSheet{request.Test.ID, config.Read, result.Table, result.Notes}, nil
}
