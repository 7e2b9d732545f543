package draw

import (
	"fmt"
	"math"
	"slices"

	"coppice/learn"
)

// The first colours are after Okabe and Ito's, which colour-blind readers can tell apart.
var classColours = []string{"#e8890c", "#2b7bd0", "#0f9f78", "#cc6fa6", "#c9b400", "#56b4e9", "#d1492e", "#7d66c9"}

// ClassColours returns a colour for each class. They go by the names' sorted order, so that
// editing or holding out the first rows does not swap them.
func ClassColours(classes []string) []string {
	sorted := slices.Sorted(slices.Values(classes))
	colours := make([]string, len(classes))
	for class, name := range classes {
		place, _ := slices.BinarySearch(sorted, name)
		if place < len(classColours) {
			colours[class] = classColours[place]
			continue
		}
		const goldenAngle = 2.39996
		channel := func(third float64) int { return int(140 + 80*math.Cos(float64(place)*goldenAngle+third*2*math.Pi/3)) }
		colours[class] = fmt.Sprintf("#%02x%02x%02x", channel(0), channel(1), channel(2))
	}
	return colours
}

// palette colours a node by its class or, for regression, by where its mean lies among those shown.
type palette struct {
	classes         []string
	lowest, highest float64
}

func newPalette(tree *learn.Tree, boxes []box) palette {
	p := palette{ClassColours(tree.Classes()), math.Inf(1), math.Inf(-1)}
	for i := range boxes {
		mean := tree.Nodes[boxes[i].node].Mean
		p.lowest, p.highest = min(p.lowest, mean), max(p.highest, mean)
	}
	return p
}

func (p *palette) position(node *learn.Node) float64 {
	if p.highest == p.lowest {
		return 1
	}
	return (node.Mean - p.lowest) / (p.highest - p.lowest)
}

func (p *palette) colour(node *learn.Node) string {
	if len(p.classes) > 0 {
		return p.classes[node.Class]
	}
	at := p.position(node)
	// Blue to orange by way of purple. A straight mix of the two is grey.
	mix := func(low, middle, high float64) int {
		return int(math.Round(float64((1-at)*(1-at)*low) + float64(2*at*(1-at)*middle) + float64(at*at*high)))
	}
	return fmt.Sprintf("#%02x%02x%02x", mix(0x2b, 0xd0, 0xe8), mix(0x7b, 0x30, 0x89), mix(0xd0, 0xe0, 0x0c))
}
