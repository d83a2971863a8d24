package megamek_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

func tree(files map[string]string) fstest.MapFS {
	all := fstest.MapFS{}
	for name, text := range files {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

func zipped(t testing.TB, files map[string]string) []byte {
	t.Helper()
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	if err := errors.Join(w.AddFS(tree(files)), w.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func tarred(t testing.TB, files map[string]string) []byte {
	t.Helper()
	var file bytes.Buffer
	squeezer := gzip.NewWriter(&file)
	w := tar.NewWriter(squeezer)
	if err := errors.Join(w.AddFS(tree(files)), w.Close(), squeezer.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func unpack(limits megamek.Limits, file []byte) (megamek.Library, error) {
	return (&megamek.Collector{Limits: limits}).Archive(bytes.NewReader(file), int64(len(file)))
}

func release(t testing.TB) map[string]string {
	tank := sample(t, "tank.blk")
	return map[string]string{
		"LICENSE.assets":                 "\nA licence\nand its terms",
		"data/art.png":                   "not a unit",
		"data/mekfiles/._bear.mtf":       "macOS's own",
		"data/mekfiles/a.MTF":            sample(t, "bear-old.mtf"),
		"data/mekfiles/again.mtf":        sample(t, "bear-new.mtf"),
		"data/mekfiles/broken.zip":       "PK and no more",
		"data/mekfiles/cut.blk":          tank[:200],
		"data/mekfiles/name_changes.txt": "# earlier|later\nBruin BR-1|Bär BR-1\n",
		"data/mekfiles/unofficial/s.blk": sample(t, "suit.blk"),
		"data/mekfiles/vehicles.zip":     string(zipped(t, map[string]string{"t.blk": tank, "u.blk": strings.Replace(tank, "\nHover\n", "\nNaval\n", 1)})),
	}
}

func TestAFolderAZipAndATarballGiveTheSameLibrary(t *testing.T) {
	files, limits := release(t), megamek.DefaultLimits()
	for source, read := range map[string]func() (megamek.Library, error){
		"folder": func() (megamek.Library, error) { return (&megamek.Collector{Limits: limits}).Folder(tree(files)) },
		"zip":    func() (megamek.Library, error) { return unpack(limits, zipped(t, files)) },
		"tar.gz": func() (megamek.Library, error) { return unpack(limits, tarred(t, files)) },
	} {
		library, err := read()
		same(t, source+" error", nil, err)
		same(t, source, []unit.Design{*design(t, "bear-old.mtf"), *design(t, "tank.blk")}, library.Designs)
		same(t, source, map[string]string{"Bruin BR-1": "Bär BR-1"}, library.Renames)
		same(t, source, "A licence", library.Licence)
		causes := map[megamek.Cause]int{}
		for _, skip := range library.Skipped {
			causes[skip.Cause]++
		}
		same(t, source, map[megamek.Cause]int{megamek.Duplicate: 1, megamek.Unreadable: 2, megamek.Unofficial: 1, megamek.OtherMotive: 1}, causes)
	}
}

func TestBadArchivesNameTheCause(t *testing.T) {
	limits := megamek.Limits{Unpacked: 2 << 20, InnerZip: 1 << 20, Files: 6}
	whole, huge := tarred(t, release(t)), map[string]string{"art.png": strings.Repeat("x", 3<<20)}
	crowded := release(t)
	crowded["seventh.blk"] = ""
	for _, c := range []struct {
		words string
		file  []byte
	}{
		{"The file is empty", nil},
		{"not a folder, a zip or a tar.gz", []byte("<html>")},
		{"damaged or cut off", whole[:len(whole)/2]},
		{"damaged or cut off", whole[:len(whole)-4]},
		{"damaged or cut off", zipped(t, release(t))[:900]},
		{"no .mtf or .blk files", zipped(t, map[string]string{"notes.txt": "x"})},
		{"limit of 2 MB", tarred(t, huge)},
		{"limit of 2 MB", zipped(t, huge)},
		{"limit of 2 MB", tarred(t, map[string]string{"inner.zip": string(zipped(t, huge))})},
		{"limit of 6 unit files", zipped(t, crowded)},
	} {
		_, err := unpack(limits, c.file)
		refusedWith(t, err, c.words)
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(zipped(f, release(f)))
	f.Add(tarred(f, release(f)))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := unpack(megamek.Limits{Unpacked: 1 << 20, InnerZip: 1 << 16, Files: 20}, file); err != nil {
			refusedWith(t, err, "")
		}
	})
}
