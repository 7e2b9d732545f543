//go:build js

package ui

import (
	"fmt"
	"slices"
	"strings"

	"coppice/learn"
	"coppice/learn/words"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

type gridColumn struct {
	protocol.Column
	index          int
	classes, style string
}

func (column gridColumn) typeName() string {
	if column.Bins != nil {
		return "binned"
	}
	return state.TypeOf(column.Column)
}

func (column gridColumn) roleName() string {
	if column.Role == learn.Identifier {
		return string(learn.Ignored)
	}
	return string(column.Role)
}

// caption names the type and, on a line of its own, any role but the usual one.
func (column gridColumn) caption() string {
	return column.typeName() + when(column.Role != learn.Feature && column.Role != "", " · "+column.roleName())
}

func (column gridColumn) missingText() string {
	return when(column.Missing > 0, words.Amount(float64(column.Missing))+" ?")
}

func (column gridColumn) description() string {
	return fmt.Sprintf("%s: %s, %s, %s", column.Name, column.typeName(), column.roleName(), words.Count(column.Missing, "missing cell"))
}

// barStyle draws the distribution as one background layer a bar.
func (column gridColumn) barStyle() string {
	const height = 15
	var layers []string
	for i, count := range column.Bars {
		if count > 0 {
			layers = append(layers, fmt.Sprintf("var(--bar) %.1f%% 100%% / calc(%.1f%% - 1px) %dpx no-repeat",
				100*float64(i)/float64(max(len(column.Bars)-1, 1)), 100/float64(len(column.Bars)), 1+(height-1)*count/slices.Max(column.Bars)))
		}
	}
	return fmt.Sprintf("--digits:%d;%s", len(column.missingText()), when(layers != nil, "--bars:"+strings.Join(layers, ",")))
}
