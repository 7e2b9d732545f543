//go:build js

// Package browser is the one place that calls safejs. It lets calls chain: after a failure the rest of
// the chain does nothing, and the failure is logged unless the caller asked for it with Try.
package browser

import "github.com/hack-pad/safejs"

// Value is a JavaScript value.
type Value struct {
	js     safejs.Value
	failed bool
}

// Object is a JavaScript object literal. Its values, like all arguments here, are whatever safejs converts.
type Object = map[string]any

// Global returns a property of the global object.
func Global(name string) Value { return Self().Get(name) }

// Self returns the global object: the window, or the worker's scope.
func Self() Value { return Value{js: safejs.Global()} }

// Log reports a fault of ours on the console.
func Log(err error) {
	if console, failure := safejs.Global().Get("console"); failure == nil {
		_, _ = console.Call("error", "Coppice:", err.Error()) // There is nowhere left to report to.
	}
}

func (v Value) then(step func() (safejs.Value, error)) Value {
	if v.failed {
		return v
	}
	result, err := step()
	if err != nil {
		Log(err)
	}
	return Value{result, err != nil}
}

// Get returns a property.
func (v Value) Get(name string) Value {
	return v.then(func() (safejs.Value, error) { return v.js.Get(name) })
}

// Index returns an element.
func (v Value) Index(i int) Value {
	return v.then(func() (safejs.Value, error) { return v.js.Index(i) })
}

// Set sets a property.
func (v Value) Set(name string, value any) {
	v.then(func() (safejs.Value, error) { return v.js, v.js.Set(name, unwrap(value)) })
}

// Call calls a method.
func (v Value) Call(method string, arguments ...any) Value {
	return v.then(func() (safejs.Value, error) { return v.js.Call(method, unwrapAll(arguments)...) })
}

// New calls a constructor.
func (v Value) New(arguments ...any) Value {
	return v.then(func() (safejs.Value, error) { return v.js.New(unwrapAll(arguments)...) })
}

// TryNew calls a constructor that the browser may refuse.
func (v Value) TryNew(arguments ...any) (Value, error) {
	result, err := v.js.New(unwrapAll(arguments)...)
	return Value{result, err != nil}, err
}

// TryGet returns a property that the browser may forbid.
func (v Value) TryGet(name string) (Value, error) {
	// Go's runtime cannot catch what a getter throws, but it can what a call does.
	return Global("Reflect").TryCall("get", v, name)
}

// TryCall calls a method that may throw.
func (v Value) TryCall(method string, arguments ...any) (Value, error) {
	result, err := v.js.Call(method, unwrapAll(arguments)...)
	return Value{result, err != nil}, err
}

// Exists reports whether the value is truthy.
func (v Value) Exists() bool { return read(v, v.js.Truthy) }

// Equal is ===.
func (v Value) Equal(other Value) bool { return v.js.Equal(other.js) }

// Text returns a string, or "" for null and undefined.
func (v Value) Text() string {
	if !v.Exists() {
		return ""
	}
	return read(v, v.js.String)
}

// Float returns a number.
func (v Value) Float() float64 { return read(v, v.js.Float) }

// Int returns a number, truncated.
func (v Value) Int() int { return read(v, v.js.Int) }

func read[T bool | string | float64 | int](v Value, get func() (T, error)) (result T) {
	v.then(func() (_ safejs.Value, err error) {
		result, err = get()
		return v.js, err
	})
	return result
}

func unwrap(argument any) any {
	switch argument := argument.(type) {
	case Value:
		return argument.js
	case []any:
		return unwrapAll(argument)
	case Object:
		object := make(Object, len(argument))
		for name, value := range argument {
			object[name] = unwrap(value)
		}
		return object
	default:
		return argument
	}
}

func unwrapAll(arguments []any) []any {
	unwrapped := make([]any, len(arguments))
	for i, argument := range arguments {
		unwrapped[i] = unwrap(argument)
	}
	return unwrapped
}
