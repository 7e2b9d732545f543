// Package export writes trees and tables in forms that other programs and people read.
// Users' names and values stay text in every one of them.
package export
