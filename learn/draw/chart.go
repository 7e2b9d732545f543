package draw

import (
	"fmt"
	"math"
	"strings"

	"coppice/learn/words"
)

// Chart is a small line plot. Its text and grid take the colour of the text around it.
type Chart struct {
	// Title is read out in its place.
	Title  string
	X, Y   Axis
	Lines  []Line
	Height float64
	// Marker is the x of an upright line, or zero for none.
	Marker float64
}

// Axis is a range and its label.
type Axis struct {
	Label     string
	Low, High float64
	// Log spaces the axis by ratios, and Percent writes its ticks as percentages.
	Log, Percent bool
}

// Line joins points.
type Line struct {
	Colour string
	Dashed bool
	Points [][2]float64
}

const (
	chartWidth                                   = 270
	chartLeft, chartRight, chartTop, chartBottom = 48, 14, 8, 34
)

// place returns where a value lies on the axis, from 0 to 1.
func (a Axis) place(value float64) float64 {
	if a.Log {
		return Axis{Low: math.Log(a.Low), High: math.Log(a.High)}.place(math.Log(value))
	}
	if a.High == a.Low {
		return 0.5
	}
	return min(max((value-a.Low)/(a.High-a.Low), 0), 1)
}

// ticks returns a few round values of the range.
func (a Axis) ticks() (ticks []float64) {
	const most = 6
	if a.Log {
		for _, leads := range [][]float64{{1, 2, 5}, {1, 3}, {1}} {
			ticks = nil
			for i := 0; ; i++ {
				tick := leads[i%len(leads)] * math.Pow10(i/len(leads))
				if tick > a.High {
					break
				}
				ticks = append(ticks, tick)
			}
			if len(ticks) <= most {
				break
			}
		}
		return ticks
	}
	step := 0.01
	for i := 0; (a.High-a.Low)/step >= most; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	for i := math.Ceil(a.Low/step - 1e-9); i*step <= a.High+1e-9; i++ {
		ticks = append(ticks, i*step)
	}
	return ticks
}

func (a Axis) tickText(value float64) string {
	if a.Percent {
		return words.Percent(value)
	}
	return words.Rounded(value, 3)
}

// SVG draws the chart.
func (c Chart) SVG() string {
	x := func(value float64) string { return px(chartLeft + c.X.place(value)*(chartWidth-chartLeft-chartRight)) }
	y := func(value float64) string {
		return px(c.Height - chartBottom - c.Y.place(value)*(c.Height-chartTop-chartBottom))
	}
	var svg, grid strings.Builder
	text := func(x, y, attributes, text string) {
		fmt.Fprintf(&svg, `<text x="%s" y="%s" %s>%s</text>`, x, y, attributes, escaped(text))
	}
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="%s" viewBox="0 0 %d %s" font-size="10.5" fill="currentColor" text-anchor="middle">`,
		escaped(c.Title), chartWidth, px(c.Height))
	for _, tick := range c.X.ticks() {
		fmt.Fprintf(&grid, "M%s %dV%s", x(tick), chartTop, px(c.Height-chartBottom))
		text(x(tick), px(c.Height-chartBottom+14), "", c.X.tickText(tick))
	}
	for _, tick := range c.Y.ticks() {
		fmt.Fprintf(&grid, "M%d %sH%d", chartLeft, y(tick), chartWidth-chartRight)
		text(px(chartLeft-5), y(tick), `dy="3.5" text-anchor="end"`, c.Y.tickText(tick))
	}
	text(px((chartLeft+chartWidth-chartRight)/2), px(c.Height-4), "", c.X.Label)
	text(px((chartBottom-chartTop-c.Height)/2), "9", `transform="rotate(-90)"`, c.Y.Label)
	fmt.Fprintf(&svg, `<path d="%s" stroke="currentColor" stroke-opacity=".18"/>`, grid.String())
	if c.Marker != 0 {
		fmt.Fprintf(&svg, `<path class="marker" d="M%s %dV%s" stroke="currentColor" stroke-width="1.5"/>`, x(c.Marker), chartTop, px(c.Height-chartBottom))
	}
	for _, line := range c.Lines {
		fmt.Fprintf(&svg, `<polyline fill="none" stroke="%s" stroke-width="2" stroke-linejoin="round" stroke-dasharray="%s" points="`,
			line.Colour, map[bool]string{true: "4 3", false: "none"}[line.Dashed])
		for _, point := range line.Points {
			svg.WriteString(x(point[0]) + "," + y(point[1]) + " ")
		}
		svg.WriteString(`"/>`)
	}
	return svg.String() + "</svg>"
}
