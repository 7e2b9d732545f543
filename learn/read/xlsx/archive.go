package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"coppice/learn/read"
)

const saveAgain = "; save it as .xlsx or CSV"

// unpack opens a workbook, or says what else the file is.
func unpack(data []byte) (*excelize.File, error) {
	if err := read.CheckSize(int64(len(data))); err != nil {
		return nil, err
	}
	switch {
	case !read.IsWorkbook(data):
		return nil, fail(read.ErrFormat, "the file is not a workbook"+saveAgain)
	case bytes.HasPrefix(data, []byte("PK")):
	case bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")): // The stream EncryptedPackage.
		return nil, fail(read.ErrFormat, "the workbook is encrypted; save a copy with no password")
	default:
		return nil, fail(read.ErrFormat, "the file is an old Excel workbook (.xls), or another old Office file"+saveAgain)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	if err := checkArchive(archive); err != nil {
		return nil, err
	}
	// Past its limit for XML, excelize would write to a disk, and a browser has none.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: math.MaxInt32, UnzipXMLSizeLimit: math.MaxInt32})
	if err != nil {
		return nil, damaged(err)
	}
	if len(file.GetSheetList()) == 0 {
		return nil, damaged(errors.New("it lists no sheets"))
	}
	return file, nil
}

// checkArchive unzips nothing. It can trust the listed sizes, as package zip reads no byte past them.
func checkArchive(archive *zip.Reader) error {
	var size int64
	for _, entry := range archive.File {
		size += int64(min(entry.UncompressedSize64, math.MaxInt32))
	}
	if err := read.CheckSize(size); err != nil {
		return fail(read.ErrLimit, "once unzipped, %v", err)
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return strings.HasSuffix(entry.Name, name) })
	}
	switch {
	case has("workbook.xml"):
		return nil
	case has("workbook.bin"):
		return fail(read.ErrFormat, "the file is a binary Excel workbook (.xlsb)"+saveAgain)
	case has("mimetype") && has("content.xml"):
		return fail(read.ErrFormat, "the file is an OpenDocument file (.ods)"+saveAgain)
	case has(".iwa"):
		return fail(read.ErrFormat, "the file is an Apple Numbers document"+saveAgain)
	}
	return fail(read.ErrFormat, "the file is a zip archive but no workbook; if it holds a table, unzip it first")
}

// related holds the XML that a workbook refers to.
type related struct {
	byID          map[string][]byte
	sharedStrings []byte
}

func relatedParts(file *excelize.File) (related, error) {
	parts, folder := map[string][]byte{}, "xl"
	for key, value := range file.Pkg.Range {
		name, _ := key.(string)
		parts[strings.ToLower(name)], _ = value.([]byte)
	}
	if parts["xl/workbook.xml"] == nil {
		folder = ""
	}
	var list struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		}
	}
	err := xml.Unmarshal(parts[path.Join(folder, "_rels/workbook.xml.rels")], &list)
	found := related{byID: map[string][]byte{}, sharedStrings: parts["xl/sharedstrings.xml"]}
	for _, link := range list.Relationship {
		name, isAbsolute := strings.CutPrefix(strings.ToLower(strings.ReplaceAll(link.Target, `\`, "/")), "/")
		if !isAbsolute {
			name = path.Join(folder, name)
		}
		if part, exists := parts[name]; exists {
			if found.byID[link.ID] = part; strings.HasSuffix(link.Type, "/sharedStrings") {
				found.sharedStrings = part
			}
		}
	}
	return found, err
}
