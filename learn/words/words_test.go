package words_test

import (
	"fmt"

	"coppice/learn/words"
)

func Example() {
	fmt.Println(words.Count(1, "leaf"), "·", words.Count(1234567, "leaf"), "·", words.Count(7.0/15, "row"), "·", words.Count(0.0004, "row"))
	fmt.Println(words.Percent(0.84436), words.Percent(0.99999), words.Percent(1), words.Percent(0.00001))
	fmt.Println(words.Rounded(2.0/3, 4), words.Rounded(123456.7, 4), words.Rounded(-1.23456e-9, 4))
	fmt.Println(words.List([]string{"a", "b", "c"}))
	// Output:
	// 1 leaf · 1,234,567 leaves · 0.47 rows · 0.0004 rows
	// 84.4% >99.9% 100% <0.1%
	// 0.6667 123457 -1.235e-9
	// a, b and c
}
