// Package draw lays a tree out and writes it as SVG. The page, the command line and the exports
// all show this one picture.
//
// Colours and fonts are attributes, so the SVG stands alone; classes let a style sheet override them.
package draw

import "coppice/learn"

// View says how much of a tree to show.
type View struct {
	// Fold starts a large tree with its lower levels folded, and adds the handles that unfold them.
	Fold bool
	// Narrow opens fewer levels, for a phone.
	Narrow bool
	// Pruned also shows, in grey, the branches that pruning cut.
	Pruned bool
	// Open holds the nodes that the user has unfolded (true) or folded (false).
	Open map[Key]bool
}

// Key names a node by the tests that lead to it, so it stays the same when other parts of the tree change.
type Key string

// Root is the key of the root.
const Root Key = "root"

// Picture is a drawn tree.
type Picture struct {
	SVG           string
	Width, Height float64
	// Nodes gives the tree's node for the key of each one shown.
	Nodes map[Key]int32
}

// Tree draws the tree.
func Tree(tree *learn.Tree, view View) Picture {
	leaves, depth := leavesBelow(tree, view), len(tree.Nodes)
	if view.Fold {
		depth = openingDepth(tree, view, leaves)
	}
	boxes, width, height := arrange(tree, view, leaves, depth)
	picture := Picture{Width: width, Height: height, Nodes: make(map[Key]int32, len(boxes))}
	for i := range boxes {
		if boxes[i].form != moreBranches {
			picture.Nodes[boxes[i].key] = boxes[i].node
		}
	}
	picture.SVG = writeSVG(tree, boxes, width, height, view.Fold)
	return picture
}

func arrange(tree *learn.Tree, view View, leaves []int, depth int) (boxes []box, width, height float64) {
	boxes = visibleBoxes(tree, view, leaves, depth)
	measure(tree, boxes)
	width, height = layOut(boxes)
	return boxes, width, height
}
