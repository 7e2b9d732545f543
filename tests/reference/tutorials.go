package reference

import (
	"slices"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

// TutorialNode is a node of a tree that was worked out straight from the formulas.
type TutorialNode struct {
	Label    string
	Counts   map[string]float64
	Feature  string
	Gain     float64
	TiedWith []string `json:"tied_with"`
	Cut      *float64 `json:"threshold"`
	Branches map[string]*TutorialNode
}

// CheckTutorial fails the test unless the trees agree in counts, answers, tests, gains and ties.
func CheckTutorial(t *testing.T, tree *learn.Tree, want *TutorialNode) {
	t.Helper()
	checkTutorialNode(t, tree, 0, want)
}

func checkTutorialNode(t *testing.T, tree *learn.Tree, index int32, want *TutorialNode) {
	t.Helper()
	node := &tree.Nodes[index]
	if want == nil || tree.Answer(node) != want.Label || node.IsLeaf() != (want.Feature == "") {
		t.Fatalf("node %d is %+v, want %+v", index, node, want)
	}
	for class, count := range node.Counts {
		if name := tree.Classes()[class]; count != want.Counts[name] {
			t.Errorf("node %d has %g of %s, want %g", index, count, name, want.Counts[name])
		}
	}
	if node.IsLeaf() {
		return
	}
	split := node.Split
	var tied []string
	for _, column := range split.Tied {
		tied = append(tied, tree.Columns[column].Name)
	}
	if tree.Columns[split.Column].Name != want.Feature || !fixture.Near(split.Gain, want.Gain) || !slices.Equal(tied, want.TiedWith) ||
		int(split.Width) != len(want.Branches) || want.Cut != nil && split.Cut != *want.Cut {
		t.Fatalf("node %d splits by %+v, want %+v", index, split, want)
	}
	for branch, condition := range tree.Conditions(split) {
		name := map[string]string{"≤": "<=", ">": ">", "=": condition.Values[0]}[condition.Relation]
		checkTutorialNode(t, tree, node.First+int32(branch), want.Branches[name])
	}
}

// EnglishWatermelon reads one of the book's tables in the words that the reference uses.
func EnglishWatermelon(t *testing.T, name string) *table.Table {
	t.Helper()
	english := strings.NewReplacer(strings.Fields(`色泽 color 青绿 green 乌黑 dark 浅白 pale 根蒂 root 蜷缩 curled 稍蜷 slightly-curled
		硬挺 stiff 敲声 knock 浊响 muffled 沉闷 dull 清脆 crisp 纹理 texture 清晰 clear 稍糊 slightly-blurry 模糊 blurry 脐部 navel
		凹陷 sunken 稍凹 slightly-sunken 平坦 flat 触感 touch 硬滑 hard 软粘 soft 密度 density 含糖率 sugar 好瓜 good 是 yes 否 no`)...)
	return fixture.Table(t, english.Replace(string(fixture.Bytes(t, fixture.DataPath(t, name)))))
}
