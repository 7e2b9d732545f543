package learn

import "math"

// bestCandidate returns the winner among the live features, or nil, and lists those that tie with it.
func (s *splitter) bestCandidate(live []int32) *candidate {
	tolerance := s.margin / s.total[tallyWeight]
	leastGain := math.Inf(-1)
	if s.options.Algorithm == C45 && !s.options.AnyGain {
		leastGain = s.averageGain(live) - tolerance
	}
	var best *candidate
	var bestScore float64
	s.tied = s.tied[:0]
	for _, i := range live {
		c := &s.candidates[i]
		if !c.usable || c.gain < leastGain {
			continue
		}
		score, slack := c.gain, tolerance
		if s.options.Algorithm == C45 {
			score, slack = gainRatio(c.gain, c.splitInfo), gainRatio(tolerance, c.splitInfo)
		}
		switch {
		case best == nil || score > bestScore+slack:
			best, bestScore, s.tied = c, score, s.tied[:0]
		case score >= bestScore-slack:
			s.tied = append(s.tied, int32(c.feature.column))
		}
	}
	return best
}

func (s *splitter) averageGain(live []int32) float64 {
	sum, count := 0.0, 0.0
	for _, i := range live {
		if c := &s.candidates[i]; c.usable {
			sum += c.gain
			count++
		}
	}
	return sum / count
}

func gainRatio(gain, splitInfo float64) float64 {
	if splitInfo <= 0 {
		return 0
	}
	return gain / splitInfo
}
