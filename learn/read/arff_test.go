package read_test

import (
	"slices"
	"testing"

	"coppice/learn/read"
)

const arffHeader = "% A comment\n@RELATION 'the pets'\n\n@attribute pet {dog, cat, Cat}\n@Attribute kg REAL [0,99]\n@data\n"

func TestARFF(t *testing.T) {
	checkReadings(t, []reading{
		{"dense", arffHeader + "cat,2 % light\r\n%\rdog\t11", plain, pets, nil},
		{"sparse", arffHeader + "{0 cat}\n{1 11}\n{0 ?, 1 ?}", plain, "pet=cat|dog|  kg#0|11|", notes(`"?" in 2 cells`)},
		{"case is declared", arffHeader + "cat,1\nCat,2", plain, "pet=cat|Cat  kg#1|2", nil},
		{"missing kept", arffHeader + "?,?", read.Options{Keep: []string{"?"}}, "pet=?  kg#", notes(`"?" in 1 cell`)},
		{"as categories", arffHeader + "cat,2.0", read.Options{Categories: []string{"kg"}}, "pet=cat  kg=2.0", nil},
		{
			"quotes", "@relation r\n@attribute 'a b'{'x, y','?',NA}\n@attribute \"it's\" string\n@data\n'x, y','1\\n\\'2\\' 5%'\n'?',7\nNA,\"\\\\\"",
			plain, "a b=x, y|?|NA  it's=1\n'2' 5%|7|\\", nil,
		},
		{
			"dates", "@relation r\n@attribute a date\n@attribute b DATE \"dd/MM/yyyy 'at' HH:mm\"\n@data\n2024-01-31T10:00:00,'01/02/2024 at 00:00'\n{}",
			plain, "a@2024-01-31 10:00:00|1970-01-01  b@2024-02-01|1970-01-01", nil,
		},
	})
}

func TestARFFKeepsDeclaredOrder(t *testing.T) {
	pet := mustRead(t, []byte(arffHeader+"cat,2"), plain).Table.Columns[0]
	if want := []string{"dog", "cat", "Cat"}; !pet.Declared || !slices.Equal(pet.Levels, want) {
		t.Errorf("levels %q, declared %v; want %q, declared", pet.Levels, pet.Declared, want)
	}
}

func TestARFFRefusals(t *testing.T) {
	checkRefusals(t, []refusal{
		{"undeclared value", arffHeader + "cat,1\nhen,2", plain, read.ErrARFF, 8, `has "hen" for "pet"`},
		{"word for a number", arffHeader + "cat,big", plain, read.ErrARFF, 7, "not a number"},
		{"short row", arffHeader + "cat", plain, read.ErrRagged, 7, "has 1 value, but the header declares 2"},
		{"long row", arffHeader + "cat,1,2", plain, read.ErrRagged, 7, "has 3 values"},
		{"weight", arffHeader + "cat,1,{5}", plain, read.ErrARFF, 7, "weights"},
		{"position out of range", arffHeader + "{2 1}", plain, read.ErrARFF, 7, "from 0 to 1"},
		{"open sparse row", arffHeader + "{1 1", plain, read.ErrARFF, 7, "sparse"},
		{"open quote", arffHeader + "'cat,1\ndog,2", plain, read.ErrQuote, 7, "quote"},
		{"no rows", arffHeader, plain, read.ErrEmpty, 6, "no rows"},
		{"no @data", "@relation r\n@attribute a real", plain, read.ErrARFF, 2, "before @data"},
		{"no attributes", "@relation r\n@data\n1", plain, read.ErrARFF, 2, "@attribute"},
		{"open values", "@relation r\n@attribute a {x, y\n@data", plain, read.ErrARFF, 2, "does not close"},
		{"relational", "@relation r\n@attribute a relational", plain, read.ErrARFF, 2, `"relational"`},
		{"week numbers", "@relation r\n@attribute a date yyyy-ww", plain, read.ErrARFF, 2, `"ww"`},
	})
}
