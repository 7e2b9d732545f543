//go:build peers

package reference_test

func init() { withWekaSamples = true }
