//go:build js

package browser

import (
	"errors"

	"github.com/hack-pad/safejs"
)

// HoldLock takes a Web Lock for as long as the page lives, unless another page has it. It blocks.
func HoldLock(name string) (granted bool, err error) {
	locks := Global("navigator").Get("locks")
	if !locks.Exists() {
		return false, errors.New("this page has no Web Locks")
	}
	outcome := make(chan error, 2)
	nothing, _ := Callback(func(Value) {})
	holder, err := safejs.FuncOf(func(_ safejs.Value, lock []safejs.Value) any {
		granted = !lock[0].IsNull()
		outcome <- nil
		return Global("Promise").New(nothing).js // The lock is held until this settles, which is never.
	})
	if err != nil {
		return false, err
	}
	defer holder.Release()
	refused, _ := Callback(func(Value) { outcome <- errors.New("this page may not use Web Locks") })
	locks.Call("request", name, Object{"ifAvailable": true}, Value{js: holder.Value()}).Call("catch", refused)
	err = <-outcome
	return granted, err
}
