package eval

import (
	"maps"
	"math"
	"slices"
)

// rocResolution is how far apart the points of a drawn curve must be.
const rocResolution = 0.005

// addCurves scores each class against the rest, by the share that the tree gave it.
func (s *Scores) addCurves() {
	sum, count := 0.0, 0.0
	for class := range s.Classes {
		scores := &s.Classes[class]
		if scores.ROC, scores.AUC = roc(s.weightsByShare(class)); scores.AUC != nil {
			sum, count = sum+*scores.AUC, count+1
		}
	}
	s.AUC = ratio(sum, count)
}

// weightsByShare returns the weight of the other classes, and of this one, at each share given to this one.
func (s *Scores) weightsByShare(class int) map[float64][2]float64 {
	const grain = 1 << 40 // Shares that differ by rounding alone are a tie.
	weights := map[float64][2]float64{}
	for _, p := range s.predictions {
		byAnswer := make([][2]float64, len(p.Answers))
		for i, pick := range p.Picks {
			if example := p.example(i); int(s.examples.Class[example]) == class {
				byAnswer[pick][1] += s.examples.Weight(example)
			} else {
				byAnswer[pick][0] += s.examples.Weight(example)
			}
		}
		for pick, added := range byAnswer {
			share := math.Round(p.Answers[pick].Shares[class] * grain)
			weights[share] = [2]float64{weights[share][0] + added[0], weights[share][1] + added[1]}
		}
	}
	return weights
}

// roc lowers the threshold past each share in turn. The area is exact, however few points are kept.
func roc(weights map[float64][2]float64) (points [][2]float64, area *float64) {
	shares := slices.Sorted(maps.Keys(weights))
	var total, passed [2]float64
	for _, share := range shares {
		total[0], total[1] = total[0]+weights[share][0], total[1]+weights[share][1]
	}
	if total[0] == 0 || total[1] == 0 {
		return nil, nil
	}
	points, sum := [][2]float64{{0, 0}}, 0.0
	for i, share := range slices.Backward(shares) {
		step := weights[share]
		sum += float64(step[0] * (passed[1] + step[1]/2))
		passed[0], passed[1] = passed[0]+step[0], passed[1]+step[1]
		point, last := [2]float64{passed[0] / total[0], passed[1] / total[1]}, points[len(points)-1]
		if i == 0 || point[0]-last[0]+point[1]-last[1] >= rocResolution {
			points = append(points, point)
		}
	}
	return points, new(sum / (total[0] * total[1]))
}
