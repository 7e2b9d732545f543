package eval

import (
	"context"
	"math"
	"slices"

	"coppice/learn"
)

// maxClassesWithCurves bounds the class shares that are kept for ROC curves.
const maxClassesWithCurves = 30

// Predictions is a tree's answers for some examples. Those that reach the same node share one answer.
type Predictions struct {
	// Examples lists them; nil means all, in order. Picks gives each one's answer.
	Examples, Picks []int32
	Answers         []Answer
	// Baseline is the training rows' majority or mean.
	Baseline Answer
}

// Answer is a prediction, with classes numbered as the examples number them.
type Answer struct {
	Class  int32     `json:"c,omitempty"`
	Value  float64   `json:"v,omitempty"`
	Shares []float64 `json:"s,omitempty"`
}

func (p *Predictions) example(i int) int {
	if p.Examples == nil {
		return i
	}
	return int(p.Examples[i])
}

func predict(ctx context.Context, tree *learn.Tree, training, examples *learn.Examples, positions []int32) (*Predictions, error) {
	p := &Predictions{Examples: positions, Picks: make([]int32, len(examples.Rows)), Baseline: baseline(training, examples.Classes)}
	classOf, pickFromOne := learn.Translate(tree.Classes(), examples.Classes), make([]int32, len(tree.Nodes))
	return p, tree.Predictions(ctx, examples, func(example int, prediction learn.Prediction) {
		if prediction.Node >= 0 && pickFromOne[prediction.Node] > 0 {
			p.Picks[example] = pickFromOne[prediction.Node] - 1
			return
		}
		answer := Answer{Value: prediction.Value}
		if tree.Task == learn.Classification {
			answer.Class = classOf[prediction.Class]
		}
		if count := len(examples.Classes); count > 0 && count <= maxClassesWithCurves {
			answer.Shares = make([]float64, count)
			for class, share := range prediction.Shares {
				answer.Shares[classOf[class]] = share
			}
		}
		p.Picks[example], p.Answers = int32(len(p.Answers)), append(p.Answers, answer)
		if prediction.Node >= 0 {
			pickFromOne[prediction.Node] = int32(len(p.Answers))
		}
	})
}

func baseline(training *learn.Examples, classes []string) Answer {
	if training.Task == learn.Regression {
		mean, _ := meanAndVariance(training)
		return Answer{Value: mean}
	}
	weights := make([]float64, len(training.Classes))
	for example, class := range training.Class {
		weights[class] += training.Weight(example)
	}
	return Answer{Class: int32(slices.Index(classes, training.Classes[slices.Index(weights, slices.Max(weights))]))}
}

func meanAndVariance(examples *learn.Examples) (mean, variance float64) {
	total, first := 0.0, examples.Outcomes[0]
	for example, outcome := range examples.Outcomes {
		total += examples.Weight(example)
		mean += float64(examples.Weight(example) * (outcome - first))
	}
	mean = first + mean/total
	for example, outcome := range examples.Outcomes {
		variance += float64(examples.Weight(example) * (outcome - mean) * (outcome - mean))
	}
	return mean, variance / total
}

// scorer returns the function that turns a loss on the examples into accuracy or R².
func scorer(examples *learn.Examples) func(learn.Loss) float64 {
	variance := 1.0
	if examples.Task == learn.Regression {
		_, variance = meanAndVariance(examples)
	}
	return func(loss learn.Loss) float64 {
		switch {
		case loss.Sum == 0:
			return 1
		case variance == 0:
			return 0
		default:
			return (float64(variance*loss.Weight) - loss.Sum) / (variance * loss.Weight)
		}
	}
}

// Scores says how good a set of predictions is. Rows count by their weights.
type Scores struct {
	Rows int `json:"rows"`
	// Score is accuracy or R², and Baseline that of always answering the training majority or mean.
	Score    float64 `json:"score"`
	Baseline float64 `json:"baseline"`

	RMSE *float64 `json:"rmse,omitempty"`
	MAE  *float64 `json:"mae,omitempty"`

	Classes []ClassScores `json:"classes,omitempty"`
	// Confusion is by actual class, then by predicted class.
	Confusion [][]float64 `json:"confusion,omitempty"`
	// AUC is the mean over the classes that have one.
	AUC *float64 `json:"auc,omitempty"`

	examples    *learn.Examples
	predictions []*Predictions
}

// ClassScores are those of one class against the rest. One that would divide by zero is nil.
type ClassScores struct {
	Name      string   `json:"name"`
	Precision *float64 `json:"precision"`
	Recall    *float64 `json:"recall"`
	F1        *float64 `json:"f1"`
	AUC       *float64 `json:"auc,omitempty"`
	// ROC holds false and true positive rates, thinned for drawing.
	ROC [][2]float64 `json:"roc,omitempty"`
}

func newScores(examples *learn.Examples, predictions ...*Predictions) *Scores {
	s := &Scores{Rows: len(examples.Rows), examples: examples, predictions: predictions}
	for range examples.Classes {
		s.Confusion = append(s.Confusion, make([]float64, len(examples.Classes)))
	}
	var loss, baseline learn.Loss
	distance := 0.0
	for _, p := range predictions {
		for i, pick := range p.Picks {
			example, answer := p.example(i), &p.Answers[pick]
			weight := examples.Weight(example)
			loss.Count(examples.Loss(example, answer.Class, answer.Value), weight)
			baseline.Count(examples.Loss(example, p.Baseline.Class, p.Baseline.Value), weight)
			if examples.Task == learn.Regression {
				distance += float64(weight * math.Abs(examples.Outcomes[example]-answer.Value))
			} else {
				s.Confusion[examples.Class[example]][answer.Class] += weight
			}
		}
	}
	score := scorer(examples)
	if s.Score, s.Baseline = score(loss), score(baseline); examples.Task == learn.Regression {
		s.RMSE, s.MAE = new(math.Sqrt(loss.Mean())), new(distance/loss.Weight)
	} else {
		s.scoreClasses()
	}
	return s
}

func (s *Scores) scoreClasses() {
	for class, name := range s.examples.Classes {
		right, actual, predicted := s.Confusion[class][class], 0.0, 0.0
		for other := range s.Confusion {
			actual, predicted = actual+s.Confusion[class][other], predicted+s.Confusion[other][class]
		}
		s.Classes = append(s.Classes, ClassScores{Name: name, Precision: ratio(right, predicted), Recall: ratio(right, actual), F1: ratio(2*right, actual+predicted)})
	}
	if len(s.Classes) <= maxClassesWithCurves {
		s.addCurves()
	}
}

func ratio(part, whole float64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(part / whole)
}

// RowsOf returns the table rows behind one cell of the confusion matrix.
func (s *Scores) RowsOf(actual, predicted int) []int32 {
	rows := []int32{}
	for _, p := range s.predictions {
		for i, pick := range p.Picks {
			if example := p.example(i); s.Confusion != nil && int(s.examples.Class[example]) == actual && int(p.Answers[pick].Class) == predicted {
				rows = append(rows, s.examples.Rows[example])
			}
		}
	}
	slices.Sort(rows)
	return rows
}
