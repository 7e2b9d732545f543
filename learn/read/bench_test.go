package read_test

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"

	"coppice/learn/read"
)

// generate writes a header and rows of 20 cells.
func generate(rows int, separator string, cell func(*rand.Rand) string) []byte {
	const columns = 20
	random := rand.New(rand.NewPCG(1, 2))
	var file bytes.Buffer
	for row := -1; row < rows; row++ {
		for column := range columns {
			if column > 0 {
				file.WriteString(separator)
			}
			if row < 0 {
				file.WriteString("x" + strconv.Itoa(column))
			} else {
				file.WriteString(cell(random))
			}
		}
		file.WriteByte('\n')
	}
	return file.Bytes()
}

func fullPrecision(r *rand.Rand) string { return strconv.FormatFloat(r.NormFloat64(), 'f', -1, 64) }

func sixDecimals(r *rand.Rand) string { return strconv.FormatFloat(r.NormFloat64(), 'f', 6, 64) }

func euros(r *rand.Rand) string {
	return strconv.Itoa(r.IntN(1000)) + "," + strconv.Itoa(10+r.IntN(90)) + " €"
}

func quotedWord(r *rand.Rand) string { return `"level ` + strconv.Itoa(r.IntN(30)) + `"` }

func dayFirst(r *rand.Rand) string {
	return strconv.Itoa(1+r.IntN(28)) + "/" + strconv.Itoa(1+r.IntN(12)) + "/2024"
}

func BenchmarkTable(b *testing.B) {
	for _, file := range []struct {
		name      string
		rows      int
		separator string
		cell      func(*rand.Rand) string
	}{
		{"full-precision", 100_000, ",", fullPrecision},
		{"euros", 100_000, ";", euros},
		{"words", 100_000, ",", quotedWord},
		{"dates", 100_000, ",", dayFirst},
		{"million", 1_000_000, ",", sixDecimals},
	} {
		b.Run(file.name, func(b *testing.B) {
			data := generate(file.rows, file.separator, file.cell)
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := read.Table(b.Context(), data, read.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
