package learn

import (
	"context"
	"fmt"
	"slices"

	"coppice/learn/progress"
)

const (
	// reportInterval is how many cells are visited between reports of progress: a few milliseconds.
	reportInterval = 1 << 19
	// maxTreeBytes is about the most memory that a tree's nodes may take.
	maxTreeBytes = 400 << 20
	nodeBytes    = 150
	// rowSlack lets fractions that should add up to a whole number of rows count as that.
	rowSlack = 1e-9
)

// grower builds a tree from the root down. It keeps its own stack, so depth costs no call frames.
type grower struct {
	*splitter
	tree    *Tree
	pending []frame

	router
	blocks   stack[entry]
	liveSets stack[int32]

	splits slab[Split]
	counts slab[float64]
	codes  slab[int32]
}

// frame is a node that waits to be split.
type frame struct {
	node  int32
	depth int
	rows  span
	// spread holds the parent's rows without a value, of which share is yet to be merged into rows.
	spread span
	share  float64
	// live lists the features that were not constant in any ancestor.
	live []int32
	// The heights of the grower's stacks below which this frame's memory lies.
	blocksTop, liveSetsTop int
}

func grow(ctx context.Context, d *Dataset, options Options) (*Tree, error) {
	g := newGrower(d, options)
	work := 0
	for len(g.pending) > 0 {
		f := g.pop()
		if split := g.chooseSplit(&f); split != nil {
			g.divide(&f, split)
		}
		if work += (f.rows.size() + 8) * (len(f.live) + 1); work > reportInterval {
			work = 0
			if err := g.checkpoint(ctx); err != nil {
				return nil, err
			}
		}
	}
	return g.tree, ctx.Err()
}

func newGrower(d *Dataset, options Options) *grower {
	root, lanes := newRootSpan(d)
	g := &grower{splitter: newSplitter(d, options, lanes), tree: newTree(d, options), router: newRouter(len(d.rows))}
	live := make([]int32, len(d.features))
	for i := range live {
		live[i] = int32(i)
	}
	g.loadWeights(&root)
	g.tree.Nodes = []Node{g.summarize(root.lane(rowLane), nil, 0)}
	if g.tree.Nodes[0].Stop = g.reasonToStop(&g.tree.Nodes[0], 0); !g.tree.Nodes[0].IsLeaf() {
		g.pending = []frame{{rows: root, live: live}}
	}
	return g
}

func newTree(d *Dataset, options Options) *Tree {
	tree := &Tree{Algorithm: options.Algorithm, Criterion: options.Criterion, Task: d.task, Columns: slices.Clone(d.schema), Target: d.target.column}
	tree.Columns[d.target.column].Levels = d.target.levels
	for i := range d.features {
		tree.Columns[d.features[i].column].Levels = d.features[i].levels
	}
	return tree
}

// pop takes the next frame, and frees the memory of the subtrees that are finished.
func (g *grower) pop() frame {
	f := g.pending[len(g.pending)-1]
	g.pending = g.pending[:len(g.pending)-1]
	g.blocks.top, g.liveSets.top = f.blocksTop, f.liveSetsTop
	if f.spread.size() > 0 {
		g.mergeSpread(&f)
	}
	return f
}

// reasonToStop applies the rules that need no search.
func (g *grower) reasonToStop(node *Node, depth int) Stop {
	switch {
	case node.IsLeaf():
		return node.Stop
	case node.Rows < g.options.MinSplit-rowSlack:
		return TooFewRows
	case g.options.MaxDepth > 0 && depth >= g.options.MaxDepth:
		return DepthLimit
	case node.Rows < 2*g.options.MinLeaf-rowSlack:
		return LeafSizeLimit
	default:
		return NotStopped
	}
}

// chooseSplit returns the node's best split, or makes it a leaf.
func (g *grower) chooseSplit(f *frame) *Split {
	node := &g.tree.Nodes[f.node]
	g.scoreFeatures(node, &f.rows, f.live)
	f.live = g.withoutConstants(f.live)
	best := g.bestCandidate(f.live)
	if best == nil {
		node.Stop = NoColumnLeft
		if g.options.MinLeaf > 0 && len(f.live) > 0 {
			node.Stop = LeafSizeLimit
		}
		return nil
	}
	return g.newSplit(best)
}

// withoutConstants drops the features that can split no descendant, so they cost no more time.
func (g *grower) withoutConstants(live []int32) []int32 {
	constant := func(feature int32) bool { return g.candidates[feature].constant }
	if !slices.ContainsFunc(live, constant) {
		return live
	}
	return slices.DeleteFunc(append(g.liveSets.take(len(live))[:0], live...), constant)
}

func (g *grower) newSplit(best *candidate) *Split {
	f := best.feature
	split := &g.splits.take(1)[0]
	*split = Split{
		Test:  Test{Column: f.column, Shape: best.shape},
		Width: best.width, Missing: best.missing, MissingSeen: best.missing >= 0,
		Gain: max(best.gain, 0), Tied: g.codes.clone(g.tied),
	}
	switch best.shape {
	case ByCut:
		split.Cut = cutBetween(f.values[best.low], f.values[best.high], g.data.schema[f.column].Kind)
	case ByValue:
		g.addEmptyBranches(best)
		split.Levels, split.Branches, split.Width = g.codes.clone(best.levels), g.codes.clone(best.branches), best.width
	case ByPresence:
	}
	g.winner = best
	return split
}

func (g *grower) checkpoint(ctx context.Context) error {
	if len(g.tree.Nodes)*(nodeBytes+8*len(g.tree.Classes())) > maxTreeBytes {
		return optionError(fmt.Sprintf("the tree has grown past %d nodes, the most that fit in memory: set a maximum depth, or a minimum of rows per leaf", len(g.tree.Nodes)))
	}
	waiting := 0.0
	for i := range g.pending {
		waiting += g.tree.Nodes[g.pending[i].node].Rows
	}
	return progress.Report(ctx, max(0, 1-waiting/g.tree.Nodes[0].Rows))
}
