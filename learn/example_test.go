package learn_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"coppice/learn"
	"coppice/learn/export"
	"coppice/learn/table"
)

func Example() {
	pets := &table.Table{Columns: []*table.Column{
		table.NewNumbers("kg", 2, 3, 11, 14),
		table.NewCategories("animal", "cat", "cat", "dog", "dog"),
	}}
	tree, err := learn.Fit(context.Background(), pets, learn.Options{Algorithm: learn.C45})
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Text(os.Stdout, tree); err != nil {
		log.Fatal(err)
	}
	predictor, err := tree.Bind(&table.Table{Columns: []*table.Column{table.NewNumbers("kg", 9)}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("9 kg:", predictor.Text(0))
	// Output:
	// kg ≤ 7: cat (2)
	// kg > 7: dog (2)
	// 9 kg: dog
}
