package learn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

const (
	digitBits = 11
	digits    = 3
	digitMask = 1<<digitBits - 1
)

// ranker sorts numeric columns, with buffers that serve them all.
//
// It radix-sorts one word a row: the leading 33 bits of the value's place in the column's range, then
// the row. The few neighbours that those bits do not tell apart are then sorted by comparison.
type ranker struct {
	keys, words, spare []uint64
	distinct           []float64
}

func newRanker(rows int) *ranker {
	return &ranker{make([]uint64, rows), make([]uint64, rows), make([]uint64, rows), make([]float64, 0, rows)}
}

// rank returns the rank of each of the given rows, and the distinct values in ascending order.
func (r *ranker) rank(numbers []float64, rows []int32) (ranks []int32, values []float64) {
	sorted := r.sort(numbers, rows)
	ranks = make([]int32, len(rows))
	keys, distinct := r.keys, r.distinct[:0]
	previous := uint64(0) // No finite number has this key.
	for _, word := range sorted {
		row := word & rowMask
		if key := keys[row]; key != previous {
			previous = key
			distinct = append(distinct, numberOfKey(key))
		}
		ranks[row] = int32(len(distinct) - 1)
	}
	if len(sorted) < len(rows) {
		for i, row := range rows {
			if math.IsNaN(numbers[row]) {
				ranks[i] = int32(len(distinct))
			}
		}
	}
	return ranks, slices.Clone(distinct)
}

// sort returns the known rows in ascending order of value, each in the low bits of a word.
func (r *ranker) sort(numbers []float64, rows []int32) []uint64 {
	keys, words := r.keys[:len(rows)], r.words[:0]
	lowest, highest := uint64(math.MaxUint64), uint64(0)
	for i, row := range rows {
		if value := numbers[row]; !math.IsNaN(value) {
			key := keyOfNumber(value)
			keys[i] = key
			if key < lowest {
				lowest = key
			}
			if key > highest {
				highest = key
			}
			words = append(words, uint64(i))
		}
	}
	dropped := uint(max(bits.Len64(highest-lowest)-digits*digitBits, 0)) & 63
	var counts [digits][1 << digitBits]int32
	for i, row := range words {
		lead := (keys[row] - lowest) >> dropped
		words[i] = lead<<rowBits | row
		counts[0][lead&digitMask]++
		counts[1][lead>>digitBits&digitMask]++
		counts[2][lead>>(2*digitBits)&digitMask]++
	}
	spare := r.spare[:len(words)]
	for digit := range counts {
		if !slices.Contains(counts[digit][:], int32(len(words))) {
			scatterByDigit(words, spare, &counts[digit], uint(rowBits+digit*digitBits))
			words, spare = spare, words
		}
	}
	r.sortEqualLeads(words)
	return words
}

func scatterByDigit(words, into []uint64, counts *[1 << digitBits]int32, shift uint) {
	start := int32(0)
	for digit, count := range counts {
		counts[digit] = start
		start += count
	}
	for _, word := range words {
		digit := word >> (shift & 63) & digitMask
		into[counts[digit]] = word
		counts[digit]++
	}
}

func (r *ranker) sortEqualLeads(words []uint64) {
	keys := r.keys
	for i := 1; i < len(words); i++ {
		lead := words[i] >> rowBits
		if lead != words[i-1]>>rowBits || keys[words[i]&rowMask] >= keys[words[i-1]&rowMask] {
			continue
		}
		start := i - 1
		for start > 0 && words[start-1]>>rowBits == lead {
			start--
		}
		for i < len(words) && words[i]>>rowBits == lead {
			i++
		}
		slices.SortFunc(words[start:i], func(a, b uint64) int { return cmp.Compare(keys[a&rowMask], keys[b&rowMask]) })
	}
}

const signBit = 1 << 63

// keyOfNumber maps numbers to whole numbers of the same order, with one key for both zeros.
func keyOfNumber(value float64) uint64 {
	word := math.Float64bits(value)
	negative := uint64(int64(word) >> 63)
	return signBit + (((word &^ signBit) ^ negative) - negative)
}

func numberOfKey(key uint64) float64 {
	negative := uint64(int64(key-signBit) >> 63)
	return math.Float64frombits((((key - signBit) ^ negative) - negative) | negative&signBit)
}
