package learn

import (
	"math"
	"testing"
)

func TestPessimisticErrorsAreWekas(t *testing.T) {
	for _, c := range []struct{ n, e, want float64 }{
		{0, 0, 0}, {1, 0, 0.75}, {6, 0, 1.2377968441}, {16, 1, 2.4757146318}, {14, 5, 6.7611198073}, {2, 1, 1.7914930432}, {2.5, 0.5, 1.5038678295},
	} {
		if got := pessimisticError(c.n, c.e, 0.25, 0.6744897501960817); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("U(%g, %g) is %.10f, want %.10f", c.n, c.e, got, c.want)
		}
	}
}
