package read

import (
	"strconv"
	"strings"
	"time"
)

// dateParser reads dates such as 2024-01-31, 31/01/2024, 31-Jan-24 and January 31, 2024, with or without a time.
type dateParser struct {
	order DateOrder
	// clock indexes the layout that fitted last. It is tried first, as each misfit allocates.
	clock int
}

var clockLayouts = []string{
	"15:04:05", "15:04", "15:04:05Z07:00", "15:04Z07:00", "15:04:05Z0700", "15:04:05Z07", "15:04:05 Z07:00",
	"15:04:05 Z0700", "15:04:05 UTC", "3:04:05 PM", "3:04 PM", "3:04:05 pm", "3:04 pm", "3:04PM", "3:04pm",
}

// parse returns seconds since 1970. A time with no zone is taken as UTC.
func (p *dateParser) parse(cell string) (float64, bool) {
	day, clock := cell, ""
	if colon := strings.IndexByte(cell, ':'); colon >= 0 {
		gap := strings.LastIndexAny(cell[:colon], " T")
		if gap < 0 {
			return 0, false
		}
		day, clock = strings.TrimRight(cell[:gap], ", "), cell[gap+1:]
	}
	moment, ok := p.parseDay(day)
	if ok && clock != "" {
		var sinceMidnight time.Duration
		sinceMidnight, ok = p.parseClock(clock)
		moment = moment.Add(sinceMidnight)
	}
	return secondsOf(moment), ok
}

func secondsOf(moment time.Time) float64 { return float64(moment.UnixMilli()) / 1000 }

func (p *dateParser) parseClock(clock string) (time.Duration, bool) {
	for range clockLayouts {
		if moment, err := time.ParseInLocation(clockLayouts[p.clock], clock, time.UTC); err == nil {
			return moment.Sub(time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC)), true
		}
		p.clock = (p.clock + 1) % len(clockLayouts)
	}
	return 0, false
}

func (p *dateParser) parseDay(text string) (time.Time, bool) {
	first, gap, rest := cutDatePart(text)
	second, secondGap, third := cutDatePart(rest)
	if third == "" {
		return time.Time{}, false
	}
	year, month, day := third, second, first
	switch {
	case monthNamed(first) > 0:
		month, day = first, second
	case monthNamed(second) == 0 && (gap != secondGap || gap != "-" && gap != "/" && gap != "."):
		return time.Time{}, false
	case len(first) == len("2024"):
		year, day = first, third
	case monthNamed(second) > 0:
	case gap == "." && len(text) < len("31.01.24"):
		return time.Time{}, false // 1.2.10 is a version.
	case p.order == MonthFirst:
		month, day = first, second
	}
	return dateOf(year, month, day)
}

// cutDatePart splits text around its first run of punctuation.
func cutDatePart(text string) (part, gap, rest string) {
	isGap := func(char byte) bool { return char == ' ' || char >= ',' && char <= '/' }
	start := 0
	for start < len(text) && !isGap(text[start]) {
		start++
	}
	end := start
	for end < len(text) && isGap(text[end]) {
		end++
	}
	return text[:start], text[start:end], text[end:]
}

func dateOf(yearText, monthText, dayText string) (time.Time, bool) {
	year, month, day := smallNumber(yearText, 4), monthNamed(monthText), smallNumber(dayText, 2)
	if month == 0 {
		month = time.Month(smallNumber(monthText, 2))
	}
	switch {
	case len(yearText) == 2 && year >= 0:
		year = 1969 + (year+31)%100 // 69 to 68, as in POSIX.
	case year < 1000:
		return time.Time{}, false
	}
	moment := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return moment, moment.Month() == month && moment.Day() == day
}

// smallNumber reads up to so many digits, or returns -1.
func smallNumber(text string, digits int) int {
	if text == "" || len(text) > digits || digitRun(text) < len(text) {
		return -1
	}
	number, _ := strconv.Atoi(text) // Checked above.
	return number
}

// monthNamed reads an English month of three letters or more, or returns 0.
func monthNamed(text string) time.Month {
	if len(text) < len("Jan") || isDigit(text[0]) {
		return 0
	}
	for month := time.January; month <= time.December; month++ {
		if name := month.String(); len(text) <= len(name) && strings.EqualFold(text, name[:len(text)]) {
			return month
		}
	}
	return 0
}
